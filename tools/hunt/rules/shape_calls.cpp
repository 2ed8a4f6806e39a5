// A run of calls in which none asks for what is not there.
#include <map>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

// How many there are of each key.
class Stock {
public:
    explicit Stock(Wide at_first) {
        if (at_first > 0) counts_[Atom()] = at_first;
    }

    // Changes nothing if the call is not valid.
    bool take(Effect effect, const Atom& key) {
        if (effect == Effect::NeedsAny) return !counts_.empty();
        if (effect == Effect::Adds) ++counts_[key];
        if (effect == Effect::AddsOnce) counts_[key] = 1;
        const auto found = counts_.find(key);
        if (found == counts_.end()) return effect == Effect::Discards;
        if ((effect == Effect::Takes || effect == Effect::Discards) && --found->second == 0)
            counts_.erase(found);
        return true;
    }

    const Atom* nearest_to(const Atom& key) const {
        const auto above = counts_.lower_bound(key);
        return counts_.empty() ? nullptr : &(above == counts_.end() ? counts_.begin() : above)->first;
    }

private:
    std::map<Atom, Wide> counts_;
};

Effect effect_of(const Row& call) {
    return static_cast<Effect>(call[1].number.integer());
}

Blame first_invalid_call(const Figure& figure) {
    Stock stock(figure.labels.high);
    for (std::size_t at = 0; at < figure.rows.size(); ++at)
        if (!stock.take(effect_of(figure.rows[at]), figure.rows[at][2])) return blaming({at});
    return std::nullopt;
}

// A call asks for a key that is there, or else becomes the safe one. What that one adds is drawn later, so a
// run with keys may need mending twice.
void make_calls_valid(Figure& figure, Supplies&) {
    Stock stock(figure.labels.high);
    for (Row& call : figure.rows) {
        if (stock.take(effect_of(call), call[2])) continue;
        if (const Atom* key = stock.nearest_to(call[2])) {
            call[2] = *key;
            stock.take(effect_of(call), call[2]);
        } else {
            call[0].number = figure.labels.low;
            if (figure.labels.high == 0) stock.take(Effect::Adds, call[2]);
        }
    }
}

}  // namespace

const Shape valid_calls = {"valid-calls", "ask only for what is there", first_invalid_call, make_calls_valid};

}  // namespace tckit::rules

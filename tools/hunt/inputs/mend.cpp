#include "hunt/inputs/mend.h"

#include <algorithm>
#include <set>

namespace tckit::inputs {
namespace {

constexpr int most_guesses = 16;
constexpr std::size_t most_walked = 32;  // a longer loop is first tried against the input's spans

const Number far = Number::real(1e100);

class Mender {
public:
    Mender(Workpiece& piece, std::optional<Place> kept)
        : piece_(piece), evaluator_(piece.evaluator), kept_(kept) {}

    // Tells whether it believes that it succeeded.
    bool make(const Formula& claim, bool wanted) {
        if (claim.op == Op::Not) return make(claim[0], !wanted);
        if (claim.op == Op::All && wanted)
            return for_all_indexes(claim, [&] { return make(claim[1], true); });
        if (claim.op == Op::Fits && claim[0].op == Op::Field &&
            piece_.domain.format(claim[0][0].place).kind == Format::Kind::Variant)
            return piece_.set_call(claim[0], wanted);
        if (evaluator_.decide(claim) != !wanted) return true;
        switch (claim.op) {
            case Op::All: return break_one(claim);
            case Op::And:
            case Op::Or:
                return wanted == (claim.op == Op::And) ? make_all(claim, wanted) : make_one(claim, wanted);
            case Op::Among:
                if (claim[0].op != Op::Character) return guess(claim, wanted);
                return may_move(claim[0]) &&
                       piece_.choose_character(claim[0], wanted ? claim.set : ~claim.set);
            case Op::Shaped:
                if (!wanted) return guess(claim, false);
                return (is_stuck && drop_blamed(claim)) || reshape(claim, claim.shape->mend);
            case Op::Between:
                return wanted ? bring_between(claim)
                              : make(either(less(claim[0], claim[1]), less(claim[2], claim[0])), true);
            case Op::Equal: return wanted ? equate(claim) : guess(claim, false);
            case Op::Less:
            case Op::AtMost:
                return order(claim[wanted ? 0 : 1], claim[wanted ? 1 : 0], wanted == (claim.op == Op::Less));
            case Op::Padded: return !wanted && claim[0].is_path() && piece_.unpad(claim[0]);
            default: return guess(claim, wanted);
        }
    }

    // A draft that was given its shape by design keeps it, if it will do.
    void start_afresh(const Formula& rule, bool is_designed) {
        const Formula& core = core_of(rule);
        if (core.op != Op::Shaped || core.shape->make == nullptr) return;
        if (rule.op == Op::All)
            for_all_indexes(rule, [&] { return start_afresh(rule[1], is_designed), true; });
        if (rule.op == Op::Shaped && !(is_designed && evaluator_.decide(rule) == true))
            reshape(rule, rule.shape->make);
    }

    bool is_stuck = false;  // a few sweeps have not done it

private:
    bool for_all_indexes(const Formula& loop, const std::function<bool()>& work) {
        bool worked = true;
        ++loops_;
        for (std::size_t at = 0; at < evaluator_.rounds(loop) && evaluator_.steps_left > 0; ++at) {
            evaluator_.indexes[loop.which] = at;
            worked &= work();
        }
        --loops_;
        return worked;
    }

    bool break_one(const Formula& loop) {
        const std::size_t count = evaluator_.rounds(loop);
        bool worked = false;
        picked_[loop.which] = true;
        for (int tries = 0; tries < most_guesses && count > 0 && !worked; ++tries) {
            evaluator_.indexes[loop.which] = piece_.random.below(count);
            worked = make(loop[1], false) && evaluator_.decide(loop[1]) == false;
        }
        picked_[loop.which] = false;
        return worked;
    }

    bool make_all(const Formula& claim, bool wanted) {
        bool worked = true;
        for (const Formula& part : claim.operands) worked &= make(part, wanted);
        return worked;
    }

    bool make_one(const Formula& claim, bool wanted) {
        const std::vector<const Formula*> options = by_freedom(claim.operands);
        if (wanted && any_item(options, [&](const Formula* option) { return drop_items(*option); }))
            return true;
        return any_item(options, [&](const Formula* option) { return make(*option, wanted); });
    }

    // "If j is in list i, then i is in list j" is reached by dropping items, where changing them would go on
    // for ever.
    bool drop_items(const Formula& claim) {
        if (claim.op != Op::All || claim[0].op != Op::Size) return false;
        if (piece_.domain.format(claim[0][0].place).kind != Format::Kind::List) return false;
        for (std::size_t at = evaluator_.rounds(claim); at-- > 0;) {
            evaluator_.indexes[claim.which] = at;
            if (evaluator_.decide(claim[1]) == false && !piece_.erase_item(claim[0][0], at)) return false;
        }
        return true;
    }

    // A list may have more items than other rules leave values for, and a vertex more edges than can run
    // forward.
    bool drop_blamed(const Formula& claim) {
        const Indexes outer = evaluator_.indexes;
        const auto drop = [&](const Member& member) {
            const std::span<const Formula> values = values_in(*member.value);
            const Formula& item = values.back();
            if (item.op != Op::Item || item[1].op != Op::Index) return false;
            const bool is_spare =
                claim.shape == &distinct
                    ? values.size() == 1 && piece_.domain.format(item[0].place).kind == Format::Kind::List
                    : claim.shape == &acyclic && values[0].op == Op::Index;
            evaluator_.indexes = member.indexes;
            return is_spare && piece_.erase_item(item[0], member.indexes[item[1].which]);
        };
        for (;;) {
            std::vector<Member> members;
            const Blame blame = claim.shape->fault(evaluator_.figure(claim, &members));
            const bool goes_on = blame && !blame->empty() && drop(members[blame->back()]);
            evaluator_.indexes = outer;
            if (!goes_on) return !blame;
        }
    }

    // Items change before scalars, and scalars before sizes and before an item that was picked to match them.
    int freedom(const Formula& part) const {
        if (part.op == Op::Size || part.op == Op::Length)
            return piece_.domain[*slot_of(part)].width() > 0 ? std::max(1, freedom(part[0]) - 2) : 0;
        int most = 0;
        if (!part.is_path()) {
            for (std::size_t at = part.binds_index() ? 1 : 0; at < part.operands.size(); ++at)
                most = std::max(most, freedom(part[at]));
            return most;
        }
        if (kept_ == part.place) return 0;
        if (mentions(part, [&](const Formula& at) { return at.op == Op::Index && picked_[at.which]; }))
            return 2;
        return mentions(part, Op::Index) ? 5 : part.op == Op::Parameter ? 3 : 4;
    }

    bool may_move(const Formula& part) const { return freedom(part) > 0; }

    // Without those that cannot change. Outside loops a scalar may also go first, as it has only one rule to
    // suit.
    std::vector<const Formula*> by_freedom(std::span<const Formula> parts) {
        std::vector<std::pair<std::size_t, const Formula*>> ranked;
        for (const Formula& part : parts) {
            const auto rank = static_cast<std::size_t>(
                loops_ == 0 && !piece_.is_gentle ? std::min(freedom(part), 3) : freedom(part));
            const bool is_fixed_order = piece_.is_gentle && parts.size() > 2;
            if (rank > 0)
                ranked.emplace_back((10 - rank) * 1024 + (is_fixed_order ? 0 : piece_.random.below(1024)),
                                    &part);
        }
        std::sort(ranked.begin(), ranked.end());
        std::vector<const Formula*> sorted;
        sorted.reserve(ranked.size());
        for (const auto& [rank, part] : ranked) sorted.push_back(part);
        return sorted;
    }

    bool bring_between(const Formula& claim) {
        const Range range = {evaluator_.number(claim[1]).value_or(0 - far),
                             evaluator_.number(claim[2]).value_or(far)};
        return (!(range.high < range.low) && steer(claim[0], range)) ||
               (order(claim[1], claim[0], false) && order(claim[0], claim[2], false));
    }

    bool equate(const Formula& claim) {
        for (const Formula* side : by_freedom(claim.operands)) {
            const std::optional<Atom> other = evaluator_.atom(claim[side == &claim[0] ? 1 : 0]);
            if (other && side->is_path()) piece_.assign(*side, *other);
            if (other && !side->is_path()) steer(*side, {other->number, other->number});
            if (evaluator_.decide(claim) != false) return true;
        }
        return false;
    }

    // Two items change places if they can, which leaves the gap between them as it was drawn.
    bool order(const Formula& low, const Formula& high, bool is_strict) {
        const auto holds = [&] {
            const std::optional<Atom> a = evaluator_.atom(low), b = evaluator_.atom(high);
            return !a || !b || (is_strict ? *a < *b : !(*b < *a));
        };
        if (holds()) return true;
        if (low.is_path() && high.is_path() && freedom(low) == freedom(high) && may_move(low)) {
            const Atom a = *evaluator_.atom(low), b = *evaluator_.atom(high);
            piece_.assign(low, b);
            piece_.assign(high, a);
        }
        const Formula sides[] = {low, high};
        for (const Formula* side : by_freedom(sides)) {
            const std::optional<Number> other = evaluator_.number(sides[side == sides ? 1 : 0]);
            if (holds() || !other) break;
            const Number gap = !is_strict ? 0 : is_real(*side) || !other->is_exact() ? Number::real(1e-9) : 1;
            steer(*side, side == sides ? Range{0 - far, *other - gap} : Range{*other + gap, far});
        }
        return holds();
    }

    bool is_real(const Formula& part) const {
        return mentions(part, [&](const Formula& at) {
            return at.is_path() && piece_.domain.format(at.place).kind == Format::Kind::Real;
        });
    }

    bool is_within(const Formula& value, const Range& range) {
        const std::optional<Number> now = evaluator_.number(value);
        return !now || (!(*now < range.low) && !(range.high < *now));
    }

    bool steer(const Formula& value, const Range& range) {
        if (is_within(value, range)) return true;
        if (!may_move(value)) return false;
        if (value.is_truth()) return make(value, 0 < range.low);
        if (slot_of(value) || value.op == Op::Character) return piece_.move_into(value, range);
        if (value.op == Op::Sum) return steer_total(value, range);
        if (value.op == Op::Variety) return piece_.set_variety(value, range), is_within(value, range);
        if (value.is_fold()) return steer_fold(value, range);
        if (value.op == Op::Abs && !(0 < range.low)) return steer(value[0], {0 - range.high, range.high});
        if (value.op == Op::Abs)
            return steer(value[0], range) || steer(value[0], {0 - range.high, 0 - range.low});
        if (value.op == Op::Remainder) {
            const Number now = evaluator_.number(value[0]).value_or(0),
                         step = evaluator_.number(value[1]).value_or(0);
            const Number below = now - *evaluator_.number(value) + std::max<Number>(range.low, 0);
            if (steer(value[0], {below, below}) || steer(value[0], {below + step, below + step})) return true;
        }
        for (const Formula* side :
             value.op <= Op::Multiply ? by_freedom(value.operands) : std::vector<const Formula*>()) {
            const bool is_left = side == &value[0];
            const Number other = evaluator_.number(value[is_left ? 1 : 0]).value_or(0);
            if (value.op == Op::Multiply && !(0 < other)) continue;
            const Range needed = value.op == Op::Add        ? Range{range.low - other, range.high - other}
                                 : value.op == Op::Multiply ? Range{range.low / other, range.high / other}
                                 : is_left                  ? Range{range.low + other, range.high + other}
                                                            : Range{other - range.high, other - range.low};
            if (steer(*side, needed)) return true;
        }
        return guess(value, [&] { return is_within(value, range); });
    }

    // By random shares first, so that the members stay varied; then by whatever it takes.
    bool steer_total(const Formula& sum, const Range& range) {
        const Indexes outer = evaluator_.indexes;
        const Number total = *evaluator_.number(sum);
        std::vector<Member> members = evaluator_.members(sum[0]);
        piece_.random.shuffle(members);
        Number lack = (total < range.low ? range.low : range.high) - total;
        const Number slack = range.high - range.low;
        if (!piece_.is_gentle && slack.is_exact() && lack < 0 && 0 < slack)
            lack = lack - piece_.random.within({0, slack.integer()});
        for (const bool is_modest : {true, true, false}) {
            for (std::size_t at = 0; at < members.size() && lack != 0; ++at) {
                evaluator_.indexes = members[at].indexes;
                const Number share = lack * (1 + piece_.random.below(3)) / 2 / (members.size() - at);
                lack =
                    lack - shift(members[at], is_modest && !piece_.is_gentle ? floor_of(share) : lack, lack);
            }
        }
        evaluator_.indexes = outer;
        return is_within(sum, range);
    }

    // Returns what the member's part of a total changed by.
    Number shift(const Member& member, const Number& share, const Number& lack) {
        const auto part = [&] {
            return member.condition == nullptr || evaluator_.decide(*member.condition) == true
                       ? evaluator_.number(*member.value).value_or(0)
                       : 0;
        };
        const Number before = part();
        if (member.value->op != Op::Constant) {
            steer(*member.value, {before + share, before + share});
        } else if (member.condition != nullptr) {
            make(*member.condition, 0 < lack);
        }
        return part() - before;
    }

    // A product, a least or a greatest. Each member in turn does what it can.
    bool steer_fold(const Formula& fold, const Range& range) {
        const Indexes outer = evaluator_.indexes;
        std::vector<Member> members = evaluator_.members(fold[0]);
        piece_.random.shuffle(members);
        for (const Member& member : members) {
            evaluator_.indexes = member.indexes;
            if (is_within(fold, range)) break;
            const Number now = *evaluator_.number(fold), mine = evaluator_.number(*member.value).value_or(0);
            if (fold.op != Op::Product) steer(*member.value, range);
            if (fold.op == Op::Product && 0 < now)
                steer(*member.value, {range.low * mine / now, range.high * mine / now});
        }
        evaluator_.indexes = outer;
        return is_within(fold, range);
    }

    bool reshape(const Formula& claim, void (*change)(Figure&, Supplies&)) {
        const Indexes outer = evaluator_.indexes;
        const Figure figure = piece_.reshape(claim, change);
        const std::vector<Point> points = figure.is_matrix ? figure.points() : std::vector<Point>();
        const std::set<Point> marked(points.begin(), points.end());
        for (const Member& cell : figure.is_matrix ? evaluator_.members(claim[0]) : std::vector<Member>()) {
            evaluator_.indexes = cell.indexes;
            make(*cell.condition, marked.contains({cell.indexes[(*cell.value)[0].which],
                                                   cell.indexes[(*cell.value)[1].which]}));
        }
        evaluator_.indexes = outer;
        return figure.is_matrix || !figure.rows.empty();
    }

    bool guess(const Formula& claim, bool wanted) {
        return guess(claim, [&] { return evaluator_.decide(claim) != !wanted; });
    }

    // The last resort: other values for one of its parts, near the present one or anywhere.
    bool guess(const Formula& whole, const std::function<bool()>& is_done) {
        for (int tries = 0; tries < most_guesses * 4; ++tries) {
            const Indexes outer = evaluator_.indexes;
            const Formula* part = &whole;
            while (!slot_of(*part) && part->op != Op::Character) {
                if (part->binds_index())
                    evaluator_.indexes[part->which] = piece_.random.below(evaluator_.rounds(*part));
                const std::vector<const Formula*> options =
                    by_freedom(std::span(part->operands).subspan(part->binds_index() ? 1 : 0));
                if (options.empty()) return false;
                part = tries < most_guesses * 2 ? options[0] : piece_.random.among(options);
            }
            Atom value = piece_.another(*part, static_cast<std::size_t>(tries));
            // Primes and powers of two are rare among large numbers.
            if (whole.op == Op::PowerOfTwo)
                value.number = power(2, piece_.is_gentle ? tries : static_cast<int>(piece_.random.below(32)));
            piece_.assign(*part, value);
            evaluator_.indexes = outer;
            if (is_done()) return true;
        }
        return false;
    }

    Workpiece& piece_;
    Evaluator& evaluator_;
    std::optional<Place> kept_;
    std::array<bool, most_indexes> picked_ = {};
    int loops_ = 0;
};

}  // namespace

const Rule* mend(const Domain& domain, Random& random, Input& input, Mending& mending) {
    const RuleBook& book = domain.book();
    Workpiece piece(domain, random, input, mending.ambition, mending.is_gentle);
    piece.evaluator.steps_left = mending.steps_left;
    Mender mender(piece, mending.kept);
    const auto rewrite_all = [&] {
        for (std::size_t at = 0; at < input.size(); ++at) rewrite(book.formats[at], input[at]);
    };
    // A story often promises what a constraint says again.
    std::vector<const Rule*> rules;
    for (const Rule& rule : book.rules) {
        if (any_item(rules, [&](const Rule* earlier) { return earlier->claim == rule.claim; })) continue;
        rules.push_back(&rule);
        if (!mending.is_gentle) mender.start_afresh(rule.claim, mending.ambition.worst.has_value());
    }
    rewrite_all();
    std::optional<Reach> reach;  // since the last repair
    const auto is_kept = [&](const Formula& claim) {
        const bool is_long = claim.op == Op::All && piece.evaluator.rounds(claim) > most_walked;
        if (is_long && !reach) reach.emplace(book.formats, input);
        return (reach && reach->settles(claim)) || piece.evaluator.decide(claim) != false;
    };
    const Rule* broken = nullptr;
    // Round the rules, until all have been found kept since the last repair.
    const std::size_t count = rules.size();
    for (std::size_t turn = 0, kept = 0; kept < count && broken == nullptr; ++turn) {
        const Rule& rule = *rules[turn % count];
        if (is_kept(rule.claim) && piece.evaluator.steps_left > 0) {
            ++kept;
            continue;
        }
        if (piece.evaluator.steps_left <= 0 || turn / count >= mending.sweeps) broken = &rule;
        mender.is_stuck = turn / count >= 3;
        piece.cooling = mender.is_stuck ? 4 * ((turn / count - 2) % 10) : 0;
        if (broken == nullptr) mender.make(rule.claim, true);
        rewrite_all();
        reach.reset();
        kept = 0;
    }
    mending.steps_left = piece.evaluator.steps_left;
    // A text may read back as other fields than it was written from.
    const std::vector<const Format*> formats = formats_by_place(book.formats);
    const auto is_structured = [](const Format* format) {
        return format->is_string() && format->kind != Format::Kind::Text;
    };
    if (broken != nullptr || !any_item(formats, is_structured)) return broken;
    input = input_from(book.formats, arguments_from(book.signature, input));
    return book.first_broken(input);
}

}  // namespace tckit::inputs

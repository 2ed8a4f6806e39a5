// The sources that learn from outcomes. Each keeps some earlier inputs, and edits those.
#include <algorithm>
#include <bit>
#include <cmath>

#include "hunt/edits/editor.h"
#include "hunt/inputs/seen.h"

namespace tckit::edits {
namespace {

constexpr std::size_t most_kinds = 512;
constexpr std::size_t inputs_of_a_kind = 8;
constexpr std::size_t bulk_of_a_shelf = 2'000'000;
constexpr std::size_t slowest_kept = 6;

// Small numbers are each a kind of their own. Others go by their sign and magnitude.
std::uint64_t kind_of_number(std::int64_t number) {
    const auto size = static_cast<std::uint64_t>(number < 0 ? ~number : number);
    return 2 * (size < 16 ? size : 16 + static_cast<std::uint64_t>(std::bit_width(size))) +
           (number < 0 ? 1 : 0);
}

// Coarse, or else nearly every answer would be new.
std::uint64_t kind_of(const Value& answer) {
    const Type type = answer.type();
    if (answer.size() == 0) return 1;
    std::uint64_t first = 0;
    if (type.is_nested()) {
        first = kind_of(answer.values().back());
    } else if (type.is_text()) {
        first = 8 * kind_of_number(std::ssize(answer.strings()[0])) + fingerprint(answer.strings()[0]) % 8;
    } else if (!type.is_double()) {
        first = kind_of_number(answer.integers()[0]);
    } else if (std::abs(answer.doubles()[0]) < 1e17) {
        first = kind_of_number(static_cast<std::int64_t>(std::ceil(8 * answer.doubles()[0])));
    }
    return 1 + first * 64 + static_cast<std::uint64_t>(std::bit_width(answer.size()));
}

class Breeder final : public InputSource {
public:
    Breeder(std::shared_ptr<Editor> editor, const std::vector<Case>& known, std::uint64_t seed)
        : editor_(std::move(editor)), known_(known), random_(seed) {
        for (const Case& one : known) tell(one.args, {0, one.expected});
        is_told_ = false;
    }

    std::optional<Arguments> next(double scale) override {
        const Shelf& shelf = scale > 1 ? largest_ : usual_;
        if (shelf.kinds.empty()) return std::nullopt;
        const Arguments* parent = &parent_from(shelf);
        for (int tries = 0; tries < 4 && scale < 0.7 && bulk_of(*parent) > 1000; ++tries)
            parent = &parent_from(shelf);
        const Manner manner = scale > 1                       ? Manner::StaysLarge
                              : is_told_ || random_.one_in(2) ? Manner::Any
                                                              : Manner::Slight;
        return editor_->varied(*parent, parent_from(shelf), manner);
    }

    // Newcomers go on replacing what is kept, so that a kind is explored step by step. Small ones are
    // more welcome, being quick to run and within a brute force's reach.
    void tell(const Arguments& args, const Feedback& feedback) override {
        is_told_ = true;
        Shelf& shelf = feedback.scale > 1 ? largest_ : usual_;
        const std::size_t bulk = bulk_of(args);
        const bool has_room = shelf.bulk + bulk <= bulk_of_a_shelf;
        const std::uint64_t key = feedback.answer ? kind_of(*feedback.answer) : 0;
        auto kind = std::find_if(shelf.kinds.begin(), shelf.kinds.end(),
                                 [&](const Kind& one) { return one.key == key; });
        if (kind == shelf.kinds.end()) {
            if (!has_room || shelf.kinds.size() == most_kinds) return;
            kind = shelf.kinds.insert(kind, {key});
        }
        ++kind->times_met;
        const bool is_added = has_room && kind->inputs.size() < inputs_of_a_kind;
        Arguments& old =
            is_added ? kind->inputs.emplace_back() : kind->inputs[random_.below(kind->inputs.size())];
        const std::size_t old_bulk = bulk_of(old);
        if (!is_added && bulk > old_bulk && !(has_room && random_.below(2 * bulk) < old_bulk)) return;
        shelf.bulk = shelf.bulk + bulk - old_bulk;
        old = args;
    }

private:
    struct Kind {
        std::uint64_t key;
        std::uint64_t times_met = 0;
        std::vector<Arguments> inputs = {};
    };
    struct Shelf {
        std::vector<Kind> kinds;
        std::size_t bulk = 0;
    };

    const Arguments& parent_from(const Shelf& shelf) {
        if (&shelf == &usual_ && !known_.empty() && random_.one_in(4)) return random_.among(known_).args;
        const Kind& one = random_.among(shelf.kinds);
        const Kind& other = random_.among(shelf.kinds);
        return random_.among((one.times_met <= other.times_met ? one : other).inputs);
    }

    std::shared_ptr<Editor> editor_;
    std::vector<Case> known_;
    bool is_told_ = false;  // with only the known cases to go by, it often takes small steps
    Shelf usual_;
    Shelf largest_;  // apart, so that large inputs do not slow the whole hunt
    Random random_;
};

class Climber : public InputSource {
public:
    Climber(std::shared_ptr<Editor> editor, std::uint64_t seed) : editor_(std::move(editor)), random_(seed) {}

    std::optional<Arguments> next(double) override {
        if (slowest_.empty()) return std::nullopt;
        const Timed& parent = slowest_[random_.below(1 + random_.below(slowest_.size()))];
        const Manner manner = random_.one_in(2) ? Manner::Slight : Manner::Any;
        return editor_->varied(parent.args, random_.among(slowest_).args, manner);
    }

    // Old times fade, so that one unlucky measurement does not hold the top for good.
    void tell(const Arguments& args, const Feedback& feedback) override {
        for (Timed& timed : slowest_) timed.cpu_ms *= 0.998;
        const auto place = std::find_if(slowest_.begin(), slowest_.end(),
                                        [&](const Timed& timed) { return timed.cpu_ms <= feedback.cpu_ms; });
        slowest_.insert(place, {feedback.cpu_ms, args});
        if (slowest_.size() > slowest_kept) slowest_.pop_back();
    }

private:
    struct Timed {
        double cpu_ms;
        Arguments args;
    };

    std::shared_ptr<Editor> editor_;
    std::vector<Timed> slowest_;  // the slowest first
    Random random_;
};

}  // namespace

std::unique_ptr<InputSource> breeder(std::shared_ptr<Editor> editor, const std::vector<Case>& known,
                                     std::uint64_t seed) {
    return std::make_unique<Breeder>(std::move(editor), known, seed);
}

std::unique_ptr<InputSource> climber(std::shared_ptr<Editor> editor, std::uint64_t seed) {
    return std::make_unique<Climber>(std::move(editor), seed);
}

}  // namespace tckit::edits

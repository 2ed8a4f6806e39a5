#include "hunt/edits/breeder.h"

#include <algorithm>
#include <bit>
#include <cmath>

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
    std::uint64_t first = 0;
    if (answer.size() > 0 && answer.type().is_integer()) first = kind_of_number(answer.integers()[0]);
    if (answer.size() > 0 && answer.type().is_double()) {
        const double number = answer.doubles()[0];
        first =
            std::abs(number) < 1e17 ? kind_of_number(static_cast<std::int64_t>(std::ceil(8 * number))) : 0;
    }
    if (answer.size() > 0 && answer.type().is_text()) {
        const std::string& text = answer.strings()[0];
        first = 8 * kind_of_number(static_cast<std::int64_t>(text.size())) + fingerprint(text) % 8;
    }
    return 1 + first * 64 + static_cast<std::uint64_t>(std::bit_width(answer.size()));
}

}  // namespace

Breeder::Breeder(Editor& editor, const std::vector<Case>& known, std::uint64_t seed)
    : editor_(editor), random_(seed) {
    for (const Case& one : known) {
        known_.push_back(one.args);
        Breeder::tell(one.args, {0, one.expected});
    }
}

const Arguments& Breeder::parent_from(const Shelf& shelf) {
    if (&shelf == &usual_ && !known_.empty() && random_.one_in(4)) return random_.among(known_);
    const Kind& one = random_.among(shelf.kinds);
    const Kind& other = random_.among(shelf.kinds);
    return random_.among((one.times_met <= other.times_met ? one : other).inputs);
}

std::optional<Arguments> Breeder::next(double scale) {
    const Shelf& shelf = scale > 1 ? largest_ : usual_;
    if (shelf.kinds.empty()) return std::nullopt;
    const Arguments& parent = parent_from(shelf);
    return editor_.varied(parent, parent_from(shelf), scale > 1 ? Manner::StaysLarge : Manner::Any);
}

// Newcomers go on replacing what is kept, so that a kind is explored step by step. Small ones are
// more welcome, being quick to run and within a brute force's reach.
void Breeder::tell(const Arguments& args, const Feedback& feedback) {
    Shelf& shelf = feedback.scale > 1 ? largest_ : usual_;
    const std::size_t bulk = bulk_of(args);
    const bool has_room = shelf.bulk + bulk <= bulk_of_a_shelf;
    const std::uint64_t key = feedback.answer ? kind_of(*feedback.answer) : 0;
    if (!shelf.places.contains(key)) {
        if (!has_room || shelf.kinds.size() == most_kinds) return;
        shelf.places[key] = shelf.kinds.size();
        shelf.kinds.emplace_back();
    }
    Kind& kind = shelf.kinds[shelf.places[key]];
    ++kind.times_met;
    if (has_room && kind.inputs.size() < inputs_of_a_kind) {
        kind.inputs.push_back(args);
        shelf.bulk += bulk;
        return;
    }
    Arguments& old = kind.inputs[random_.below(kind.inputs.size())];
    const std::size_t old_bulk = bulk_of(old);
    if (bulk > old_bulk && !(has_room && random_.below(2 * bulk) < old_bulk)) return;
    shelf.bulk = shelf.bulk + bulk - old_bulk;
    old = args;
}

std::optional<Arguments> Climber::next(double) {
    if (slowest_.empty()) return std::nullopt;
    const Timed& parent = slowest_[random_.below(1 + random_.below(slowest_.size()))];
    const Manner manner = random_.one_in(2) ? Manner::Slight : Manner::Any;
    return editor_.varied(parent.args, random_.among(slowest_).args, manner);
}

// Old times fade, so that one unlucky measurement does not hold the top for good.
void Climber::tell(const Arguments& args, const Feedback& feedback) {
    for (Timed& timed : slowest_) timed.cpu_ms *= 0.998;
    const auto place = std::find_if(slowest_.begin(), slowest_.end(),
                                    [&](const Timed& timed) { return timed.cpu_ms <= feedback.cpu_ms; });
    slowest_.insert(place, {feedback.cpu_ms, args});
    if (slowest_.size() > slowest_kept) slowest_.pop_back();
}

}  // namespace tckit::edits

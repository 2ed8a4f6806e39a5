#include "shrink/shrink.h"

#include <algorithm>

#include "base/scan.h"
#include "problem/literal_writer.h"
#include "shrink/shrinker.h"

namespace tckit {
namespace rules {
namespace {

constexpr std::int64_t steps_a_mending = 20'000'000;

// If this many calls in a row remove nothing, smaller pieces are not worth theirs. The first sweep
// is hasty, so that every kind of move has had a turn if the deadline comes early.
std::size_t patience_for(std::size_t size, int sweep) {
    return sweep == 0 ? 12 : size <= 80 ? 160 : 40;
}

constexpr Wide heaviest_number = unbounded / most_characters / 100;  // so that sums cannot overflow
constexpr Wide most_waste = 1'000'000;
constexpr std::size_t most_items_raised = 100;
constexpr Wide widest_gap = 8;  // between legal sizes
constexpr int most_sweeps = 8;  // later ones gain next to nothing

Wide magnitude(Wide number) {
    return number < 0 ? -number : number;
}

// Earlier letters are lighter. In a format, "19" must be lighter than "20".
Wide text_weight(std::string_view text, bool has_numerals) {
    Wide weight = 0;
    Wide numeral = 0;
    for (const char character : text) {
        const bool is_digit = has_numerals && scan::is_digit(character);
        weight += is_digit ? 0 : numeral + static_cast<unsigned char>(character);
        numeral = is_digit ? std::min(numeral * 10 + (character - '0'), heaviest_number) : 0;
    }
    return weight + numeral;
}

}  // namespace

Shrinker::Shrinker(const Constraints& constraints, Arguments failing, const Test& still_fails,
                   Deadline deadline)
    : constraints_(constraints),
      still_fails_(still_fails),
      deadline_(deadline),
      plan_(constraints.book()),
      effort_{steps_a_mending},
      domain_(plan_.network, effort_),
      best_(std::move(failing)),
      weight_(weight_of(best_)) {
    if (const auto opening = opening_domain(plan_, effort_)) domain_ = *opening;
    // An input from a generator.cpp may be smaller than the defaults already.
    for (std::size_t at = 0; at < best_.size(); ++at) {
        const Recipe& recipe = plan_.recipes[at];
        if (best_[at].size() < domain_[recipe.count].low) domain_.set(recipe.count, {0, largest_size});
        for (std::size_t item = 0; recipe.type.is_text() && item < best_[at].size(); ++item) {
            if (best_[at].strings()[item].size() < domain_[recipe.length].low)
                domain_.set(recipe.length, {0, largest_size});
        }
    }
}

// Where the rules set no least size, the generator's default stands in. An empty array that the
// author never meant would fail for a reason of its own.
bool Shrinker::is_legal(const Arguments& candidate) const {
    for (std::size_t at = 0; at < candidate.size(); ++at) {
        const Recipe& recipe = plan_.recipes[at];
        if (recipe.type.is_array && candidate[at].size() < domain_[recipe.count].low) return false;
        if (recipe.way != Recipe::Way::Painted) continue;
        for (const std::string& text : candidate[at].strings()) {
            if (text.size() < domain_[recipe.length].low) return false;
        }
    }
    return constraints_.allow(candidate);
}

Shrinker::Weight Shrinker::weight_of(const Arguments& args) const {
    Weight weight{};
    for (std::size_t at = 0; at < args.size(); ++at) {
        const Value& value = args[at];
        const bool is_painted = plan_.recipes[at].way == Recipe::Way::Painted;
        std::array<std::size_t, 256> uses{};
        std::size_t characters = 0;
        for (std::size_t item = 0; item < value.size(); ++item) {
            if (!value.type().is_text()) {
                weight[2] += std::min(magnitude(number_at(value, item)), heaviest_number);
                continue;
            }
            const std::string& text = value.strings()[item];
            for (const char character : text) ++uses[static_cast<unsigned char>(character)];
            characters += text.size();
            weight[2] += text_weight(text, !is_painted);
        }
        weight[0] += value.size() + characters;
        if (is_painted) weight[1] += characters - *std::max_element(uses.begin(), uses.end());
    }
    return weight;
}

bool Shrinker::make_legal(Arguments& candidate, std::optional<std::size_t> kept) {
    if (is_late()) return false;
    if (is_legal(candidate)) return true;
    effort_.steps_left = steps_a_mending;
    mend(plan_, domain_, candidate, kept);
    return is_legal(candidate);
}

// Whether the candidate, mended if need be, became the best.
bool Shrinker::offer(Arguments candidate, std::optional<std::size_t> kept) {
    if (!make_legal(candidate, kept)) return false;
    const Weight weight = weight_of(candidate);
    if (weight >= weight_) return false;
    const std::string digest = std::to_string(std::hash<std::string>()(json_of(candidate)));
    if (!tried_.emplace(digest, calls_).second || is_late()) return false;
    ++calls_;
    if (!still_fails_(candidate)) return false;
    best_ = std::move(candidate);
    weight_ = weight;
    return true;
}

// Finds about the nearest value to `to` that works, given that `from` does. It halves the number of
// digits before it halves the distance, since most failures need either very little or very much.
void Shrinker::lower(Wide from, Wide to, const std::function<bool(Wide)>& works) {
    const Wide direction = from > to ? 1 : -1;
    Wide good = magnitude(from - to);
    if (good == 0 || works(to) || (good > 1 && works(to + direction))) return;
    // If none of these works, the value is at a limit or is special, and a search would only confirm it.
    const Wide probes[] = {good / 2, good - 1, good - 2};
    const Wide* probe = std::begin(probes);
    while (probe != std::end(probes) && (*probe < 2 || !works(to + *probe * direction))) ++probe;
    if (probe == std::end(probes)) return;
    Wide bad = probe == std::begin(probes) ? 1 : std::max<Wide>(good / 2, 1);
    for (good = *probe; good - bad > 1 && !is_late();) {
        Wide middle = bad + (good - bad) / 2;
        if (good / bad > 4) {
            middle = bad;
            for (Wide ratio = good / bad; ratio >= 4; ratio /= 4) middle *= 2;
        }
        (works(to + middle * direction) ? good : bad) = middle;
    }
}

// Removes halves, then quarters and so on, from the end so that places before a removal stay put.
void Shrinker::in_pieces(const std::function<std::size_t()>& size,
                         const std::function<bool(std::size_t, std::size_t)>& remove) {
    std::size_t last_gain = calls_;
    Wide wasted = 0;  // items and characters in candidates since then, the illegal ones too
    for (std::size_t piece = size(); piece > 0; piece = piece == 1 ? 0 : (piece + 1) / 2) {
        const std::size_t allowance = patience_for(size(), sweep_);
        for (std::size_t last = size(); last > 0; last = std::min(last - std::min(last, piece), size())) {
            if (is_late() || calls_ - last_gain >= allowance || wasted > most_waste) return;
            wasted += weight_[0];
            if (!remove(last - std::min(last, piece), last)) continue;
            last_gain = calls_;
            wasted = 0;
        }
    }
}

// The shortest beginning that fails: all that a slowdown needs.
void Shrinker::shorten(const Axis& axis, const Arguments& start) {
    const std::size_t size = axis.size_in(start);
    lower(size, 0, [&](Wide wish) {
        // Not every size is legal: it may have to be even, or large enough for the one 'K'.
        for (auto kept = static_cast<std::size_t>(wish); kept < size && kept < wish + widest_gap; ++kept) {
            if (axis.size_in(best_) <= kept) return true;
            Arguments candidate = cut(axis, start, kept, size);
            if (make_legal(candidate)) return offer(candidate);
        }
        return false;
    });
}

void Shrinker::thin_out(const Axis& axis) {
    in_pieces([&] { return axis.size_in(best_); },
              [&](std::size_t first, std::size_t last) { return offer(cut(axis, best_, first, last)); });
}

// A sum overflows with fewer items if each is as far from zero as it may be. Not for a long input:
// that is a slowdown, and time would run out with the values raised.
void Shrinker::shorten_at_extremes(const Axis& axis) {
    if (axis.size_in(best_) > most_items_raised) return;
    Arguments extreme = best_;
    for (std::size_t at = 0; at < extreme.size(); ++at) {
        const Recipe& recipe = plan_.recipes[at];
        if (!recipe.type.is_integer() || !recipe.type.is_array) continue;
        const Span span = domain_[recipe.value];
        Wide sum = 0;
        for (const std::int64_t item : extreme[at].integers()) sum += item;
        const Wide end = sum < 0 ? span.low : span.high;
        if (magnitude(sum) < magnitude(end)) continue;
        for (std::int64_t& item : extreme[at].integers()) item = static_cast<std::int64_t>(end);
    }
    shorten(axis, extreme);
}

Arguments Shrinker::run() {
    flatten_arrays();
    const std::vector<Axis> axes = axes_of(plan_);
    for (sweep_ = 0; sweep_ < most_sweeps && !is_late(); ++sweep_) {
        const Weight before = weight_;
        for (const Axis& axis : axes) shorten(axis, Arguments(best_));
        for (const Axis& axis : axes) {
            if (sweep_ == 0) shorten_at_extremes(axis);
            thin_out(axis);
            if (sweep_ == 0) shorten_at_extremes(axis);
        }
        for (std::size_t at = 0; at < best_.size(); ++at) {
            const Recipe& recipe = plan_.recipes[at];
            if (recipe.way == Recipe::Way::Number) {
                simplify_numbers(recipe);
            } else if (recipe.way == Recipe::Way::Painted) {
                shorten_strings(recipe);
                blank_characters(recipe);
                rename_characters(recipe);
            } else if (recipe.way != Recipe::Way::Borrowed) {
                for (std::size_t item = 0; item < best_[at].size(); ++item) simplify_words(recipe, item);
            }
        }
        if (sweep_ > 0 && weight_ == before) break;
    }
    return best_;
}

}  // namespace rules

Arguments shrink(const Constraints& constraints, Arguments failing,
                 const std::function<bool(const Arguments&)>& still_fails,
                 std::chrono::steady_clock::time_point deadline) {
    return rules::Shrinker(constraints, std::move(failing), still_fails, deadline).run();
}

}  // namespace tckit

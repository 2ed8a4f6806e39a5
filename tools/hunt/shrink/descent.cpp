#include "hunt/shrink/descent.h"

#include <algorithm>

#include "hunt/inputs/mend.h"

namespace tckit::shrink {
namespace {

constexpr std::int64_t steps_a_mending = 5'000'000;
constexpr Wide heaviest_number = unbounded / most_characters / 100;  // so that sums cannot overflow
constexpr Wide most_waste = 1'000'000;
constexpr std::size_t longest_with_all_runs = 24;

}  // namespace

char commonest_in(const std::vector<Node*>& strings) {
    std::array<std::size_t, 256> uses{};
    for (const Node* string : strings) {
        for (const char character : string->text) ++uses[code_of(character)];
    }
    return static_cast<char>(std::max_element(uses.begin(), uses.end()) - uses.begin());
}

Descent::Descent(const RuleBook& book, Arguments failing, const Test& still_fails, Deadline deadline)
    : domain_(book),
      still_fails_(still_fails),
      deadline_(deadline),
      result_(std::move(failing)),
      best_(input_from(book.formats, result_)),
      weight_(weight_of(best_)),
      start_(book.formats, best_) {}

// Where the rules set no least size, the generator's default stands in. An empty array that the author never
// meant would fail for a reason of its own. But an input from a generator.cpp may be smaller already.
bool Descent::is_too_small(const Input& candidate) const {
    const Reach reach(formats(), candidate);
    for (Slot slot = 0; slot < domain_.slots(); ++slot) {
        if (slot != value_slot(place_of(slot)) &&
            reach[slot].low < std::min(domain_[slot].low, start_[slot].low))
            return true;
    }
    return false;
}

Descent::Weight Descent::weight_of(Input& input) const {
    Weight weight{};
    for (const Format* format : formats_by_place(formats())) {
        const std::vector<Node*> nodes = nodes_at(formats(), input, format->place);
        const char background = commonest_in(nodes);
        for (const Node* node : nodes) {
            weight[0] += node->items.size();
            weight[2] += std::min(magnitude(units_of(*format, node->number)), heaviest_number);
            if (format->kind == Format::Kind::Numeral) weight[2] += node->text.size();
            if (format->kind != Format::Kind::Text) continue;
            weight[0] += node->text.size();
            for (const char character : node->text)
                weight[1] += character == background ? 0 : 1, weight[2] += code_of(character);
        }
    }
    return weight;
}

bool Descent::offer(Place place, const std::function<void(const std::vector<Node*>&)>& change) {
    Input candidate = best_;
    const std::vector<Node*> changed = nodes_at(formats(), candidate, place);
    change(changed);
    const bool is_lone = changed.size() == 1 && changed[0]->is_number;
    return offer(std::move(candidate), is_lone ? std::optional(place) : std::nullopt);
}

bool Descent::make_legal(Input& candidate, std::optional<Place> kept) {
    Mending mending{.ambition = {.level = 0}, .is_gentle = true, .kept = kept, .steps_left = steps_a_mending};
    return !is_late() && !is_too_small(candidate) && mend(domain_, random_, candidate, mending) == nullptr &&
           !is_too_small(candidate);
}

bool Descent::offer(Input candidate, std::optional<Place> kept) {
    if (!make_legal(candidate, kept)) return false;
    Arguments args = arguments_from(domain_.book().signature, candidate);
    if (args == result_) return true;
    const Weight weight = weight_of(candidate);
    if (weight >= weight_ || !tried_.insert(args) || is_late()) return false;
    ++calls_;
    if (!still_fails_(args)) return false;
    result_ = std::move(args);
    best_ = std::move(candidate);
    weight_ = weight;
    return true;
}

// It halves the number of digits before it halves the distance, since most failures need either very little
// or very much.
void Descent::lower(Wide from, Wide to, const std::function<bool(Wide)>& works) const {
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

// From the end, so that positions before a removal stay put. Of a short list every length of run is tried, as
// only some sizes may be legal. If many calls in a row remove nothing, smaller pieces are not worth theirs.
void Descent::in_pieces(const std::function<std::size_t()>& size,
                        const std::function<bool(std::size_t, std::size_t)>& remove) {
    std::size_t last_gain = calls_;
    Wide wasted = 0;  // items and characters in candidates since then, the illegal ones too
    std::size_t present = size();
    for (std::size_t piece = present; piece > 0;
         piece = piece == 1 || (!is_hasty && present <= longest_with_all_runs) ? piece - 1
                                                                               : (piece + 1) / 2) {
        const std::size_t patience = is_hasty ? 12 : present <= 80 ? 160 : 40;
        for (std::size_t last = present; last > 0; last = std::min(last - std::min(last, piece), present)) {
            if (is_late() || calls_ - last_gain >= patience || wasted > most_waste) return;
            wasted += weight_[0];
            if (!remove(last - std::min(last, piece), last)) continue;
            present = size();
            last_gain = calls_;
            wasted = 0;
        }
    }
}

}  // namespace tckit::shrink

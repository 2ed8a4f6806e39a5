// The moves that bring numbers nearer to zero, be they parameters or fields of a string.
#include <algorithm>

#include "hunt/shrink/descent.h"

namespace tckit::shrink {
namespace {

// The numbers at one place, in the units of its slot.
struct Numbers {
    Descent& descent;
    const Format& format;
    Slot slot = value_slot(format.place);
    Wide unit = descent.domain().unit(slot);
    Wide goal = descent.domain()[slot].clamp(0);

    std::vector<Wide> values() const {
        std::vector<Wide> all;
        for (const Node* node : descent.nodes(format.place)) all.push_back(units_of(format, node->number));
        return all;
    }

    // Whether they now differ, or had nothing to change.
    bool offer(const std::vector<Wide>& wanted) const {
        const std::vector<Wide> before = values();
        const auto write = [&](const std::vector<Node*>& nodes) {
            for (std::size_t at = 0; at < std::min(nodes.size(), wanted.size()); ++at)
                if (wanted[at] != before[at])
                    set_number(format, *nodes[at], descent.domain().number_of(slot, wanted[at]));
        };
        return wanted == before || (descent.offer(format.place, write) && values() != before);
    }

    // Those from `first` up to `last` become the value.
    bool offer(std::size_t first, std::size_t last, Wide value) const {
        std::vector<Wide> wanted = values();
        for (std::size_t at = first; at < std::min(last, wanted.size()); ++at) wanted[at] = value;
        return last <= wanted.size() && offer(wanted);
    }
};

// All items at once, in ways that keep their order and what is equal.
void draw_in(Descent& descent, const Numbers& numbers) {
    const Wide goal = numbers.goal, unit = numbers.unit;
    std::vector<Wide> ranked = numbers.values(), sorted = ranked;
    sorted.push_back(goal);
    std::sort(sorted.begin(), sorted.end());
    sorted.erase(std::unique(sorted.begin(), sorted.end()), sorted.end());
    const auto rank_of = [&](Wide value) {
        return std::lower_bound(sorted.begin(), sorted.end(), value) - sorted.begin();
    };
    for (Wide& value : ranked) value = goal + (rank_of(value) - rank_of(goal)) * unit;
    numbers.offer(ranked);

    const std::vector<Wide> start = numbers.values();
    Wide farthest = 0;
    for (const Wide value : start) farthest = std::max(farthest, magnitude(value - goal));
    descent.lower(farthest / unit, 0, [&](Wide radius) {
        std::vector<Wide> wanted = start;
        for (Wide& value : wanted) value = Span{goal - radius * unit, goal + radius * unit}.clamp(value);
        return numbers.offer(wanted);
    });
}

// If a failure needs x == y, or x + 1 == y, neither can move alone.
void shift_together(Descent& descent, Wide number) {
    const Span neighbours = {number - 2, number + 2};
    const Input start = descent.best();
    std::size_t moved = 0;
    const auto shifted = [&](Wide distance) {
        Input candidate = start;
        for (const Format* format : formats_by_place(descent.formats())) {
            for (Node* node : nodes_at(descent.formats(), candidate, format->place)) {
                if (!node->is_number || !node->number.is_exact() ||
                    !neighbours.contains(node->number.integer()))
                    continue;
                set_number(*format, *node, node->number + distance);
                ++moved;
            }
        }
        return candidate;
    };
    shifted(0);
    if (moved < 2 || neighbours.contains(0)) return;
    descent.lower(number, 0, [&](Wide lowered) { return descent.offer(shifted(lowered - number)); });
}

// A double moves in whole numbers, or failing that in the fewest decimals.
void shrink_number(Descent& descent, const Numbers& numbers, std::size_t at) {
    const auto now = [&] {
        const std::vector<Wide> values = numbers.values();
        return at < values.size() ? values[at] : numbers.goal;
    };
    const auto works = [&](Wide value) { return numbers.offer(at, at + 1, value); };
    if (works(numbers.goal)) return;
    if (numbers.unit == 1) shift_together(descent, now());
    Wide step = numbers.unit;
    while (step > 1 && !works(now() / step * step)) step /= 10;
    descent.lower(now() / step, numbers.goal / step, [&](Wide multiple) { return works(multiple * step); });
}

}  // namespace

// If only the size matters, one call shows it, before slow calls have used up the time.
void flatten_numbers(Descent& descent) {
    Input candidate = descent.best();
    for (const Format* format : formats_by_place(descent.formats())) {
        const Numbers numbers = {descent, *format};
        const std::vector<Node*> nodes = nodes_at(descent.formats(), candidate, format->place);
        if (!format->is_number() || nodes.size() < 2) continue;
        for (Node* node : nodes)
            set_number(*format, *node, descent.domain().number_of(numbers.slot, numbers.goal));
    }
    descent.offer(candidate);
}

void shrink_numbers(Descent& descent, Place place) {
    const Numbers numbers = {descent, descent.domain().format(place)};
    const std::size_t count = numbers.values().size();
    if (count > 1) {
        draw_in(descent, numbers);
        descent.in_pieces([&] { return numbers.values().size(); },
                          [&](std::size_t first, std::size_t last) {
                              const std::vector<Wide> before = numbers.values();
                              return numbers.offer(first, last, numbers.goal) && numbers.values() != before;
                          });
    }
    for (std::size_t at = 0; count <= most_items_singly && at < count; ++at)
        shrink_number(descent, numbers, at);
}

}  // namespace tckit::shrink

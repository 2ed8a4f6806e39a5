#include "hunt/shrink/axis.h"

#include <algorithm>

#include "hunt/rules/components.h"
#include "hunt/rules/term.h"

namespace tckit::shrink {
namespace {

// An array of N - 1 beside one of N loses as many, from its end if need be. A much shorter one loses what it
// has there.
template <class Items>
void erase_positions(Items& items, std::size_t first, std::size_t last, std::size_t longest) {
    if (items.size() + 1 < longest) last = std::max(first, std::min(last, items.size()));
    const std::size_t count = std::min(last - first, items.size());
    const auto start = items.begin() + static_cast<std::ptrdiff_t>(std::min(first, items.size() - count));
    items.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

// The sizes and integer scalars in a formula, and the items that it bounds by them.
struct Measures {
    std::vector<Slot> sizes, items;
};

void find_measures(const Formula& part, const Domain& domain, Measures& found) {
    const std::optional<Slot> slot = slot_of(part);
    if (!slot) {
        for (const Formula& operand : part.operands) find_measures(operand, domain, found);
    } else if (!part.is_path() || (domain.format(part.place).is_number() && domain.unit(*slot) == 1)) {
        (!part.is_path() || part.op == Op::Parameter ? found.sizes : found.items).push_back(*slot);
    }
}

}  // namespace

std::size_t Axis::size_in(const Formats& formats, Input input) const {
    std::size_t size = 0;
    for (const Place place : lists) {
        for (const Node* list : nodes_at(formats, input, place)) size = std::max(size, list->items.size());
    }
    for (const Place place : strings) {
        for (const Node* string : nodes_at(formats, input, place)) size = std::max(size, string->text.size());
    }
    return size;
}

std::vector<Axis> axes_of(const Domain& domain) {
    Components tied;
    std::vector<Measures> bounds;
    for (const Rule& rule : domain.book().rules) {
        const Formula& core = core_of(rule.claim);
        Measures measures;
        find_measures(core, domain, measures);
        // Nothing moves in step in "N * M elements".
        if (mentions(core, [](const Formula& part) { return part.op == Op::Multiply || part.op == Op::Sum; }))
            continue;
        for (std::size_t at = 1; core.op == Op::Equal && at < measures.sizes.size(); ++at)
            tied.join(measures.sizes[0], measures.sizes[at]);
        if (core.op != Op::Between && core.op != Op::Less && core.op != Op::AtMost) continue;
        if (core[0].op == Op::Parameter) measures.items.push_back(value_slot(core[0].place));
        if (mentions(core, [](const Formula& part) {
                return part.op != Op::Item && !part.operands.empty() && part.operands.back().op == Op::Index;
            }))
            find_measures(rule.claim[0], domain, measures);
        bounds.push_back(std::move(measures));
    }
    std::vector<Axis> axes;
    for (Slot leader = 0; leader < domain.slots(); ++leader) {
        Axis axis;
        for (Place place = 0; place < domain.slots() / slots_a_place; ++place) {
            const Format& format = domain.format(place);
            const auto is_tied = [&](Slot slot) { return tied.leader(slot) == leader; };
            const auto is_its_bound = [&](const Measures& bound) {
                return std::count(bound.items.begin(), bound.items.end(), value_slot(place)) > 0 &&
                       std::any_of(bound.sizes.begin(), bound.sizes.end(), is_tied);
            };
            if (format.has_items() && is_tied(size_slot(place))) axis.lists.push_back(place);
            if (format.kind == Format::Kind::Text && is_tied(length_slot(place)))
                axis.strings.push_back(place);
            if (format.is_number() && is_tied(value_slot(place))) {
                axis.scalars.push_back(place);
            } else if (std::any_of(bounds.begin(), bounds.end(), is_its_bound)) {
                axis.indexes.push_back(place);
            }
        }
        if (!axis.lists.empty() || !axis.strings.empty()) axes.push_back(axis);
    }
    return axes;
}

Input cut(const Formats& formats, const Axis& axis, Input input, std::size_t first, std::size_t last) {
    const std::size_t longest = axis.size_in(formats, input);
    for (const Place place : axis.lists) {
        for (Node* list : nodes_at(formats, input, place)) erase_positions(list->items, first, last, longest);
    }
    for (const Place place : axis.strings) {
        for (Node* string : nodes_at(formats, input, place))
            erase_positions(string->text, first, last, longest);
    }
    const std::vector<const Format*> by_place = formats_by_place(formats);
    for (const std::vector<Place>* places : {&axis.scalars, &axis.indexes}) {
        for (const Place place : *places) {
            for (Node* node : nodes_at(formats, input, place)) {
                const Number lowered = node->number - (last - first);
                set_number(*by_place[place], *node,
                           places == &axis.scalars
                               ? lowered
                               : std::min(node->number, std::max<Number>(first, lowered)));
            }
        }
    }
    return input;
}

}  // namespace tckit::shrink

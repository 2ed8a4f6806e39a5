// The moves that remove items and characters, without tearing the sizes that the rules tie together.
#include <algorithm>

#include "hunt/rules/components.h"
#include "hunt/shrink/descent.h"

namespace tckit::shrink {
namespace {

constexpr std::size_t most_items_raised = 100;
constexpr Wide widest_gap = 8;  // between legal sizes

// Sizes that shrink as one: parallel arrays and their N, or a square grid's rows and columns.
struct Axis {
    std::vector<Place> rows;               // lists that lose items, and strings that lose characters
    std::vector<Place> scalars = {};       // that count down
    std::vector<Place> indexes = {};       // whose values are bounded by one of those sizes
    std::optional<std::size_t> only = {};  // this one of a place's rows, where they need not be equally long

    template <class Visit>
    void for_each_row(const Formats& formats, Input& input, const Visit& visit) const {
        for (const Place place : rows) {
            const std::vector<Node*> nodes = nodes_at(formats, input, place);
            for (std::size_t at = 0; at < nodes.size(); ++at)
                if (only.value_or(at) == at)
                    nodes[at]->items.empty() ? visit(nodes[at]->text) : visit(nodes[at]->items);
        }
    }

    std::size_t size_in(const Formats& formats, const Input& input) const {
        std::size_t size = 0;
        for_each_row(formats, const_cast<Input&>(input),
                     [&](const auto& row) { size = std::max(size, row.size()); });
        return size;
    }
};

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
                return has_item(bound.items, value_slot(place)) && any_item(bound.sizes, is_tied);
            };
            if (format.has_items() ? is_tied(size_slot(place))
                                   : format.kind == Format::Kind::Text && is_tied(length_slot(place)))
                axis.rows.push_back(place);
            if (format.is_number() && is_tied(value_slot(place))) {
                axis.scalars.push_back(place);
            } else if (any_item(bounds, is_its_bound)) {
                axis.indexes.push_back(place);
            }
        }
        if (!axis.rows.empty()) axes.push_back(axis);
    }
    return axes;
}

// Without the positions from `first` up to `last`. Indexes past them move down with what they point at.
Input cut(const Domain& domain, const Axis& axis, Input input, std::size_t first, std::size_t last) {
    const Formats& formats = domain.book().formats;
    const std::size_t longest = axis.size_in(formats, input);
    axis.for_each_row(formats, input, [&](auto& row) { erase_positions(row, first, last, longest); });
    for (const Place place : axis.scalars) {
        for (Node* node : nodes_at(formats, input, place))
            set_number(domain.format(place), *node, node->number - (last - first));
    }
    for (const Place place : axis.indexes) {
        for (Node* node : nodes_at(formats, input, place))
            set_number(domain.format(place), *node,
                       std::min(node->number, std::max<Number>(first, node->number - (last - first))));
    }
    return input;
}

// The shortest beginning that fails: all that a slowdown needs.
void shorten(Descent& descent, const Axis& axis, const Input& start) {
    const Formats& formats = descent.formats();
    const std::size_t size = axis.size_in(formats, start);
    descent.lower(size, 0, [&](Wide wish) {
        // Not every size is legal: it may have to be even, or large enough for the one 'K'.
        for (auto kept = static_cast<std::size_t>(wish); kept < size && kept < wish + widest_gap; ++kept) {
            if (axis.size_in(formats, descent.best()) <= kept) return true;
            Input candidate = cut(descent.domain(), axis, start, kept, size);
            if (descent.make_legal(candidate) && axis.size_in(formats, candidate) <= kept)
                return descent.offer(candidate);
        }
        return false;
    });
}

void thin_out(Descent& descent, const Axis& axis) {
    const auto size = [&] { return axis.size_in(descent.formats(), descent.best()); };
    descent.in_pieces(size, [&](std::size_t first, std::size_t last) {
        const std::size_t before = size();
        return descent.offer(cut(descent.domain(), axis, descent.best(), first, last)) && size() < before;
    });
}

// A sum overflows with fewer items if each is as far from zero as it may be. Not for a long input: that is a
// slowdown, and time would run out with the values raised.
void shorten_at_extremes(Descent& descent, const Axis& axis) {
    if (axis.size_in(descent.formats(), descent.best()) > most_items_raised) return;
    Input extreme = descent.best();
    for (const Format* format : formats_by_place(descent.formats())) {
        const std::vector<Node*> nodes = nodes_at(descent.formats(), extreme, format->place);
        if (!format->is_number() || format->kind == Format::Kind::Real || nodes.size() < 2) continue;
        Number sum;
        for (const Node* node : nodes) sum = sum + node->number;
        const Span span = descent.domain()[value_slot(format->place)];
        const Wide end = sum < 0 ? span.low : span.high;
        for (Node* node : magnitude(floor_of(sum)) < magnitude(end) ? std::vector<Node*>() : nodes)
            set_number(*format, *node, end);
    }
    shorten(descent, axis, extreme);
}

// A long run often keeps to one method for long. Here each method that it has is as likely as any other.
void mix_calls(Node& calls, const Node& run, Random& random) {
    std::vector<std::vector<const Node*>> by_method(run.items.empty() ? 0 : run.items[0].fields.size());
    for (const Node& call : run.items)
        for (std::size_t method = 0; method < by_method.size(); ++method)
            if (!call.fields[method].is_absent) by_method[method].push_back(&call);
    std::erase(by_method, std::vector<const Node*>());
    for (Node& call : calls.items) call = *random.among(random.among(by_method));
}

}  // namespace

// A fault that took thousands of items to show by chance, as in a large cache, mostly shows in few if there
// are few values too. So a little of a long list is tried with its numbers folded into a short range.
void try_miniatures(Descent& descent) {
    constexpr std::size_t kept_at_an_end = 100;
    const Domain& domain = descent.domain();
    Random random(1);
    for (const Axis& axis : axes_of(domain)) {
        const std::size_t size = axis.size_in(descent.formats(), descent.best());
        if (size < 10 * kept_at_an_end) continue;
        const Input ends = cut(domain, axis, descent.best(), kept_at_an_end, size - kept_at_an_end);
        for (const Wide values : {3, 5, 9}) {
            Input candidate = ends;
            if (descent.formats().back().is_calls())
                mix_calls(candidate.back(), descent.best().back(), random);
            for (const Format* format : formats_by_place(descent.formats())) {
                if (format->kind != Format::Kind::Integer || has_item(axis.scalars, format->place)) continue;
                const Span span = domain[value_slot(format->place)];
                const std::vector<Node*> nodes = nodes_at(descent.formats(), candidate, format->place);
                for (Node* node : nodes) {
                    const Wide offset = nodes.size() == 1 ? values / 2 : node->number.integer() % values;
                    node->number = span.clamp(span.clamp(0) + offset);
                }
            }
            if (descent.offer(std::move(candidate))) break;
        }
    }
}

void shrink_sizes(Descent& descent) {
    const std::vector<Axis> axes = axes_of(descent.domain());
    for (const Axis& axis : axes) shorten(descent, axis, Input(descent.best()));
    for (const Axis& axis : axes) {
        if (descent.is_hasty) shorten_at_extremes(descent, axis);
        thin_out(descent, axis);
        if (descent.is_hasty) shorten_at_extremes(descent, axis);
    }
    for (const Axis& axis : axes) {
        for (const Place place : axis.rows) {
            const std::size_t count = descent.nodes(place).size();
            for (std::size_t at = 0; count > 1 && count <= most_items_singly && at < count; ++at)
                thin_out(descent, {.rows = {place}, .only = at});
        }
    }
}

}  // namespace tckit::shrink

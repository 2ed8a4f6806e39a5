// The moves that remove items and characters.
#include <algorithm>

#include "hunt/shrink/axis.h"
#include "hunt/shrink/descent.h"

namespace tckit::shrink {
namespace {

constexpr std::size_t most_items_raised = 100;
constexpr Wide widest_gap = 8;  // between legal sizes

// The shortest beginning that fails: all that a slowdown needs.
void shorten(Descent& descent, const Axis& axis, const Input& start) {
    const Formats& formats = descent.formats();
    const std::size_t size = axis.size_in(formats, start);
    descent.lower(size, 0, [&](Wide wish) {
        // Not every size is legal: it may have to be even, or large enough for the one 'K'.
        for (auto kept = static_cast<std::size_t>(wish); kept < size && kept < wish + widest_gap; ++kept) {
            if (axis.size_in(formats, descent.best()) <= kept) return true;
            Input candidate = cut(formats, axis, start, kept, size);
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
        return descent.offer(cut(descent.formats(), axis, descent.best(), first, last)) && size() < before;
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

// Strings and inner lists that need not be as long as each other.
void thin_out_singly(Descent& descent, const Format& format) {
    const std::size_t count = descent.values_at(format.place).size();
    for (std::size_t at = 0; count > 1 && count <= most_items_singly && at < count; ++at) {
        const auto size = [&] {
            const std::vector<Node> nodes = descent.values_at(format.place);
            return at >= nodes.size()   ? 0
                   : format.has_items() ? nodes[at].items.size()
                                        : nodes[at].text.size();
        };
        descent.in_pieces(size, [&](std::size_t first, std::size_t last) {
            const std::size_t before = size();
            if (last > before) return false;
            return descent.offer(descent.changed(format.place, [&](const std::vector<Node*>& nodes) {
                std::vector<Node>& items = nodes[at]->items;
                if (format.has_items())
                    items.erase(items.begin() + static_cast<std::ptrdiff_t>(first),
                                items.begin() + static_cast<std::ptrdiff_t>(last));
                if (!format.has_items()) nodes[at]->text.erase(first, last - first);
            })) && size() < before;
        });
    }
}

}  // namespace

void shrink_sizes(Descent& descent) {
    const std::vector<Axis> axes = axes_of(descent.domain());
    for (const Axis& axis : axes) shorten(descent, axis, Input(descent.best()));
    for (const Axis& axis : axes) {
        if (descent.is_hasty) shorten_at_extremes(descent, axis);
        thin_out(descent, axis);
        if (descent.is_hasty) shorten_at_extremes(descent, axis);
    }
    for (const Format* format : formats_by_place(descent.formats())) {
        if (format->has_items() || format->kind == Format::Kind::Text) thin_out_singly(descent, *format);
    }
}

}  // namespace tckit::shrink

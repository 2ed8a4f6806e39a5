#include "rules/tree.h"

#include <algorithm>

#include "rules/partition.h"

namespace tckit::rules {
namespace {

enum class TreeShape : std::uint8_t { Path, Star, Binary, Deep, Any };
constexpr TreeShape tree_shapes[] = {TreeShape::Path, TreeShape::Star, TreeShape::Binary,
                                     TreeShape::Deep, TreeShape::Any,  TreeShape::Any};

std::size_t draw_parent(Random& random, TreeShape shape, std::size_t child) {
    switch (shape) {
        case TreeShape::Path: return child - 1;
        case TreeShape::Star: return 0;
        case TreeShape::Binary: return (child - 1) / 2;
        case TreeShape::Deep: return child - 1 - random.below(std::min<std::size_t>(child, 3));
        default: return random.below(child);
    }
}

}  // namespace

std::optional<std::size_t> edge_outside_tree(const Value::Integers& from, const Value::Integers& to) {
    const std::size_t edges = std::min(from.size(), to.size());
    Wide least = INT64_MAX;
    for (std::size_t edge = 0; edge < edges; ++edge) least = std::min<Wide>({least, from[edge], to[edge]});
    Partition parts(edges + 1);
    for (std::size_t edge = 0; edge < edges; ++edge) {
        if (std::max(from[edge], to[edge]) - least > static_cast<Wide>(edges)) return edge;
        if (!parts.join(static_cast<std::size_t>(from[edge] - least),
                        static_cast<std::size_t>(to[edge] - least)))
            return edge;
    }
    return std::nullopt;
}

void mend_tree(Value::Integers& from, Value::Integers& to, std::int64_t least) {
    if (from.size() != to.size()) return;
    const Span vertices = {0, static_cast<Wide>(from.size())};
    Partition parts(from.size() + 1);
    for (std::size_t edge = 0; edge < from.size(); ++edge) {
        const auto a = static_cast<std::size_t>(vertices.clamp(Wide{from[edge]} - least));
        auto b = static_cast<std::size_t>(vertices.clamp(Wide{to[edge]} - least));
        while (!parts.join(a, b)) b = (b + 1) % (from.size() + 1);
        from[edge] = static_cast<std::int64_t>(Wide{least} + a);
        to[edge] = static_cast<std::int64_t>(Wide{least} + b);
    }
}

void draw_tree(Random& random, std::vector<Wide>& from, std::vector<Wide>& to, Wide least) {
    const TreeShape shape = random.among(tree_shapes);
    const bool is_scrambled = !random.one_in(4);
    std::vector<std::size_t> labels;
    for (std::size_t vertex = 0; vertex <= from.size(); ++vertex) labels.push_back(vertex);
    std::vector<std::size_t> children(labels.begin() + 1, labels.end());
    if (is_scrambled) {
        random.shuffle(labels);
        random.shuffle(children);
    }
    for (std::size_t edge = 0; edge < from.size() && edge < to.size(); ++edge) {
        from[edge] = least + labels[draw_parent(random, shape, children[edge])];
        to[edge] = least + labels[children[edge]];
        if (is_scrambled && random.one_in(2)) std::swap(from[edge], to[edge]);
    }
}

}  // namespace tckit::rules

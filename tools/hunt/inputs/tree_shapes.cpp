// Which binary trees to wish for. A shape gives a node its depth, by its position from the left.
#include <bit>

#include "hunt/inputs/draw.h"

namespace tckit::inputs {
namespace {

using Depth = std::size_t (*)(std::size_t at, std::size_t count, Random& random);

// The nodes of the last level are the first few at even positions.
std::size_t complete_depth(std::size_t at, std::size_t count, Random&) {
    const std::size_t last_level = count - (std::bit_floor(count) - 1);
    const std::size_t in_perfect_tree = at < 2 * last_level ? at + 1 : 2 * (at + 1 - last_level);
    return static_cast<std::size_t>(64 - std::countr_zero(in_perfect_tree));
}

std::size_t zigzag_depth(std::size_t at, std::size_t count, Random&) {
    return std::min(2 * at, 2 * (count - 1 - at) + 1);
}

std::size_t random_depth(std::size_t, std::size_t, Random& random) {
    return random.below(1U << 30);
}

constexpr Depth tree_shapes[] = {
    random_depth,
    random_depth,
    random_depth,
    complete_depth,
    zigzag_depth,
    [](std::size_t, std::size_t, Random&) { return std::size_t{0}; },                         // balanced
    [](std::size_t at, std::size_t, Random&) { return at; },                                  // a path
    [](std::size_t at, std::size_t count, Random&) { return at % 2 == 1 ? at : count; },      // a comb
    [](std::size_t at, std::size_t count, Random&) { return std::max(at, count - 1 - at); },  // two legs
    [](std::size_t at, std::size_t, Random& random) { return at + random.below(8); },  // deep, with twigs
};

}  // namespace

void draw_depths(Random& random, std::vector<Node>& nodes) {
    const Depth depth = random.among(tree_shapes);
    const bool is_mirrored = depth != complete_depth && random.one_in(2);
    for (std::size_t at = 0; at < nodes.size(); ++at)
        nodes[is_mirrored ? nodes.size() - 1 - at : at].depth =
            static_cast<std::uint32_t>(depth(at, nodes.size(), random));
}

}  // namespace tckit::inputs

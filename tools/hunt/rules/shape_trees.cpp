// The shapes of a binary tree, and two traversals of one.
//
// Both go from the root down, and at each node only choose how many of the nodes below it go to the left.
#include <algorithm>
#include <bit>
#include <unordered_map>

#include "hunt/rules/binary_tree.h"
#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

// The nearest to the wish that the shape allows, or -1. `levels` are left for the `size` nodes.
using LeftSide = Wide (*)(Wide wish, Wide size, Wide levels);

Wide nodes_in_levels(Wide levels) {
    return (Wide{1} << Span{0, 64}.clamp(levels)) - 1;
}

Wide left_of_complete(Wide, Wide size, Wide) {
    const Wide half = std::bit_floor(static_cast<std::size_t>(size)) / 2;  // of the last level's places
    return half == 0 ? 0 : std::min(2 * half - 1, size - half);
}

Wide left_of_full(Wide wish, Wide size, Wide) {
    return size % 2 == 0 ? -1 : size == 1 ? 0 : std::min(wish | 1, size - 2);
}

Wide left_of_shallow(Wide wish, Wide size, Wide levels) {
    const Wide room = nodes_in_levels(levels - 1);
    return size > nodes_in_levels(levels) ? -1 : Span{size - 1 - room, room}.clamp(wish);
}

struct Layout {
    std::vector<Wide> depths;  // none if there is no such tree
    bool is_as_given = true;
};

// The rows are the nodes' depths, from left to right.
Layout laid_out(const Figure& figure, LeftSide left_side) {
    struct Subtree {
        Wide first, size, depth;
        std::size_t wish;  // for its root
    };
    const Branching given(mapped(figure.rows, [](const Row& row) {
        return Node{.depth = static_cast<std::uint32_t>(row[0].number.integer())};
    }));
    Layout layout{std::vector<Wide>(figure.rows.size())};
    for (std::vector<Subtree> waiting = {{0, figure.rows.size(), 0, given.root}}; !waiting.empty();) {
        const auto [first, size, depth, wish] = waiting.back();
        waiting.pop_back();
        if (size == 0) continue;
        const Wide wished = wish == Branching::none ? size / 2 : Span{0, size - 1}.clamp(wish - first);
        const Wide left = left_side(wished, size, figure.labels.high - depth);
        if (left < 0) return {{}, false};
        layout.is_as_given &= first + left == wish;
        const auto root = static_cast<std::size_t>(first + left);
        const std::size_t model = wish == Branching::none ? root : wish;
        layout.depths[root] = depth;
        waiting.push_back({first, left, depth + 1, given.left[model]});
        waiting.push_back({first + left + 1, size - 1 - left, depth + 1, given.right[model]});
    }
    return layout;
}

template <LeftSide left_side>
Blame layout_fault(const Figure& figure) {
    return laid_out(figure, left_side).is_as_given ? std::nullopt : blaming();
}

template <LeftSide left_side>
void rehang(Figure& figure, Supplies&) {
    const std::vector<Wide> depths = laid_out(figure, left_side).depths;
    for (std::size_t at = 0; at < depths.size(); ++at) figure.rows[at][0].number = depths[at];
}

// The second column, for the tree whose preorder is the first. `left_of` is given a subtree's first row in
// each column, and its size. Without the inorder, an only child counts as a left one.
template <bool is_inorder, class LeftOf>
std::vector<Point> with_second_order(std::vector<Point> rows, const LeftOf& left_of) {
    struct Subtree {
        std::size_t root, start, size;
    };
    for (std::vector<Subtree> waiting = {{0, 0, rows.size()}}; !waiting.empty();) {
        const auto [root, start, size] = waiting.back();
        waiting.pop_back();
        if (size == 0) continue;
        const auto left = static_cast<std::size_t>(
            size == 1 ? 0 : Span{is_inorder ? 0 : 1, size - 1}.clamp(left_of(root, start, size)));
        rows[start + (is_inorder ? left : size - 1)].second = rows[root].first;
        waiting.push_back({root + 1, start, left});
        waiting.push_back({root + 1 + left, start + left + (is_inorder ? 1 : 0), size - 1 - left});
    }
    return rows;
}

template <bool is_inorder>
std::vector<Point> nearest_traversals(const std::vector<Point>& rows) {
    std::unordered_map<Wide, Wide, WideHash> second_at(rows.size());
    for (std::size_t at = 0; at < rows.size(); ++at) second_at[rows[at].second] = at;
    return with_second_order<is_inorder>(rows, [&](std::size_t root, std::size_t start, std::size_t) {
        return (is_inorder ? second_at[rows[root].first] : second_at[rows[root + 1].first] + 1) - start;
    });
}

// A postorder, read backwards, is the preorder of the tree's mirror image.
enum class Orders : std::uint8_t { PreAndIn, PostAndIn, PreAndPost };

template <Orders orders>
std::vector<Point> turned(std::vector<Point> rows) {
    if (orders == Orders::PostAndIn) std::reverse(rows.begin(), rows.end());
    return rows;
}

template <Orders orders>
Blame traversal_fault(const Figure& figure) {
    const std::vector<Point> rows = turned<orders>(figure.points());
    return nearest_traversals<orders != Orders::PreAndPost>(rows) == rows ? std::nullopt : blaming();
}

template <Orders orders>
void mend_traversals(Figure& figure, Supplies&) {
    figure.set_points(
        turned<orders>(nearest_traversals<orders != Orders::PreAndPost>(turned<orders>(figure.points()))));
}

// Paths to either side, zigzags, balanced trees and random ones.
template <Orders orders>
void make_traversals(Figure& figure, Supplies& supplies) {
    const std::size_t style = supplies.random.below(8);
    const auto left_of = [&](std::size_t root, std::size_t, std::size_t size) -> Wide {
        if (style < 3) return style == 0 || (style == 1 && root % 2 == 0) ? 0 : size;
        return style == 3 ? size / 2 : supplies.random.below(size);
    };
    figure.set_points(turned<orders>(
        with_second_order<orders != Orders::PreAndPost>(turned<orders>(figure.points()), left_of)));
}

template <Orders orders>
constexpr Shape traversals(std::string_view name, std::string_view words) {
    return {name, words, traversal_fault<orders>, mend_traversals<orders>, make_traversals<orders>};
}

}  // namespace

const Shape complete_tree = {"complete", "make a complete tree", layout_fault<left_of_complete>,
                             rehang<left_of_complete>};
const Shape full_tree = {"full", "make a tree in which no node has just one child",
                         layout_fault<left_of_full>, rehang<left_of_full>};
const Shape shallow_tree = {"shallow", "make a tree of % to % levels", layout_fault<left_of_shallow>,
                            rehang<left_of_shallow>};
const Shape pre_and_inorder =
    traversals<Orders::PreAndIn>("pre-in", "are the preorder and inorder of one tree");
const Shape post_and_inorder =
    traversals<Orders::PostAndIn>("post-in", "are the postorder and inorder of one tree");
const Shape pre_and_postorder =
    traversals<Orders::PreAndPost>("pre-post", "are the preorder and postorder of one tree");

}  // namespace tckit::rules

#include "hunt/rules/binary_tree.h"

namespace tckit::rules {

Branching::Branching(const std::vector<Node>& nodes) : left(nodes.size(), none), right(nodes.size(), none) {
    // Among equal depths, the position with the most factors of two comes first, like a mark on a ruler.
    const auto is_above = [&](std::size_t a, std::size_t b) {
        return nodes[a].depth != nodes[b].depth ? nodes[a].depth < nodes[b].depth
                                                : ((a + 1) & ~a) > ((b + 1) & ~b);
    };
    std::vector<std::size_t> spine;  // from the root down the right side
    for (std::size_t at = 0; at < nodes.size(); ++at) {
        for (; !spine.empty() && is_above(at, spine.back()); spine.pop_back()) left[at] = spine.back();
        (spine.empty() ? root : right[spine.back()]) = at;
        spine.push_back(at);
    }
}

}  // namespace tckit::rules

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

std::vector<std::size_t> Branching::by_level() const {
    std::vector<std::size_t> order = {root};
    for (std::size_t next = 0; next < order.size(); ++next) {
        if (const std::size_t at = order[next]; at != none) order.insert(order.end(), {left[at], right[at]});
    }
    while (!order.empty() && order.back() == none) order.pop_back();
    return order;
}

Node tree_from(const Value::Integers& levels) {
    // The children of the kth node that is there stand at 2k + 1 and 2k + 2.
    std::vector<std::size_t> first_child(levels.size());
    for (std::size_t at = 0, next = 1; at < levels.size(); next += levels[at++] == no_node ? 0 : 2)
        first_child[at] = next;
    Node nodes;
    std::vector<std::pair<std::size_t, std::uint32_t>> waiting;  // with their depths
    const auto go_left_from = [&](std::size_t at, std::uint32_t depth) {
        for (; at < levels.size() && levels[at] != no_node; at = first_child[at])
            waiting.emplace_back(at, depth++);
    };
    go_left_from(0, 0);
    while (!waiting.empty()) {
        const auto [at, depth] = waiting.back();
        waiting.pop_back();
        nodes.items.push_back({.number = levels[at], .depth = depth, .is_number = true});
        go_left_from(first_child[at] + 1, depth + 1);
    }
    return nodes;
}

Value::Integers levels_of(const Node& nodes) {
    Value::Integers levels;
    for (const std::size_t at : Branching(nodes.items).by_level()) {
        levels.push_back(at == Branching::none ? no_node
                                               : static_cast<std::int64_t>(nodes.items[at].number.integer()));
    }
    return levels;
}

}  // namespace tckit::rules

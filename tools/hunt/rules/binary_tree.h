// A binary tree as a plain array of its nodes from left to right, each with a depth.
//
// The node of the least depth is the root, and so on in each half. So every such array is a tree: one may
// drop, add or change any item. A search tree is an array with rising values. Only the order of the depths
// counts: random ones give a random shape, sorted ones a path, and equal ones a balanced tree.
#pragma once

#include "hunt/rules/format.h"

namespace tckit::rules {

// How the nodes hang together, by their positions in the array.
struct Branching {
    static constexpr std::size_t none = SIZE_MAX;

    explicit Branching(const std::vector<Node>& nodes);

    std::size_t root = none;
    std::vector<std::size_t> left, right;
};

}  // namespace tckit::rules

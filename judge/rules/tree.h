// Trees given as two arrays of ends. N - 1 edges must join N vertices with consecutive numbers.
#pragma once

#include <optional>
#include <vector>

#include "problem/value.h"
#include "rules/random.h"

namespace tckit::rules {

// The first edge that closes a cycle or leaves those numbers.
std::optional<std::size_t> edge_outside_tree(const Value::Integers& from, const Value::Integers& to);

// Moves the ends that stand in the way of a tree on the numbers from `least`.
void mend_tree(Value::Integers& from, Value::Integers& to, std::int64_t least);

// Overwrites both with a path, a star, a binary tree or a random one, on the numbers from `least`.
void draw_tree(Random& random, std::vector<Wide>& from, std::vector<Wide>& to, Wide least);

}  // namespace tckit::rules

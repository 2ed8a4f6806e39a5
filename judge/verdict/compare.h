// The comparison: exact, but for doubles.
#pragma once

#include <optional>

#include "problem/problem.h"

namespace tckit {

// The statement's, else its site's.
double tolerance_of(const Problem& problem);

// Within the tolerance, absolute or relative. NaN matches only NaN, and an infinity only itself.
bool doubles_match(double expected, double received, double tolerance);

bool items_match(const Value& expected, const Value& received, std::size_t index, double tolerance);

// The first index at which they differ or one of them ends. Nothing if they match.
std::optional<std::size_t> first_difference(const Value& expected, const Value& received, double tolerance);

// The offset of the first byte that differs, or at which one of them ends.
std::size_t first_difference(const std::string& expected, const std::string& received);

// Short enough to stand in a cause.
std::string abridged(std::string literal);

struct Difference {
    // An index for each level, outermost first, down to the item that differs or that only one of them has.
    // A scalar's is 0, and a node's is its place in the level order. Empty where order is free.
    std::vector<std::size_t> path;

    std::string words;  // where and by how much; "" if the two values say it all
};

// Nothing if they match. `any_order` frees the outermost order of an array.
std::optional<Difference> difference_between(const Value& expected, const Value& received, double tolerance,
                                             bool any_order = false, const Site& site = topcoder);

}  // namespace tckit

// The comparison: exact, but for doubles.
#pragma once

#include <optional>

#include "problem/problem.h"

namespace tckit {

// The error that a double may have. By default, none.
struct Tolerance {
    double size = 0;
    bool may_be_relative = true;
    double printed_to = 0;  // an expected value that is a multiple of this may have been rounded
};

// The statement's, else its site's.
Tolerance tolerance_of(const Problem& problem);

// NaN matches only NaN, and an infinity only itself.
bool doubles_match(double expected, double received, const Tolerance& tolerance);

bool items_match(const Value& expected, const Value& received, std::size_t index, const Tolerance& tolerance);

// The first index at which they differ or one of them ends. Nothing if they match.
std::optional<std::size_t> first_difference(const Value& expected, const Value& received,
                                            const Tolerance& tolerance);

// The offset of the first byte that differs, or at which one of them ends.
std::size_t first_difference(const std::string& expected, const std::string& received);

// An item of this many bytes is short enough to stand in a cause.
constexpr std::size_t item_width = 60;

struct Difference {
    // An index for each level, outermost first, down to the item that differs or that only one of them has.
    // A scalar's is 0, and a node's is its place in the level order. Empty where order is free.
    std::vector<std::size_t> path;

    std::string words;  // where and by how much; "" if the two values say it all

    bool is_only_order = false;  // and the statement does not settle whether that is free
};

// Nothing if they match.
std::optional<Difference> difference_between(const Value& expected, const Value& received,
                                             const Tolerance& tolerance, AnyOrder any_order = {},
                                             const Site& site = topcoder);

}  // namespace tckit

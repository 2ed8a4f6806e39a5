// TopCoder's comparison: exact, but for doubles.
#pragma once

#include <optional>

#include "problem/value.h"

namespace tckit {

constexpr double default_tolerance = 1e-9;

// Within the tolerance, absolute or relative. NaN matches only NaN, and an infinity only itself.
bool doubles_match(double expected, double received, double tolerance);

bool items_match(const Value& expected, const Value& received, std::size_t index, double tolerance);

// The first index at which they differ or one of them ends. Nothing if they match.
std::optional<std::size_t> first_difference(const Value& expected, const Value& received, double tolerance);

// The offset of the first byte that differs, or at which one of them ends.
std::size_t first_difference(const std::string& expected, const std::string& received);

// Where and by how much they differ at that index, in words. "" if the two values say it all.
std::string describe_difference(const Value& expected, const Value& received, std::size_t index,
                                double tolerance);

}  // namespace tckit

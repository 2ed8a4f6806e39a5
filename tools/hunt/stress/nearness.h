// How far an input strays from the cases that are known to be legal.
#pragma once

#include "problem/problem.h"

namespace tckit::stress {

// The fewest numbers and characters to add, drop, change or swap, to turn the input into one of the cases.
// Where that is too much work to find, the larger of their sizes stands for it.
std::size_t distance_from(const std::vector<Case>& known, const Arguments& args);

}  // namespace tckit::stress

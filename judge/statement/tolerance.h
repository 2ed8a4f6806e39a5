#pragma once

#include <optional>

#include "problem/problem.h"

namespace tckit {

// "Your answer must have an absolute or relative error of at most 1e-6." Only for results of doubles.
std::optional<double> tolerance_in_prose(const Problem& problem);

}  // namespace tckit

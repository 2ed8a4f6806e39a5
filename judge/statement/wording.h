// What a statement says only in its prose. These look at words alone, so line breaks make no difference.
#pragma once

#include <optional>

#include "problem/problem.h"

namespace tckit {

// "This problem has a non-standard time limit: 3 seconds."
StatedLimits limits_in_prose(const Problem& problem);

// "Your answer must have an absolute or relative error of at most 1e-6." Only for results of doubles.
std::optional<double> tolerance_in_prose(const Problem& problem);

// "If there are several solutions, you may return any of them."
bool allows_several_answers(const Problem& problem);

}  // namespace tckit

#pragma once

#include <string_view>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

// The rows "Time limit (s): 2.000" and the like, which override the limits given. Throws Error at a bad one.
StatedLimits read_limits(const Document& document, std::string_view section, StatedLimits limits);

}  // namespace tckit

#pragma once

#include "problem/problem.h"
#include "process/case_runner.h"

namespace tckit {

// The user's flags, else the statement's, else TopCoder's defaults. Sanitizers get more of each,
// except where a flag is given.
Limits limits_for(const StatedLimits& stated, const StatedLimits& flags, bool sanitized);

// For a checker, a filter or a generator, which need only be stopped if they run away.
Limits helper_limits(const Limits& solution);

}  // namespace tckit

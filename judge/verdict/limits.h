#pragma once

#include "problem/problem.h"
#include "program/language.h"

namespace tckit {

Limits under_sanitizers(const Limits& usual);

// The user's flags, else the statement's, else the site's defaults for that language. Sanitizers get more of
// each, except where a flag is given.
Limits limits_for(const Problem& problem, const Language& language, const StatedLimits& flags = {},
                  bool sanitized = false);

// For a checker, a filter or a generator, which need only be stopped if they run away.
Limits helper_limits(const Limits& solution);

}  // namespace tckit

#pragma once

#include <string>

#include "problem/problem.h"

namespace tckit {

// The statement as plain text for a terminal. It reads back with the same signature, limits, tolerance,
// several_answers, constraints and example values; sooner than break that, this throws Error.
std::string tidy_statement(const Problem& problem);

}  // namespace tckit

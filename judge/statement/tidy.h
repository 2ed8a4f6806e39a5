#pragma once

#include <string>

#include "problem/problem.h"

namespace tckit {

// The statement as plain text for a terminal. For any problem that read_statement returned, it reads
// back with the same signature, limits, tolerance, several_answers, constraints and example values.
std::string tidy_statement(const Problem& problem);

}  // namespace tckit

#pragma once

#include "problem/problem.h"

namespace tckit {

// All of standard input. `prompt` is shown if that is a terminal.
std::string typed_or_piped(const std::string& prompt);

// From a file, or from standard input for "-".
Problem statement_from(const std::string& path);

}  // namespace tckit

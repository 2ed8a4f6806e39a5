#pragma once

#include <string_view>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

// Adds the examples in `section` to the problem, whose signature is known, and any warnings about them.
// Throws Error at a damaged example.
void read_examples(const Document& document, std::string_view section, Problem& problem);

}  // namespace tckit

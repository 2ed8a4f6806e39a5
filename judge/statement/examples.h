#pragma once

#include <string_view>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

// How a tidy statement starts the line that stands for an unread test.
constexpr std::string_view unread_test_label = "Unread test: ";

// Adds the examples in `section` to the problem, whose signature is known, and any warnings about them.
// Throws Error at a damaged example, unless it is one of a page's system tests: that is an unread test.
void read_examples(const Document& document, std::string_view section, Problem& problem);

}  // namespace tckit

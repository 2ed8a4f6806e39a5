#pragma once

#include "problem/problem.h"
#include "statement/leetcode_page.h"

namespace tckit {

// Sets the signature that the examples show among the class's methods, and the examples as read by it.
// The problem has its prose. Throws Error if no method fits, or the problem is of a kind that is not judged.
void fit_examples(const Document& document, const Page& page, const Declared& declared, Problem& problem);

}  // namespace tckit

#pragma once

#include "problem/problem.h"

namespace tckit {

// The same method with the same types, whatever its parameters are called.
bool takes_same_cases(const Signature& a, const Signature& b);

// The same words, in any layout.
bool has_same_story(const Problem& a, const Problem& b);

// Whether two statements are copies of one, perhaps with more tests or fewer. A class and a signature do not
// settle that: some were used twice.
bool is_same_problem(const Problem& a, const Problem& b);

}  // namespace tckit

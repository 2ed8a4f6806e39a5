#pragma once

#include "problem/problem.h"

namespace tckit {

// Sets what the prose says of the input and of the result: promises, any_order, several_answers and
// random_results. The problem has its signature and examples.
void read_story(Problem& problem);

}  // namespace tckit

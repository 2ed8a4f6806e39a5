// What the prose says of the result: which answers are right besides an example's own.
#pragma once

#include <string_view>

#include "problem/problem.h"

namespace tckit {

// Sets the tolerance, any_order, several_answers and random_results. The problem has its prose, its signature
// and its examples.
void read_answers(Problem& problem);

// As its result, or that of some call.
bool returns_doubles(const Problem& problem);

// ---- Its steps

// "Your answer must have an absolute or relative error of at most 1e-6."
void read_tolerance(Problem& problem);

// "You may return the answer in any order."
void read_order(Problem& problem);

// "[2, 1] is also a valid answer."
bool offers_another_answer(std::string_view sentence);

}  // namespace tckit

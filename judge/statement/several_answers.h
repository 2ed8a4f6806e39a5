#pragma once

#include "problem/problem.h"

namespace tckit {

// "If there are several solutions, you may return any of them."
bool allows_several_answers(const Problem& problem);

}  // namespace tckit

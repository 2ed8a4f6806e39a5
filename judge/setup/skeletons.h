// `new --reference CLASS` and its like: a problem's own code, begun with the right signature.
#pragma once

#include "cli/command.h"
#include "program/language.h"
#include "workspace/problem_folder.h"

namespace tckit {

bool asks_for_skeletons(const CommandLine& line);

// `wished` is null for the solution's language, or else one that can write such code.
int write_skeletons(const CommandLine& line, const Language* wished);

// For a checker, a filter or a generator: the solution's, if that can write one. A design problem's calls mix
// types, which only Python's lists can hold.
const Language& helper_language(const ProblemFolder& folder);

}  // namespace tckit

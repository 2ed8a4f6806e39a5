// `new --reference CLASS` and its like: a problem's own code, begun with the right signature.
#pragma once

#include "cli/command.h"
#include "program/language.h"

namespace tckit {

bool asks_for_skeletons(const CommandLine& line);
int write_skeletons(const CommandLine& line, const Language& wished);

// For a checker, a filter or a generator. A design problem's calls mix types, which only Python's lists can
// hold.
const Language& helper_language(const Signature& signature, const Language& wished);

}  // namespace tckit

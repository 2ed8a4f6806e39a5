// `new --reference CLASS` and its like: a problem's own code, begun with the right signature.
#pragma once

#include "cli/command.h"
#include "program/language.h"

namespace tckit {

bool asks_for_skeletons(const CommandLine& line);

// `wished` is null for the solution's language, or else one that can write such code.
int write_skeletons(const CommandLine& line, const Language* wished);

}  // namespace tckit

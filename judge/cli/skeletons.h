// `new --reference CLASS` and its like: a problem's own code, begun with the right signature.
#pragma once

#include "cli/command.h"
#include "program/language.h"

namespace tckit {

bool asks_for_skeletons(const CommandLine& line);
int write_skeletons(const CommandLine& line, const Language& language);

}  // namespace tckit

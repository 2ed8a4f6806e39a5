#pragma once

#include "cli/command.h"

namespace tckit {

// Calls `run` in a process of its own, now and whenever a file of the chosen problems changes. A run
// that is still going then is dropped. Only an interrupt ends it.
[[noreturn]] void watch(const CommandLine& line, const std::function<int()>& run);

}  // namespace tckit

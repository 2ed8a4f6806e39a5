// The flags of `check` that have a file of their own: --compare, --gdb and --watch.
#pragma once

#include "cli/command.h"
#include "verdict/trial.h"

namespace tckit {

// Each case that has no expected value gets the reference's answer, or a warning. If the reference is
// missing, does not compile or answers none, that is the trial's `error`.
void expect_as_reference_does(Trial& trial, Builder& builder, std::size_t workers);

// Starts gdb or lldb on the one case that is left in the trials, stopped at the top of the method.
int open_in_debugger(const std::vector<Trial>& trials, bool legacy);

// Calls `run` in a process of its own, now and whenever a file of the chosen problems changes. A run
// that is still going then is dropped. Only an interrupt ends it.
[[noreturn]] void watch(const CommandLine& line, const std::function<int()>& run);

}  // namespace tckit

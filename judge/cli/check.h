// The steps of `check`, and the flags that have a file of their own: --compare, --gdb and --watch.
#pragma once

#include "cli/command.h"
#include "verdict/trial.h"
#include "workspace/selection.h"

namespace tckit {

// What the operands name. Throws Error if that is no solution.
Selection selection_to_check(const CommandLine& line);

// Takes its problems, and prepares them with the cases that the flags pick.
std::vector<Trial> chosen_trials(Selection& selection, const CommandLine& line);

// Once they are judged, moves those that are not started to the files that were passed over.
void pass_over_unstarted(std::vector<Trial>& trials, Selection& selection);

// Refuses flags that do not go together. Then it calls `once`, and with --watch again at each save.
int once_or_watching(const CommandLine& line, int (*once)(const CommandLine&));

// Each case that has no expected value gets the reference's answer, or a warning. If the reference is
// missing, does not compile or answers none, that is the trial's `error`.
void expect_as_reference_does(Trial& trial, Builder& builder, std::size_t workers);

// Starts gdb or lldb on the one case that is left in the trials, stopped at the top of the method.
int open_in_debugger(const std::vector<Trial>& trials, bool legacy);

// Calls `run` in a process of its own, now and whenever a file of the chosen problems changes. A run
// that is still going then is dropped. Only an interrupt ends it.
[[noreturn]] void watch(const CommandLine& line, const std::function<int()>& run);

}  // namespace tckit

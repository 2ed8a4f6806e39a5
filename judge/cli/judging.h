// The steps before a run that check, pack and stress have in common.
#pragma once

#include "cli/command.h"
#include "report/trial_report.h"

namespace tckit {

// Throws Error, saying what to do, if there is no solution.
Source solution_source(const ProblemFolder& folder);

// The same problem, with any --reference as its reference. Throws Error if that file is missing.
ProblemFolder with_reference(ProblemFolder folder, const CommandLine& line);

// Those of the flags, else the statement's. Warns, once, of a flag that means nothing to its language.
Limits limits_under(const CommandLine& line, const Trial& trial);

// The problem's cases and solution under the limits that the flags give. With --input, that
// is the only case. What goes wrong is its `error`.
Trial prepared_trial(ProblemFolder folder, const CommandLine& line);

// Leaves out, with a note, each doubtful case that the constraints or the filter now refuse. Its file stays.
void skip_refused_doubts(ProblemFolder& folder);

// About the first few of the user's cases that break a constraint.
void warn_of_violations(const ProblemFolder& folder);

ReportOptions report_options(const CommandLine& line, int fd);

}  // namespace tckit

// The steps of judging that the commands have in common.
#pragma once

#include "cli/command.h"
#include "report/trial_report.h"

namespace tckit {

// Throws Error, saying what to do, if there is no solution.
Source solution_source(const ProblemFolder& folder);

// The same problem, with any --reference as its reference. Throws Error if that file is missing.
ProblemFolder with_reference(ProblemFolder folder, const CommandLine& line);

// A problem that has no reference takes the first of the library's runnable solutions that this machine can
// build and that is right on the examples. Returns a warning for each that was passed over.
std::vector<std::string> borrow_reference(Trial& trial, Builder& builder);

// Those of the flags, else the statement's. Warns, once, of a flag that means nothing to its language.
Limits limits_under(const CommandLine& line, const Trial& trial);

// The problem's cases and solution under the limits that the flags give. With --input, that
// is the only case. What goes wrong is its `error`.
Trial prepared_trial(ProblemFolder folder, const CommandLine& line);

// A doubtful case that the filter allows is doubtful no more. One that the filter or the constraints refuse
// may be left out, with a note. Its file stays.
void settle_doubts(ProblemFolder& folder, bool skips_refused);

// About the first few of the user's cases that break a constraint.
void warn_of_violations(const ProblemFolder& folder);

// Judges prepared trials as their site would: the text to submit, alone and with the site's flags; then, if
// that passes and the site has them, under sanitizers. A trial that fails only there becomes that run.
// `on_finished` is called once all are done.
void run_as_submitted(std::vector<Trial>& trials, const CommandLine& line, TrialOptions options);

// Why the site would refuse a trial that was run so, and has no error; or "". Its cases may all have passed.
std::string objection_to(const Trial& trial);

// Being unable to judge outranks a failure, which outranks being unsure.
int exit_code_for(const std::vector<Trial>& trials);

ReportOptions report_options(const CommandLine& line, int fd);

}  // namespace tckit

// The judging loop: every case of every problem, on all cores, reported in order.
#pragma once

#include <functional>

#include "verdict/judge.h"

namespace tckit {

struct Trial {
    ProblemFolder folder;
    Source source;
    Limits limits;
    std::string error = {};  // why it could not be judged, before or during the run

    Build build = {};
    std::vector<CaseResult> results =
        {};  // if it compiled, one for each case; fail_fast ends it at a failure

    // How many cases fail_fast left out. They are the last of the folder's.
    std::size_t not_run() const { return results.empty() ? 0 : folder.cases.size() - results.size(); }

    // The cases that failed; if none did, those that are UNSURE.
    std::vector<std::size_t> suspects() const;

    // CE, else that of the first suspect, else AC, or RAN if no case has an expected value.
    Verdict verdict() const;
    std::size_t count(Verdict verdict) const;
};

struct TrialOptions {
    std::size_t workers = 1;
    bool keep_passing_output = false;

    // These are called by one thread at a time.
    std::function<void(const std::string& status)> on_progress = [](const std::string&) {};
    std::function<void(const Trial&)> on_finished = [](const Trial&) {};

    bool fail_fast = false;       // each solution stops at its first failing case
    bool places_crashes = false;  // each solution's first crash that names no line is run under sanitizers

    // When a trial's third case has timed out and more are to come.
    std::function<void(const Trial&)> on_slow = [](const Trial&) {};
};

// Judges those that have no error yet. One problem's Error becomes its `error`, and the rest go on.
void run_trials(std::vector<Trial>& trials, Builder& builder, const TrialOptions& options);

}  // namespace tckit

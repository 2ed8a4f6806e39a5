// What `tckit check` shows for a problem.
#pragma once

#include <functional>

#include "report/terminal.h"
#include "verdict/trial.h"

namespace tckit {

struct ReportOptions {
    Style style{false};
    bool every_line = false;  // folds nothing
    bool in_full = false;     // details every case, and shortens nothing
    bool legacy = false;

    // The command that reruns a case.
    std::function<std::string(const Trial&, const Case&)> rerun;
};

// It was judged on every test that there is, and passed each.
bool is_clean_pass(const Trial& trial);

// A line a case, the first few failures at length, and a summary line. For a trial without an error.
std::string trial_report(const Trial& trial, const ReportOptions& options);

std::string summary_line(const Trial& trial, const ReportOptions& options);

// "3 of 5 passed (2 WA)"
std::string score_of(const Trial& trial, const ReportOptions& options);

// "67 AC, 100 WA"
std::string tally_of(const std::vector<Verdict>& verdicts, const Style& style);

// "6, expected 9", in a few words. Empty if nothing was returned.
std::string value_column(const Case& one, const CaseResult& result, const Site& site);

// The compiler's first few warnings, and a note if a `main` was ignored.
std::string build_remarks(const Build& build);

std::string compile_failure(const std::string& class_name, const Build& build, const Style& style);

}  // namespace tckit

// What `tckit check` shows for many solutions: a line each, and totals.
#pragma once

#include "report/trial_report.h"
#include "workspace/workspace.h"

namespace tckit {

constexpr const char* statement_advice =
    "A statement is found in a collection that --statements DIR or --solutions DIR names, such as a clone of "
    "doocs/leetcode; or save it beside the source, as NAME.txt.";

// The columns that the files' names need, unless one is very long.
std::size_t file_column_width(const std::vector<Trial>& trials);

// A stub that a search found, and that fails, is no failure.
bool is_not_started(const Trial& trial);

// The file, its verdict, and the first thing that is wrong.
std::string overview_line(const Trial& trial, std::size_t width, const ReportOptions& options);

// The last line when there are several problems.
std::string total_line(const std::vector<Trial>& trials, const Style& style);

std::string reason_for(const PassedOver& file);

// Their number by kind; or with `each` a line for every one. Empty if there are none.
std::string passed_over_text(const std::vector<PassedOver>& files, bool each);

// How many of the failures the compiler thinks --legacy may mend. Empty if none.
std::string legacy_advice(const std::vector<Trial>& trials);

}  // namespace tckit

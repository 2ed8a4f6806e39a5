// What was read from a statement, for people and as JSON.
#pragma once

#include "problem/constraint_reading.h"
#include "report/terminal.h"
#include "workspace/problem_folder.h"

namespace tckit {

// The signature, limits, number of examples and kind of comparison, in a few lines.
std::string problem_summary(const std::string& name, const Problem& problem,
                            const ConstraintReading& constraints, const Language& language,
                            const Style& style);

// The summary, then each constraint and each example.
std::string problem_listing(const ProblemFolder& folder, const ConstraintReading& constraints,
                            bool with_rules, const Style& style);

std::string problem_json(const ProblemFolder& folder, const ConstraintReading& constraints, bool with_rules);

}  // namespace tckit

// What was read from a statement, and what its constraints have to say.
#pragma once

#include "problem/constraint_reading.h"
#include "program/language.h"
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

// The sentences that are not enforced, one a line, each after a dash.
std::string unenforced_sentences(const std::vector<ConstraintSentence>& sentences);

// For below a failure whose input might be illegal. "" if there are no sentences.
std::string doubt_note(const std::vector<std::string>& sentences);

// Where the case is, and the sentence that it breaks. Not yet printable.
std::string violation_text(const FiledCase& one, const Violation& violation);

}  // namespace tckit

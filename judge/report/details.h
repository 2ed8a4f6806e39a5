// One case at length: its input, what was expected and received, and what it printed.
#pragma once

#include "report/terminal.h"
#include "verdict/judge.h"

namespace tckit {

struct DetailOptions {
    Style style{false};
    bool in_full = false;
    const Source* source = nullptr;  // the solution, whose language knows what in an output is noise
};

std::string case_details(const Case& one, const CaseResult& result, const Signature& signature,
                         const DetailOptions& options);

// A further row for the details, such as the command to rerun.
std::string detail_row(std::string_view label, const std::string& text, const Style& style);

// What to do about a wrong answer where the statement seems to allow several.
std::string checker_advice(const ProblemFolder& folder);

}  // namespace tckit

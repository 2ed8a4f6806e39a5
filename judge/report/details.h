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

// Whether the text starts with FILE:LINE: and a space.
bool starts_with_place(std::string_view text);

// For an editor's error list: lines that start with the FILE:LINE: of any crash, and of the case if it is
// filed.
std::string failure_places(const std::string& file, std::size_t line, const std::string& case_name,
                           const CaseResult& result);

// The cause of an UNSURE and what settles it, in a few words. "" for none.
std::string doubt_text(Doubt doubt);

// What to do about a mismatch where the answers may be several or random.
std::string checker_advice(const ProblemFolder& folder);

}  // namespace tckit

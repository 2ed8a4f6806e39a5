// What a line of a case file is, judged by itself: a case, a broken one, or prose.
#pragma once

#include <string_view>

#include "statement/case_reader.h"

namespace tckit {

// In these, `reading` is what read_case made of `text`, which runs to the end of the file.

// It has a result, or else all its arguments and nothing more on their last line.
bool is_whole_case(const CaseReading& reading, std::string_view text);

// For what is no whole case. `in_remark` says that prose stands above it.
bool might_be_broken_case(const CaseReading& reading, std::string_view text, bool in_remark);

// Every argument, and then a word, a colon and a value: "Retruns: 3".
bool has_misspelt_label(const CaseReading& reading, std::string_view text);

}  // namespace tckit

// What a line of a case file is, judged by itself: a case, a broken one, or prose.
#pragma once

#include <string_view>

#include "statement/case_reader.h"

namespace tckit {

// As read_case, but "3." may be the case's number. `due` is the one that would come next.
CaseReading read_filed_case(std::string_view text, const Signature& signature, int due);

// Takes a line of dashes or the like, drawn between cases.
bool take_rule(std::string_view& text);

bool has_blank_line(std::string_view text);

// No explanation looks like this.
bool is_surely_case(const CaseReading& reading);

// In the rest, `reading` is what was made of `text`, which runs to the end of the file.

// It has a result, or else all its arguments and nothing more on their last line.
bool is_whole_case(const CaseReading& reading, std::string_view text, Dialect dialect = Dialect::CaseFile);

// For what is no whole case. `in_remark` says that prose stands above it.
bool might_be_broken_case(const CaseReading& reading, std::string_view text, bool in_remark);

// A result with no case, or a case with a bad result: a mistake wherever it stands.
bool has_stray_result(const CaseReading& reading, std::string_view text, Type returns);

// Every argument, and then a word, a colon and a value: "Retruns: 3".
bool has_misspelt_label(const CaseReading& reading, std::string_view text);

}  // namespace tckit

// LeetCode's reader. statement.h, case_file.h and tidy.h lead here, and say what each function promises.
//
// A page has no signature, so its examples are first cut into named fields, without types. Those choose
// among the source's methods, and only then are they read as values.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

// Nothing if the bytes hold no statement, and "" for one without a title.
std::optional<std::string> leetcode_title(std::string_view bytes);

Problem read_leetcode_statement(const std::string& name, std::string_view bytes, const Declared& declared);
std::string leetcode_statement_text(const Problem& problem);

std::vector<Case> read_leetcode_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings);

// Without their names, the values have a line each, as the test box takes them.
std::string leetcode_case_text(const Case& one, const Signature& signature, bool is_named = false);

// A class that the same examples would give this signature.
Declared declared_as(const Signature& signature);

}  // namespace tckit

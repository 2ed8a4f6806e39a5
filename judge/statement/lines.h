// What one line of a flattened statement or of a case file is.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tckit {

enum class Heading : std::uint8_t { None, Statement, Definition, Limits, Notes, Constraints, Examples };

Heading heading_of(std::string_view line);

// The Arena indents with four no-break spaces, which a wrong encoding turns into ???? or the like.
bool is_filler(std::string_view line);

// The copyright footer, the end of the comment that holds the statement, or code.
bool ends_statement(std::string_view line);

// Takes "3)" or "Example 3" and returns the number.
std::optional<int> take_case_number(std::string_view& text);
bool is_case_number(std::string_view line);

// Takes "Returns:" or another label that stands before a result.
bool take_result_label(std::string_view& text);

// Explanations may start with a value ("7 cows are left"), and broken cases with a word. This holds
// for the first line of `text` if it has too few words, for the values in it, to pass for a sentence.
bool looks_like_data(std::string_view text);

}  // namespace tckit

// What one line of a flattened statement or of a case file is.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "markup/document.h"

namespace tckit {

// Bounds the memory that a file of very short cases can take.
constexpr std::size_t max_cases_in_file = 1'000'000;

inline void require_room(std::size_t count, const char* place, const char* noun) {
    if (count >= max_cases_in_file)
        throw TextFault(place, "more than " + std::to_string(max_cases_in_file) + " " + noun);
}

enum class Heading : std::uint8_t { None, Statement, Definition, Limits, Notes, Constraints, Examples };

Heading heading_of(std::string_view line);

// Also in lower case, behind a bullet or a number, or in other words: "- input constraints".
// The end of a wrapped sentence may look like this.
Heading loose_heading_of(std::string_view line);

// The Arena indents with four no-break spaces, which a wrong encoding turns into ???? or the like.
bool is_filler(std::string_view line);

// The copyright footer, the end of the comment that holds the statement, or code.
bool ends_statement(std::string_view line);

// Takes a line of dashes or the like, drawn between cases.
bool take_rule(std::string_view& text);

bool has_blank_line(std::string_view text);

// Takes "3)" or "Example 3" and returns the number.
std::optional<int> take_case_number(std::string_view& text);
bool is_case_number(std::string_view line);

// Takes the "3." or "3:" that numbers an item of a list. The first may also be a value.
std::optional<int> take_item_number(std::string_view& text);

// Takes "Returns:" or another label that stands before a result.
bool take_result_label(std::string_view& text);

// Also "Answer:", an arrow and the like, which explanations use too.
bool take_loose_result_label(std::string_view& text);

// Explanations may start with a value ("7 cows are left"), and broken cases with a word. This holds
// for the first line of `text` if it has too few words, for the values in it, to pass for a sentence.
bool looks_like_data(std::string_view text);

}  // namespace tckit

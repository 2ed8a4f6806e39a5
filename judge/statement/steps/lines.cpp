#include "statement/steps/lines.h"

#include <algorithm>
#include <charconv>

#include "markup/comments.h"
#include "markup/vocabulary.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

const Synonyms<Heading> heading_names[] = {
    {Heading::Statement, {"problem statement", "statement"}},
    {Heading::Definition, {"definition", "definitions"}},
    {Heading::Limits, {"limits"}},
    {Heading::Notes, {"notes", "note"}},
    {Heading::Constraints, {"constraints", "constraint"}},
    {Heading::Examples, {"examples", "example", "test cases", "sample tests", "samples"}}};

// A looser heading has one of these words, and no others but those that may qualify it.
const Synonyms<Heading> heading_words[] = {
    {Heading::Definition, {"definition"}},
    {Heading::Limits, {"limits"}},
    {Heading::Notes, {"notes", "remarks"}},
    {Heading::Constraints,
     {"input limits", "constraints", "constrains", "contraints", "restrictions", "limitations", "assumptions",
      "bounds"}},
    {Heading::Examples, {"examples", "samples", "cases", "testcases", "tests"}}};

// clang-format off
constexpr std::string_view heading_qualifiers[] = {
    "the",     "on",        "of",         "for",     "and",          "with",      "input",  "inputs",
    "data",    "parameter", "parameters", "problem", "additional",   "important", "other",  "some",
    "general", "test",      "sample",     "example", "explanations", "time",      "memory", "resource"};

constexpr std::string_view footer_openings[] = {
    "this problem statement is the exclusive", "this problem was used for", "end cut here", "cut end",
    "copyright", "powered by"};

constexpr std::string_view case_number_words[] = {"example", "test case", "test", "case", "sample"};
constexpr std::string_view result_labels[] = {"returns", "expected", "output"};

// A longer one comes before the one that it starts with.
constexpr std::string_view loose_result_labels[] = {
    "expected output", "expected result", "expected answer", "expected return value", "expected return",
    "expected value", "correct answer", "sample output", "return value", "returns", "returned", "return",
    "expected", "expects", "expect", "output", "out", "answer", "ans", "result"};
// clang-format on

std::string_view without_decoration(std::string_view line) {
    constexpr std::string_view decoration = " \t#*/_=?";
    scan::take_blanks(line);
    scan::take_front(line, closer_starting(line).size());  // Python opens a comment as it closes one
    scan::take_front(line, line.find_first_not_of(decoration));
    while (!line.empty() && (line.back() == ':' || scan::is_one_of(line.back(), decoration)))
        line.remove_suffix(1);
    return line;
}

void skip_quoted(std::string_view& line) {
    while (!line.empty() && !scan::take_mark(line, '"'))
        if (scan::take_character(line) == "\\") scan::take_character(line);
}

std::optional<int> take_small_integer(std::string_view& text) {
    const std::string_view digits = scan::take_digits(text);
    int number = 0;
    std::from_chars(digits.data(), scan::end_of(digits), number);
    return digits.empty() || digits.size() > 9 ? std::nullopt : std::optional(number);
}

}  // namespace

Heading heading_of(std::string_view line) {
    line = without_decoration(line);
    if (!scan::is_upper(scan::at(line))) return Heading::None;
    if (scan::take_phrase(line, "problem statement for")) return Heading::Statement;
    const Heading* heading = take_synonym(line, heading_names);
    return heading != nullptr && line.empty() ? *heading : Heading::None;
}

Heading loose_heading_of(std::string_view line) {
    if (line.size() > 80) return Heading::None;
    if (const Heading exact = heading_of(line); exact != Heading::None) return exact;
    line = scan::trim(line);
    scan::take_prefix(line, scan::bullet);
    scan::take_front(line, line.find_first_not_of("-[.0123456789) \t"));
    line = without_decoration(line.substr(0, line.find_last_not_of("-] ") + 1));
    Heading heading = Heading::None;
    while (!(line = scan::trim_start(line)).empty()) {
        const Heading* word = take_synonym(line, heading_words);
        if (word != nullptr && heading == Heading::None) heading = *word;
        if (word == nullptr && !scan::take_any(line, heading_qualifiers) && !scan::take_prefix(line, "&"))
            return Heading::None;
    }
    return heading;
}

bool is_filler(std::string_view line) {
    line = scan::trim(line);
    if (line.empty()) return true;
    if (line.front() != '?' && scan::peek_mark(line) != '\0') return false;
    const std::size_t half = line.size() / 2;
    return half > 0 && line.substr(0, half) == line.substr(line.size() - half);
}

bool ends_statement(std::string_view line) {
    if (scan::trim_start(line).starts_with("- ")) return false;  // an item of a list, whatever it says
    if (line.substr(0, 64).find("©") != scan::npos) return true;
    // A picture drawn with asterisks and slashes has no stretch of white space before its last two.
    std::string_view words = without_decoration(line);
    if (words.empty()) return closes_comment(line) && scan::trim(line).find_first_of(" \t") == scan::npos;
    return scan::take_any(words, footer_openings) || is_code(line);
}

bool take_rule(std::string_view& text) {
    const std::size_t length = std::min(text.find_first_not_of("-=_"), text.size());
    return length >= 3 && scan::at_line_end(text.substr(length)) && !scan::take_line(text).empty();
}

bool has_blank_line(std::string_view text) {
    scan::take_line(text);
    return text.find('\n') != scan::npos;
}

std::optional<int> take_case_number(std::string_view& text) {
    std::string_view rest = text;
    const bool is_worded = scan::take_any(rest, case_number_words);
    scan::take_blanks(rest);
    if (is_worded) scan::take_prefix(rest, "#");
    const std::optional<int> number = take_small_integer(rest);
    if (!number || !(scan::take_mark(rest, ')') ||
                     (is_worded && (scan::take_mark(rest, ':') || scan::at_line_end(rest)))))
        return std::nullopt;
    text = rest;
    return number;
}

std::optional<int> take_item_number(std::string_view& text) {
    std::string_view rest = text;
    const std::optional<int> number = take_small_integer(rest);
    if (!number || !scan::is_one_of(scan::at(rest), ".:") || !scan::is_space(scan::at(rest, 1)))
        return std::nullopt;
    text = rest.substr(1);
    return number;
}

bool is_case_number(std::string_view line) {
    scan::take_blanks(line);
    return take_case_number(line) && is_filler(line);
}

bool take_result_label(std::string_view& text) {
    std::string_view rest = text;
    if (!scan::take_any(rest, result_labels)) return false;
    scan::take_blanks(rest);
    // Greed leaves its colons to a style sheet.
    if (!scan::take_mark(rest, ':') && !scan::at_line_end(rest) && !text.starts_with("Returns")) return false;
    text = rest;
    return true;
}

bool take_loose_result_label(std::string_view& text) {
    if (take_arrow(text)) return true;
    std::string_view rest = text;
    if (!scan::take_any(rest, loose_result_labels)) return false;
    scan::take_blanks(rest);
    if (!scan::take_mark(rest, ':') && !scan::take_mark(rest, '=') && !scan::at_line_end(rest)) return false;
    text = rest;
    return true;
}

bool looks_like_data(std::string_view text) {
    text = text.substr(0, 4096);  // one long line may hold every case of a file
    const std::string_view line = scan::trim(scan::take_line(text));
    int words = 0;
    bool has_value = false;
    bool has_marks = false;  // of a literal or a label
    bool after_word = false;
    for (std::string_view rest = line;
         !(rest = scan::trim_start(rest)).empty() && !starts_with_any(rest, {"#", "// "});) {
        const char mark = scan::peek_mark(rest);
        if (mark == '=' && !after_word) return false;  // a sum
        const std::string_view word = scan::take_word(rest);
        if (word.empty()) scan::take_character(rest);
        if (mark == '"') skip_quoted(rest);
        has_value |= scan::is_digit(mark) || scan::is_one_of(mark, "\"{[");
        has_marks |= scan::is_one_of(mark, "\"{[:=");
        // Scripts without spaces count a word for each character.
        after_word = scan::is_letter(mark) || mark == '\0';
        if (after_word && !scan::is_phrase(word, "nan") && !scan::is_phrase(word, "infinity")) ++words;
    }
    if (!has_value || words != 1) return has_value && words == 0;
    return !line.ends_with('.') && (has_marks || !scan::is_letter(line.front()));
}

}  // namespace tckit

#include "statement/lines.h"

#include <charconv>

#include "base/scan.h"
#include "markup/comments.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

struct HeadingName {
    std::string_view words;
    Heading heading;
};

// clang-format off
constexpr HeadingName heading_names[] = {{"problem statement", Heading::Statement},
                                         {"statement", Heading::Statement},
                                         {"definition", Heading::Definition},
                                         {"definitions", Heading::Definition},
                                         {"limits", Heading::Limits},
                                         {"notes", Heading::Notes},
                                         {"note", Heading::Notes},
                                         {"constraints", Heading::Constraints},
                                         {"constraint", Heading::Constraints},
                                         {"examples", Heading::Examples},
                                         {"example", Heading::Examples},
                                         {"test cases", Heading::Examples},
                                         {"sample tests", Heading::Examples},
                                         {"samples", Heading::Examples}};

// A looser heading has one of these words, and no others but those that may qualify it.
constexpr HeadingName heading_words[] = {
    {"definition", Heading::Definition}, {"input limits", Heading::Constraints},
    {"limits", Heading::Limits}, {"notes", Heading::Notes}, {"remarks", Heading::Notes},
    {"constraints", Heading::Constraints}, {"constrains", Heading::Constraints},
    {"contraints", Heading::Constraints}, {"restrictions", Heading::Constraints},
    {"limitations", Heading::Constraints}, {"assumptions", Heading::Constraints},
    {"bounds", Heading::Constraints}, {"examples", Heading::Examples}, {"samples", Heading::Examples},
    {"cases", Heading::Examples}, {"testcases", Heading::Examples}, {"tests", Heading::Examples}};
constexpr std::string_view heading_qualifiers[] = {
    "the",     "on",        "of",         "for",     "and",          "with",      "input",  "inputs",
    "data",    "parameter", "parameters", "problem", "additional",   "important", "other",  "some",
    "general", "test",      "sample",     "example", "explanations", "time",      "memory", "resource"};

constexpr std::string_view footer_openings[] = {"this problem statement is the exclusive",
                                                "this problem was used for",
                                                "end cut here",
                                                "cut end",
                                                "copyright",
                                                "powered by"};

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

struct LineShape {
    int words = 0;
    bool has_number = false;
    bool has_literal_marks = false;  // quotes and braces
    bool has_label = false;          // a colon, or an equals sign after a word
    bool has_sum = false;            // an equals sign after anything else
};

void skip_quoted(std::string_view& line) {
    while (!line.empty() && !scan::take_mark(line, '"'))
        if (scan::take_character(line) == "\\") scan::take_character(line);
}

LineShape shape_of(std::string_view line) {
    LineShape shape;
    bool after_word = false;
    while (!(line = scan::trim_start(line)).empty() && !line.starts_with('#') && !line.starts_with("// ")) {
        const char mark = scan::peek_mark(line);
        const std::string_view word = scan::take_word(line);
        if (word.empty()) scan::take_character(line);
        if (mark == '"') skip_quoted(line);
        shape.has_number |= scan::is_digit(mark);
        shape.has_literal_marks |= scan::is_one_of(mark, "\"{[");
        shape.has_label |= mark == ':' || (mark == '=' && after_word);
        shape.has_sum |= mark == '=' && !after_word;
        // Scripts without spaces count a word for each character.
        after_word = scan::is_letter(mark) || mark == '\0';
        if (after_word && !scan::is_phrase(word, "nan") && !scan::is_phrase(word, "infinity")) ++shape.words;
    }
    return shape;
}

}  // namespace

Heading heading_of(std::string_view line) {
    line = without_decoration(line);
    if (!scan::is_upper(scan::at(line))) return Heading::None;
    for (const HeadingName& name : heading_names)
        if (scan::is_phrase(line, name.words)) return name.heading;
    return scan::take_phrase(line, "problem statement for") ? Heading::Statement : Heading::None;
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
        const std::size_t before = line.size();
        for (const HeadingName& word : heading_words)
            if (scan::take_phrase(line, word.words) && heading == Heading::None) heading = word.heading;
        if (line.size() == before && !scan::take_any(line, heading_qualifiers) &&
            !scan::take_prefix(line, "&"))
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
    for (const std::string_view opening : footer_openings)
        if (scan::take_phrase(words, opening)) return true;
    return is_code(line);
}

std::optional<int> take_case_number(std::string_view& text) {
    std::string_view rest = text;
    bool is_worded = false;
    for (const std::string_view word : case_number_words)
        is_worded = is_worded || scan::take_phrase(rest, word);
    scan::take_blanks(rest);
    if (is_worded) scan::take_prefix(rest, "#");
    const std::string_view digits = scan::take_digits(rest);
    if (digits.empty() || digits.size() > 9) return std::nullopt;
    if (!scan::take_mark(rest, ')') &&
        !(is_worded && (scan::take_mark(rest, ':') || scan::at_line_end(rest))))
        return std::nullopt;
    int number = 0;
    std::from_chars(digits.data(), scan::end_of(digits), number);
    text = rest;
    return number;
}

std::optional<int> take_item_number(std::string_view& text) {
    std::string_view rest = text;
    const std::string_view digits = scan::take_digits(rest);
    if (digits.empty() || digits.size() > 9 || !scan::is_one_of(scan::at(rest), ".:") ||
        !scan::is_space(scan::at(rest, 1)))
        return std::nullopt;
    int number = 0;
    std::from_chars(digits.data(), scan::end_of(digits), number);
    text = rest.substr(1);
    return number;
}

bool is_case_number(std::string_view line) {
    scan::take_blanks(line);
    return take_case_number(line) && is_filler(line);
}

bool take_result_label(std::string_view& text) {
    for (const std::string_view label : result_labels) {
        std::string_view rest = text;
        if (!scan::take_phrase(rest, label)) continue;
        scan::take_blanks(rest);
        // Greed leaves its colons to a style sheet.
        if (!scan::take_mark(rest, ':') && !scan::at_line_end(rest) && !text.starts_with("Returns")) continue;
        text = rest;
        return true;
    }
    return false;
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
    const LineShape shape = shape_of(line);
    if ((!shape.has_number && !shape.has_literal_marks) || shape.has_sum) return false;
    if (shape.words != 1) return shape.words == 0;
    return !line.ends_with('.') &&
           (shape.has_literal_marks || shape.has_label || !scan::is_letter(line.front()));
}

}  // namespace tckit

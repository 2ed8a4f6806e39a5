// Small steps over a string_view. A `take` function moves its argument past what it returns.
// Nothing here depends on the locale, and a returned view always points into the one given.
#pragma once

#include <cassert>
#include <span>
#include <string>
#include <string_view>

namespace tckit::scan {

constexpr std::size_t npos = std::string_view::npos;

// What HTML and Markdown list items begin with once flattened. Unlike a dash, it is never a sign.
constexpr std::string_view bullet = "•";

constexpr bool is_space(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr bool is_digit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool is_upper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr char to_lower(char c) {
    return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr bool is_letter(char c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}
constexpr bool is_word_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}
constexpr bool is_ascii(char c) {
    return static_cast<unsigned char>(c) < 0x80;
}
constexpr bool continues_character(char c) {  // in UTF-8
    return (c & 0xC0) == 0x80;
}
constexpr bool is_one_of(char c, std::string_view set) {
    return set.find(c) != npos;
}

// The character at `index`, or NUL past the end.
constexpr char at(std::string_view text, std::size_t index = 0) {
    return index < text.size() ? text[index] : '\0';
}
constexpr const char* end_of(std::string_view text) {
    return text.data() + text.size();
}
constexpr std::string_view span(const char* begin, const char* end) {
    assert(begin <= end);
    return {begin, static_cast<std::size_t>(end - begin)};
}

std::string_view trim_start(std::string_view text);
std::string_view trim_end(std::string_view text);
std::string_view trim(std::string_view text);
std::size_t indent_of(std::string_view line);  // in spaces and tabs
std::size_t count_characters(std::string_view text);

std::string_view take_front(std::string_view& text, std::size_t count);
std::string_view take_line(std::string_view& text);  // without its line end
std::string_view take_word(std::string_view& text);  // letters, digits and underscores
std::string_view take_digits(std::string_view& text);
std::string_view take_blanks(std::string_view& text);  // spaces and tabs
bool take_prefix(std::string_view& text, std::string_view prefix);

// Nothing but blanks comes before the next line, or the end.
bool at_line_end(std::string_view text);

// In these three, `phrase` is in lower case and matches any case. A space in it matches any run of
// white space. take_phrase and find_phrase do not match part of a word.
bool is_phrase(std::string_view text, std::string_view phrase);
bool take_phrase(std::string_view& text, std::string_view phrase);
std::string_view find_phrase(std::string_view text, std::string_view phrase);  // empty if absent

// The same for the first of several phrases that matches.
using Phrases = std::span<const std::string_view>;
bool take_any(std::string_view& text, Phrases phrases);
bool has_any(std::string_view text, Phrases phrases);

// The first character in ASCII, seeing through curly quotes, long dashes and full-width forms.
// NUL for any other character, and at the end.
char peek_mark(std::string_view text);
bool take_mark(std::string_view& text, char mark);
std::string_view take_character(std::string_view& text);

// The words on one line with one space between them.
std::string collapse_spaces(std::string_view text);

}  // namespace tckit::scan

#include "base/scan.h"

#include <algorithm>

#include "base/escape.h"

namespace tckit::scan {
namespace {

template <typename Test>
std::size_t count_leading(std::string_view text, Test passes) {
    std::size_t count = 0;
    while (count < text.size() && passes(text[count])) ++count;
    return count;
}

}  // namespace

std::string_view trim_start(std::string_view text) {
    return text.substr(count_leading(text, is_space));
}

std::string_view trim_end(std::string_view text) {
    while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
    return text;
}

std::string_view trim(std::string_view text) {
    return trim_end(trim_start(text));
}

std::size_t indent_of(std::string_view line) {
    return count_leading(line, [](char c) { return c == ' ' || c == '\t'; });
}

std::size_t count_characters(std::string_view text) {
    return text.size() -
           static_cast<std::size_t>(std::count_if(text.begin(), text.end(), continues_character));
}

std::string_view take_front(std::string_view& text, std::size_t count) {
    const std::string_view front = text.substr(0, count);
    text.remove_prefix(front.size());
    return front;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = take_front(text, text.find('\n'));
    take_front(text, 1);
    return line;
}

std::string_view take_word(std::string_view& text) {
    return take_front(text, count_leading(text, is_word_part));
}

std::string_view take_digits(std::string_view& text) {
    return take_front(text, count_leading(text, is_digit));
}

std::string_view take_blanks(std::string_view& text) {
    return take_front(text, indent_of(text));
}

bool take_prefix(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

bool at_line_end(std::string_view text) {
    take_blanks(text);
    return text.empty() || text.front() == '\n';
}

bool is_phrase(std::string_view text, std::string_view phrase) {
    return take_phrase(text, phrase) && text.empty();
}

bool take_phrase(std::string_view& text, std::string_view phrase) {
    std::string_view rest = text;
    for (const char wanted : phrase) {
        if (wanted == ' ' ? !is_space(at(rest)) : to_lower(at(rest)) != wanted) return false;
        rest = wanted == ' ' ? trim_start(rest) : rest.substr(1);
    }
    if (is_word_part(phrase.back()) && is_word_part(at(rest))) return false;
    text = rest;
    return true;
}

std::string_view find_phrase(std::string_view text, std::string_view phrase) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (to_lower(text[i]) != phrase.front() || (i > 0 && is_word_part(text[i - 1]))) continue;
        std::string_view rest = text.substr(i);
        if (take_phrase(rest, phrase)) return span(&text[i], rest.data());
    }
    return text.substr(text.size());
}

bool take_any(std::string_view& text, Phrases phrases) {
    for (const std::string_view phrase : phrases)
        if (to_lower(at(text)) == phrase.front() && take_phrase(text, phrase)) return true;
    return false;
}

bool has_any(std::string_view text, Phrases phrases) {
    while (!text.empty()) {
        if (take_any(text, phrases)) return true;
        if (take_word(text).empty()) text.remove_prefix(1);
    }
    return false;
}

char peek_mark(std::string_view text) {
    if (is_ascii(at(text))) return at(text);
    if (utf8_length(text) != 3) return '\0';
    const int code = (text[0] & 0x0F) << 12 | (text[1] & 0x3F) << 6 | (text[2] & 0x3F);
    if (code >= 0xFF01 && code <= 0xFF5E) return static_cast<char>(code - 0xFF01 + '!');
    if (code >= 0x2018 && code <= 0x201F) return code < 0x201C ? '\'' : '"';
    if ((code >= 0x2010 && code <= 0x2014) || code == 0x2212) return '-';
    return code == 0x3001 ? ',' : '\0';
}

bool take_mark(std::string_view& text, char mark) {
    if (peek_mark(text) != mark) return false;
    take_character(text);
    return true;
}

std::string_view take_character(std::string_view& text) {
    return take_front(text, is_ascii(at(text)) ? 1 : std::max<std::size_t>(utf8_length(text), 1));
}

std::string collapse_spaces(std::string_view text) {
    std::string out;
    for (const char c : trim(text))
        if (!is_space(c) || out.back() != ' ') out += is_space(c) ? ' ' : c;
    return out;
}

}  // namespace tckit::scan

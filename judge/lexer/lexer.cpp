#include "lexer/lexer.h"

#include <algorithm>

#include "base/scan.h"
#include "markup/decode.h"

namespace tckit {
namespace {

constexpr std::size_t max_raw_opening = 21;  // u8R", a delimiter of 16 characters, and (

constexpr std::pair<std::string_view, Directive::Kind> directive_names[] = {
    {"if", Directive::If},         {"ifdef", Directive::If},        {"ifndef", Directive::If},
    {"elif", Directive::Else},     {"elifdef", Directive::Else},    {"elifndef", Directive::Else},
    {"else", Directive::Else},     {"endif", Directive::EndIf},     {"define", Directive::Define},
    {"undef", Directive::Undef},   {"include", Directive::Include}, {"line", Directive::Line},
    {"pragma", Directive::Pragma},
};

std::size_t line_end_size(std::string_view text) {
    return text.starts_with("\r\n") ? 2 : scan::is_one_of(scan::at(text), "\r\n") ? 1 : 0;
}

// Of a backslash that continues its line; else 0. Compilers allow blanks after it.
std::size_t splice_size(std::string_view text) {
    if (!text.starts_with('\\')) return 0;
    const std::size_t size = 1 + scan::indent_of(text.substr(1));
    const std::size_t end = line_end_size(text.substr(size));
    return end == 0 ? 0 : size + end;
}

std::size_t invisible_size(std::string_view text) {
    if (scan::is_ascii(scan::at(text))) return 0;
    const std::string_view character = scan::take_character(text);
    return plain_form_of(character) == character ? 0 : character.size();
}

std::size_t size_through(std::string_view text, std::string_view closer, std::size_t from) {
    const std::size_t end = text.find(closer, from);
    return end == scan::npos ? text.size() : end + closer.size();
}

std::size_t line_comment_size(std::string_view text, const Lexis& lexis) {
    std::size_t size = 0;
    while (size < text.size() && text[size] != '\n' && text[size] != '\r')
        size += lexis.is_preprocessed ? std::max<std::size_t>(splice_size(text.substr(size)), 1) : 1;
    return size;
}

std::size_t quoted_size(std::string_view text, std::string_view quote) {
    std::string_view rest = text.substr(quote.size());
    while (!rest.empty() && !scan::take_prefix(rest, quote) && (quote.size() > 1 || line_end_size(rest) == 0))
        scan::take_front(rest, rest[0] == '\\' ? std::max<std::size_t>(splice_size(rest), 2) : 1);
    return text.size() - rest.size();
}

// 0 unless `word`, which starts the text, opens a raw string.
std::size_t raw_string_size(std::string_view text, std::string_view word) {
    if (word != "R" && word != "LR" && word != "uR" && word != "UR" && word != "u8R") return 0;
    const std::size_t open = text.substr(0, max_raw_opening).find('(');
    if (open == scan::npos || text[word.size()] != '"') return 0;
    return size_through(text, ")" + std::string(text.substr(word.size() + 1, open - word.size() - 1)) + "\"",
                        open);
}

std::size_t mark_size(std::string_view text) {
    const bool is_pair = text.starts_with("::") || text.starts_with("->") ||
                         (scan::at(text, 1) == '=' && scan::is_one_of(text[0], "=!<>+-*/%&|^"));
    return is_pair ? 2 : 1;
}

}  // namespace

std::string_view word_at_front(std::string_view text) {
    const bool is_number = scan::is_digit(scan::at(text, text.starts_with('.') ? 1 : 0));
    std::size_t size = 0;
    for (; size < text.size(); ++size) {
        const char c = text[size];
        const bool is_in_name =
            scan::is_ascii(c) ? scan::is_word_part(c) || c == '$' : invisible_size(text.substr(size)) == 0;
        if (is_in_name) continue;
        if (!is_number) break;
        const bool is_sign = (c == '+' || c == '-') && scan::to_lower(text[size - 1]) == 'e';
        if (!is_sign && c != '.' && (c != '\'' || !scan::is_word_part(scan::at(text, size + 1)))) break;
    }
    return text.substr(0, size);
}

Lexeme take_lexeme(std::string_view& text, const Lexis& lexis) {
    const auto take = [&](Lexeme::Kind kind, std::size_t size) {
        return Lexeme{kind, scan::take_front(text, size)};
    };
    const char first = text[0];
    if (const std::size_t size = line_end_size(text)) return take(Lexeme::LineEnd, size);
    if (scan::is_space(first)) return take(Lexeme::Space, std::max<std::size_t>(scan::indent_of(text), 1));
    if (const std::size_t size = splice_size(text) + invisible_size(text)) return take(Lexeme::Space, size);
    if (text.starts_with(lexis.line_comment)) return take(Lexeme::Remark, line_comment_size(text, lexis));
    if (lexis.is_braced && text.starts_with("/*")) return take(Lexeme::Remark, size_through(text, "*/", 2));
    if (first == '"' || first == '\'') {
        const bool is_long = scan::is_one_of(first, lexis.long_quotes) && scan::at(text, 1) == first &&
                             scan::at(text, 2) == first;
        return take(Lexeme::Literal, quoted_size(text, text.substr(0, is_long ? 3 : 1)));
    }
    const std::string_view word = word_at_front(text);
    if (const std::size_t size = lexis.is_preprocessed ? raw_string_size(text, word) : 0)
        return take(Lexeme::Literal, size);
    return word.empty() ? take(Lexeme::Mark, mark_size(text)) : take(Lexeme::Word, word.size());
}

Directive take_directive(std::string_view& text, std::size_t max_words) {
    Directive directive;
    while (!text.empty()) {
        const Lexeme lexeme = take_lexeme(text, cpp_lexis);
        if (lexeme.kind == Lexeme::LineEnd) break;
        if (lexeme.is_code() && directive.words.size() < max_words) directive.words.push_back(lexeme.text);
    }
    for (const auto& [name, kind] : directive_names)
        if (!directive.words.empty() && directive.words[0] == name) directive.kind = kind;
    return directive;
}

std::string_view take_source_line(std::string_view& text) {
    std::size_t size = 0;
    while (size < text.size() && text[size] != '\n' && text[size] != '\r') ++size;
    return scan::take_front(text, size + line_end_size(text.substr(size)));
}

std::string source_text(const std::string& name, std::string_view bytes) {
    return bytes.find('\0') == scan::npos ? std::string(bytes) : decode(name, bytes);
}

}  // namespace tckit

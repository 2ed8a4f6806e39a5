// Tells a source's code from its comments and literals, by the lexical rules of its language.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "problem/site.h"

namespace tckit {

struct Lexis {
    std::string_view line_comment;
    std::string_view long_quotes = {};  // three of one of these open a literal that may span lines
    bool is_braced = false;             // blocks are in braces, and /* opens a comment
    bool is_preprocessed = false;       // it has directives and raw strings, and a comment may be continued
};

constexpr Lexis cpp_lexis = {.line_comment = "//", .is_braced = true, .is_preprocessed = true};
constexpr Lexis java_lexis = {.line_comment = "//", .long_quotes = "\"", .is_braced = true};
constexpr Lexis python_lexis = {.line_comment = "#", .long_quotes = "\"'"};

struct Lexeme {
    // A space may be a backslash with its line end. A word is a name or a number.
    enum Kind : std::uint8_t { Space, LineEnd, Remark, Literal, Word, Mark };

    Kind kind;
    std::string_view text;

    bool is_code() const { return kind >= Literal; }
};

// `text` must not be empty. A literal that is left open ends with its line. Invisible characters such as
// U+00A0 pass for spaces, so that the class is found and its compiler gets to refuse them.
Lexeme take_lexeme(std::string_view& text, const Lexis& lexis);

struct Directive {
    enum Kind : std::uint8_t { None, If, Else, EndIf, Define, Undef, Include, Line, Pragma, Other };

    Kind kind = Other;                         // Else is also #elif and its like
    std::vector<std::string_view> words = {};  // the code after the #, from its name on
};

// Takes all that follows a #, through the line's end. It keeps no more than `max_words`.
Directive take_directive(std::string_view& text, std::size_t max_words);

// The name or number that the text starts with, or "".
std::string_view word_at_front(std::string_view text);

// With its end, which is LF, CRLF or CR.
std::string_view take_source_line(std::string_view& text);

// A source's bytes as they are, unless they are UTF-16 or UTF-32, which no compiler takes. Throws Error if
// they are binary.
std::string source_text(const std::string& name, std::string_view bytes);

// What an editor's tool would submit of a source.
struct Marked {
    struct Part {
        std::string_view text;  // whole lines
        std::size_t first_line = 1;
    };

    std::vector<Part> parts;
    const Site* site = nullptr;  // whose markers it has
};

// The lines between a site's markers. With none, or one that is not closed, it is the whole text.
Marked marked_parts(std::string_view text);

}  // namespace tckit

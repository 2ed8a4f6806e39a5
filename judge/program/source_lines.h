// The lines of a source that count: those between a tool's markers, less the blocks that plugins cut out.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexer/lexer.h"

namespace tckit {

struct SourceLine {
    std::string text;        // as in the file, with its line end
    std::string code;        // as long as `text`, with comments and the insides of literals blanked
    std::size_t number = 0;  // from 1
    bool fresh = true;       // it starts outside any comment, literal or continued line
    bool complete = true;    // and so does the next

    Directive::Kind directive = Directive::None;
    std::string operand = {};    // the word after the directive's name
    std::string header = {};     // the "name" or <name> of an #include, with its marks
    std::size_t header_end = 0;  // in `text`

    bool is_blank() const;
};

// Joined, the mark and the lines are the file if all of it counts.
struct Uncut {
    std::string byte_order_mark;
    std::vector<SourceLine> lines;
    std::size_t unclosed_cut = 0;  // the line that opens a block with no end, if there is one

    // What may keep it from building and is hard to see, as lines for after a compiler's errors.
    std::string failure_notes(const std::string& path) const;
};

Uncut uncut(std::string_view text, const Lexis& lexis = cpp_lexis);

// From the first thing after a word that is a view into `code`.
std::string_view code_after(std::string_view code, std::string_view word);

// The identifiers and keywords in blanked code, in order.
std::vector<std::string_view> identifiers_in(std::string_view code);

}  // namespace tckit

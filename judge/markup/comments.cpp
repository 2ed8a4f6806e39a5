#include "markup/comments.h"

#include <algorithm>

#include "markup/vocabulary.h"

namespace tckit {
namespace {

const PhraseList line_comment_marks = {"///", "//", "##", "#", "**", "*", "--", "'", ";;", ";", "%"};
const PhraseList comment_openers = {"/*", R"(""")", "'''", "=begin", "#if 0"};
const PhraseList comment_closers = {"*/", R"(""")", "'''", "=end", "#endif"};

// What source files begin with. A statement may hold pseudo-code, so loops and assignments are not here.
const PhraseList code_openings = {"#include",       "#define ",    "#pragma ",         "#line ",
                                  "#ifdef ",        "#ifndef ",    "using namespace ", "using System",
                                  "typedef ",       "import java", "public class ",    "Public Class ",
                                  "Imports System", "if __name__"};

// These are English words too, so the rest of the line must be a name and punctuation.
const PhraseList declaration_words = {"class", "struct", "import", "package", "namespace"};

// These count only at the left margin, on a line that ends as code does.
const PhraseList definition_words = {"int",    "long",   "double",  "bool",     "char", "void",
                                     "const",  "static", "inline",  "template", "def",  "string",
                                     "vector", "public", "private", "constexpr"};

bool take_code_word(std::string_view& line, PhraseList words) {
    return std::find(words.begin(), words.end(), scan::take_word(line)) != words.end();
}

}  // namespace

std::string_view comment_mark_of(std::string_view line) {
    scan::take_blanks(line);
    return take_one_of(line, line_comment_marks);
}

Rewrite strip_comment_marks(std::string_view source, std::string_view part, std::string_view mark,
                            bool is_tight) {
    Rewrite out(source);
    while (!part.empty()) {
        std::string_view line = scan::take_line(part);
        std::string_view inside = scan::trim_start(line);
        if (!mark.empty() && !inside.starts_with("*/") && scan::take_prefix(inside, mark)) {
            if (!is_tight) take_one_of(inside, {" ", "\t"});
            line = inside;
        }
        out.keep(scan::span(line.data(), part.data()));
    }
    return out;
}

bool opens_comment(std::string_view line) {
    return starts_with_any(scan::trim_start(line), comment_openers);
}

bool closes_comment(std::string_view line) {
    return ends_with_any(scan::trim(line), comment_closers);
}

std::string_view closer_starting(std::string_view text) {
    return take_one_of(text, comment_closers);
}

bool is_code(std::string_view line) {
    line = scan::trim_end(line);
    if (std::string_view rest = line;
        ends_with_any(line, {";", "{", "=", "):"}) && take_code_word(rest, definition_words))
        return true;
    if (starts_with_any(line = scan::trim_start(line), code_openings)) return true;
    if (!take_code_word(line, declaration_words) || scan::take_blanks(line).empty() ||
        scan::take_word(line).empty())
        return false;
    scan::take_blanks(line);
    return line.empty() || scan::is_one_of(line.front(), "{:;(") || line.ends_with(';');
}

}  // namespace tckit

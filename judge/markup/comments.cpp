#include "markup/comments.h"

#include "base/scan.h"

namespace tckit {
namespace {

constexpr std::string_view line_comment_marks[] = {"///", "//", "##", "#", "**", "*",
                                                   "--",  "'",  ";;", ";", "%"};

struct BlockComment {
    std::string_view opener;
    std::string_view closer;
};

constexpr BlockComment block_comments[] = {
    {"/*", "*/"}, {R"(""")", R"(""")"}, {"'''", "'''"}, {"=begin", "=end"}, {"#if 0", "#endif"}};

// What source files begin with. A statement may hold pseudo-code, so loops and assignments are not here.
constexpr std::string_view code_openings[] = {
    "#include",      "#define ",         "#pragma ",       "#line ",     "#ifdef ",
    "#ifndef ",      "using namespace ", "using System",   "typedef ",   "import java",
    "public class ", "Public Class ",    "Imports System", "if __name__"};

// These are English words too, so the rest of the line must be a name and punctuation.
constexpr std::string_view declaration_words[] = {"class", "struct", "import", "package", "namespace"};

// These count only at the left margin, on a line that ends as code does.
constexpr std::string_view definition_words[] = {"int",    "long",   "double",  "bool",     "char", "void",
                                                 "const",  "static", "inline",  "template", "def",  "string",
                                                 "vector", "public", "private", "constexpr"};

bool is_definition(std::string_view line) {
    line = scan::trim_end(line);
    if (line.empty() || !(scan::is_one_of(line.back(), ";{=") || line.ends_with("):"))) return false;
    const std::string_view first = scan::take_word(line);
    for (const std::string_view word : definition_words)
        if (first == word) return true;
    return false;
}

}  // namespace

std::string_view comment_mark_of(std::string_view line) {
    scan::take_blanks(line);
    for (const std::string_view mark : line_comment_marks)
        if (line.starts_with(mark)) return mark;
    return "";
}

Rewrite strip_comment_marks(std::string_view source, std::string_view mark) {
    Rewrite out(source);
    while (!source.empty()) {
        std::string_view line = scan::take_line(source);
        std::string_view inside = scan::trim_start(line);
        if (!inside.starts_with("*/") && scan::take_prefix(inside, mark)) {
            if (!scan::take_prefix(inside, " ")) scan::take_prefix(inside, "\t");
            line = inside;
        }
        out.keep(scan::span(line.data(), source.data()));
    }
    return out;
}

bool opens_comment(std::string_view line) {
    line = scan::trim_start(line);
    for (const BlockComment& block : block_comments)
        if (line.starts_with(block.opener)) return true;
    return false;
}

bool closes_comment(std::string_view line) {
    line = scan::trim(line);
    for (const BlockComment& block : block_comments)
        if (line.ends_with(block.closer)) return true;
    return false;
}

std::string_view closer_starting(std::string_view text) {
    for (const BlockComment& block : block_comments)
        if (text.starts_with(block.closer)) return block.closer;
    return "";
}

bool is_code(std::string_view line) {
    if (is_definition(line)) return true;
    line = scan::trim(line);
    for (const std::string_view opening : code_openings)
        if (line.starts_with(opening)) return true;
    const std::string_view first = scan::take_word(line);
    for (const std::string_view word : declaration_words) {
        if (first != word || scan::take_blanks(line).empty() || scan::take_word(line).empty()) continue;
        scan::take_blanks(line);
        return line.empty() || scan::is_one_of(line.front(), "{:;(") || line.ends_with(';');
    }
    return false;
}

}  // namespace tckit

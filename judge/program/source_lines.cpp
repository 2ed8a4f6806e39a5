#include "program/source_lines.h"

#include <cstdio>

#include "base/scan.h"
#include "markup/decode.h"

namespace tckit {
namespace {

// Without their spaces.
constexpr std::pair<std::string_view, std::string_view> cut_markers[] = {
    {"BEGINCUTHERE", "ENDCUTHERE"},
    {"CUTbegin", "CUTend"},
    {"BEGINKAWIGIEDITTESTING", "ENDKAWIGIEDITTESTING"},
};

// Whether the line holds that comment and nothing else, however it is spaced.
bool is_cut_marker(std::string_view line, std::string_view comment, std::string_view marker) {
    while (!line.empty()) {
        const std::string_view character = plain_form_of(scan::take_character(line));
        if (!scan::trim(character).empty() &&
            !scan::take_prefix(comment.empty() ? marker : comment, character))
            return false;
    }
    return marker.empty();
}

// What will close the block that this line opens; "" if it opens none.
std::string_view cut_opened_by(std::string_view line, std::string_view comment) {
    for (const auto& [begin, end] : cut_markers)
        if (is_cut_marker(line, comment, begin)) return end;
    return "";
}

// Through the first line end outside any comment or literal, with those blanked but for a literal's quote.
std::string blanked_logical_line(std::string_view text, const Lexis& lexis) {
    std::string code;
    for (bool has_ended = false; !has_ended && !text.empty();) {
        const Lexeme lexeme = take_lexeme(text, lexis);
        const std::size_t start = code.size();
        code += lexeme.text;
        if (lexeme.kind == Lexeme::Remark || lexeme.kind == Lexeme::Literal)
            code.replace(start, scan::npos, lexeme.text.size(), ' ');
        if (lexeme.kind == Lexeme::Literal) code[start] = lexeme.text[0] == '\'' ? '\'' : '"';
        has_ended = lexeme.kind == Lexeme::LineEnd;
    }
    return code;
}

// "U+00A0" for the first invisible character, or "". All of them take two or three bytes.
std::string invisible_character_in(std::string_view code) {
    while (!code.empty()) {
        const std::string_view character = scan::take_character(code);
        if (character.size() == 1 || plain_form_of(character) == character) continue;
        unsigned point = static_cast<unsigned char>(character[0]) & (character.size() == 2 ? 0x1FU : 0x0FU);
        for (const char c : character.substr(1)) point = point << 6 | (static_cast<unsigned char>(c) & 0x3FU);
        char name[16];
        std::snprintf(name, sizeof name, "U+%04X", point);
        return name;
    }
    return "";
}

void read_directive(SourceLine& line) {
    const std::size_t start = line.code.size() - scan::trim_start(line.code).size();
    if (!line.fresh || scan::at(line.code, start) != '#') return;
    std::string_view rest = std::string_view(line.text).substr(start + 1);
    const Directive directive = take_directive(rest, 2);
    line.directive = directive.kind;
    if (directive.words.size() < 2) return;
    line.operand = word_at_front(directive.words[1]);
    const std::size_t open = scan::span(line.text.data(), directive.words[1].data()).size();
    if (directive.kind != Directive::Include || !scan::is_one_of(line.text[open], "\"<")) return;
    line.header_end = line.text.find(line.text[open] == '<' ? '>' : '"', open + 1) + 1;
    if (line.header_end > 0) line.header = line.text.substr(open, line.header_end - open);
}

void keep_lines(const Marked::Part& part, const Lexis& lexis, Uncut& kept) {
    std::string_view text = part.text;
    if (scan::take_prefix(text, "\uFEFF")) kept.byte_order_mark = "\uFEFF";
    std::string_view cut_until;
    std::string logical;
    std::string_view code;  // what is left of that
    for (std::size_t number = part.first_line; !text.empty(); ++number) {
        const std::string_view from_here = text;
        const std::string_view line = take_source_line(text);
        const bool fresh = code.empty();
        if (!cut_until.empty()) {
            if (is_cut_marker(line, lexis.line_comment, cut_until)) cut_until = "", kept.unclosed_cut = 0;
        } else if (fresh && !(cut_until = cut_opened_by(line, lexis.line_comment)).empty()) {
            kept.unclosed_cut = number;
        } else {
            if (fresh) code = logical = blanked_logical_line(from_here, lexis);
            const std::string own_code(scan::take_front(code, line.size()));
            kept.lines.push_back({std::string(line), own_code, number, fresh, code.empty()});
            read_directive(kept.lines.back());
        }
    }
}

}  // namespace

bool SourceLine::is_blank() const {
    return scan::trim_start(code).empty();
}

std::string Uncut::failure_notes(const std::string& path) const {
    const auto note = [&](std::size_t line, const std::string& text) {
        return path + ":" + std::to_string(line) + ": note: " + text + "\n";
    };
    std::string notes =
        unclosed_cut == 0 ? ""
                          : note(unclosed_cut, "this cut block has no end, so it takes the rest of the file");
    for (const SourceLine& line : lines)
        if (const std::string name = invisible_character_in(line.code); !name.empty())
            return notes + note(line.number, "this line has the invisible character " + name +
                                                 ", as code copied from a web page may; use plain spaces");
    return notes;
}

Uncut uncut(std::string_view text, const Lexis& lexis) {
    Uncut kept;
    for (const Marked::Part& part : marked_parts(text).parts) keep_lines(part, lexis, kept);
    return kept;
}

std::string_view code_after(std::string_view code, std::string_view word) {
    return scan::trim_start(scan::span(scan::end_of(word), scan::end_of(code)));
}

std::vector<std::string_view> identifiers_in(std::string_view code) {
    std::vector<std::string_view> found;
    while (!code.empty()) {
        const std::string_view word = word_at_front(code);
        if (!word.empty() && !scan::is_digit(word[0]) && word[0] != '.') found.push_back(word);
        scan::take_front(code, word.size());
        if (word.empty()) scan::take_character(code);
    }
    return found;
}

}  // namespace tckit

#include "languages/cpp/source_lines.h"

#include <algorithm>

#include "base/scan.h"
#include "program/cut_blocks.h"

namespace tckit {
namespace {

// Compilers also take a dollar sign, and any character beyond ASCII.
bool is_word_char(char c) {
    return scan::is_word_part(c) || c == '$' || !scan::is_ascii(c);
}

// An identifier, or a number with its digit separators.
std::string_view word_at_front(std::string_view text) {
    std::size_t size = 0;
    while (size < text.size() &&
           (is_word_char(text[size]) || (text[size] == '\'' && scan::is_digit(text[0]))))
        ++size;
    return text.substr(0, size);
}

std::string_view line_at_front(std::string_view text) {
    const std::size_t end = text.find_first_of("\r\n");
    return end == scan::npos ? text : text.substr(0, end + (text.substr(end, 2) == "\r\n" ? 2 : 1));
}

// Carries an open comment or literal from one line to the next.
class Blanker {
public:
    bool at_rest() const { return closer_.empty() && !continued_; }

    std::string blank(std::string_view line) {
        std::string code(line.size(), ' ');
        for (std::size_t at = 0; at < line.size();)
            at += closer_.empty() ? copy_code(line, at, code) : skip_hidden(line.substr(at));
        continued_ = scan::trim_end(line).ends_with('\\');
        const bool ends_with_line = closer_.size() == 1;  // a // comment, or a quote left open
        if (ends_with_line && !continued_) closer_.clear();
        return code;
    }

private:
    std::size_t copy_code(std::string_view line, std::size_t at, std::string& code) {
        const std::string_view rest = line.substr(at);
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            closer_ = rest[1] == '*' ? "*/" : std::string(1, '\0');
            return 2;
        }
        const std::string_view word = word_at_front(rest);
        const bool raw = word == "R" || word == "LR" || word == "uR" || word == "UR" || word == "u8R";
        const std::string_view opening = rest.substr(word.size(), 18);  // a delimiter has up to 16 characters
        if (raw && opening.starts_with('"') && opening.find('(') != scan::npos) {
            closer_ = ')' + std::string(opening.substr(1, opening.find('(') - 1)) + '"';
            code[at] = '"';
            return word.size() + closer_.size();
        }
        if (rest[0] == '"' || rest[0] == '\'') closer_ = rest[0];
        const std::size_t size = std::max<std::size_t>(word.size(), 1);
        rest.copy(&code[at], size);
        return size;
    }

    std::size_t skip_hidden(std::string_view rest) {
        if (closer_[0] == '\0') return rest.size();
        if (closer_.size() == 1 && rest[0] == '\\') return 2;
        if (!rest.starts_with(closer_)) return 1;
        const std::size_t size = closer_.size();
        closer_.clear();
        return size;
    }

    std::string closer_;  // what ends the comment or literal that we are in; NUL for a // comment
    bool continued_ = false;
};

// What follows a word that is a view into `code`.
std::string_view after(std::string_view code, std::string_view word) {
    return scan::trim_start(code.substr(static_cast<std::size_t>(word.data() - code.data()) + word.size()));
}

}  // namespace

std::string_view SourceLine::directive() const {
    const std::string_view start = scan::trim_start(code);
    return fresh && start.starts_with('#') ? word_at_front(scan::trim_start(start.substr(1))) : "";
}

std::string_view SourceLine::operand() const {
    return directive().empty() ? "" : word_at_front(after(code, directive()));
}

std::string_view SourceLine::header() const {
    if (directive() != "include") return "";
    const std::string_view rest =
        std::string_view(text).substr(text.size() - after(code, directive()).size());
    if (!rest.starts_with('"') && !rest.starts_with('<')) return "";
    const std::size_t close = rest.find(rest[0] == '<' ? '>' : '"', 1);
    return close == scan::npos ? "" : rest.substr(0, close + 1);
}

bool SourceLine::is_blank() const {
    return scan::trim_start(code).empty();
}

Uncut uncut(std::string_view text) {
    std::vector<SourceLine> lines;
    std::size_t cut_from = 0;
    Blanker blanker;
    std::string_view cut_until;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::string_view line = line_at_front(text);
        text.remove_prefix(line.size());
        if (!cut_until.empty()) {
            if (is_cut_marker(line, "//", cut_until)) cut_until = "";
            continue;
        }
        const bool fresh = blanker.at_rest();
        if (fresh) cut_until = cut_opened_by(line, "//");
        cut_from = number;
        if (!cut_until.empty()) continue;
        std::string code = blanker.blank(line);
        lines.push_back({std::string(line), std::move(code), number, fresh, blanker.at_rest()});
    }
    return {std::move(lines), cut_until.empty() ? 0 : cut_from};
}

std::vector<std::string_view> identifiers_in(std::string_view code) {
    std::vector<std::string_view> found;
    while (!code.empty()) {
        const std::string_view word = word_at_front(code);
        if (!word.empty() && !scan::is_digit(word[0])) found.push_back(word);
        code.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return found;
}

}  // namespace tckit

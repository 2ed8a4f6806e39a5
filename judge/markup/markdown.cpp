#include "markup/flatten.h"

#include <algorithm>

#include "base/scan.h"
#include "markup/tags.h"

namespace tckit {
namespace {

bool is_fence(std::string_view line) {
    line = scan::trim_start(line);
    if (!line.starts_with("```") && !line.starts_with("~~~")) return false;
    scan::take_front(line, line.find_first_not_of(line.front()));
    return line.find_first_of("`~.") == scan::npos;
}

class MarkdownFlattener {
public:
    explicit MarkdownFlattener(std::string_view markdown) : out_(markdown) {
        for (bool fenced = false; !markdown.empty(); out_.put("\n", scan::end_of(line_))) {
            rest_ = line_ = scan::take_line(markdown);
            if (is_fence(line_)) {
                fenced = !fenced;
            } else if (fenced) {
                out_.keep(line_);
            } else {
                read_line();
            }
        }
    }

    Rewrite result() && { return std::move(out_); }

private:
    void read_line() {
        indented_ = !in_paragraph_ && (scan::indent_of(line_) >= 4 || line_.starts_with('\t'));
        scripts_ = {};
        if (!preformatted_) read_block_marks();
        while (!rest_.empty()) {
            if (rest_.data() == closer_.data()) {
                rest_.remove_prefix(closer_.size());
            } else if (!read_inline_mark()) {
                keep(rest_.find_first_of("\"'`\\*_![]<&|", 1));
            }
        }
        in_paragraph_ = preformatted_ || !(indented_ || scan::trim(line_).empty());
        in_table_ = false;
    }

    void read_block_marks() {
        const std::string_view indent = scan::take_blanks(rest_);
        while (scan::take_prefix(rest_, "> ")) scan::take_blanks(rest_);
        const std::size_t hashes = rest_.find_first_not_of('#');
        // A row of a grid, such as #..#, is no heading.
        if (hashes > 0 && (scan::at(rest_, hashes) == ' ' || scan::is_word_part(scan::at(rest_, hashes)))) {
            rest_ = scan::trim_start(rest_.substr(hashes));
            return;
        }
        in_table_ = rest_.starts_with('|');
        const bool is_rule = rest_.find("---") != scan::npos || rest_.starts_with("===");
        if (is_rule && rest_.find_first_not_of("|-=: ") == scan::npos) scan::take_front(rest_, scan::npos);
        out_.keep(indent);
        if (scan::is_one_of(scan::at(rest_), "-*+") && scan::is_space(scan::at(rest_, 1)))
            out_.put(scan::bullet, scan::take_front(rest_, 1).data());
    }

    bool read_inline_mark() {
        if (preformatted_) return read_tag() || read_entity();
        switch (rest_.front()) {
            case '"': return read_string();
            case '\'': return read_char();
            case '`': return read_code();
            case '\\': return read_escape();
            case '*':
            case '_': return read_emphasis();
            case '!': return read_picture();
            case '[': return read_link();
            case '<': return read_tag();
            case '&': return read_entity();
            case '|': return in_table_ && replace(1, " ");
            default: return false;
        }
    }

    bool keep(std::size_t count) {
        out_.keep(scan::take_front(rest_, count));
        return true;
    }

    bool replace(std::size_t count, std::string_view text) {
        out_.put(text, scan::take_front(rest_, count).data());
        return true;
    }

    bool read_string() {
        keep(1);
        while (!rest_.empty() && rest_.front() != '"')
            if (indented_ || !read_entity())
                keep(rest_.front() == '\\' ? 2 : rest_.find_first_of("\"\\&", 1));
        return keep(1);
    }

    bool read_char() {
        const std::size_t closer = scan::at(rest_, 1) == '\\' ? 3 : 2;
        return scan::at(rest_, closer) == '\'' && keep(closer + 1);
    }

    bool read_code() {
        const std::string_view ticks = scan::take_front(rest_, rest_.find_first_not_of('`'));
        while (!rest_.empty() && rest_.front() != '`') {
            // A backtick in a string is the string's own.
            const std::size_t string_end = rest_.front() == '"' ? rest_.find('"', 1) : scan::npos;
            const bool is_string = string_end != scan::npos && string_end > 0 && ticks.size() == 1 &&
                                   scan::is_one_of(scan::at(rest_, string_end + 1), "`,}] ");
            keep(is_string ? string_end + 1 : rest_.find_first_of("`\"", 1));
        }
        scan::take_front(rest_, rest_.find_first_not_of('`'));
        return true;
    }

    bool read_escape() {
        if (rest_.size() > 1 && !scan::is_one_of(rest_[1], "\\`*_{}[]()<>#+-.!|")) return false;
        return replace(1, "") && keep(1);
    }

    // Only a pair around words is emphasis: a*b*c and a row of a grid keep their asterisks.
    bool read_emphasis() {
        const std::string_view opener = rest_.substr(0, rest_.find_first_not_of(rest_.front()));
        const std::string_view inside = rest_.substr(opener.size());
        const bool starts_word = rest_.data() == line_.data() || !scan::is_word_part(rest_.data()[-1]);
        const bool opens = scan::is_word_part(scan::at(inside)) || !scan::is_ascii(scan::at(inside)) ||
                           scan::is_one_of(scan::at(inside), "`\"");
        if (!starts_word || !opens) return keep(opener.size());
        const std::size_t length = inside.find(opener.front());
        if (length == scan::npos || scan::is_space(inside[length - 1]) ||
            !inside.substr(length).starts_with(opener))
            return keep(opener.size());
        closer_ = inside.substr(length, opener.size());
        return replace(opener.size(), "");
    }

    // The "](address)" of the link that starts at `open`, if the address has none of the `stops`.
    std::string_view link_target(std::size_t open, std::string_view stops) const {
        if (scan::at(rest_, open) != '[') return "";
        const std::string_view tail =
            rest_.substr(std::min(rest_.find_first_of("[]", open + 1), rest_.size()));
        const std::size_t end = tail.starts_with("](") ? tail.find_first_of(stops) : scan::npos;
        return scan::at(tail, end) == ')' ? tail.substr(0, end + 1) : "";
    }

    // ![words](address "title")
    bool read_picture() {
        const std::string_view target = link_target(1, ")[");
        if (target.empty()) return false;
        const std::string_view address =
            target.substr(2, std::min(target.find(" \""), target.size() - 1) - 2);
        return replace(scan::span(rest_.data(), scan::end_of(target)).size(), picture_text(address));
    }

    bool read_link() {
        const std::string_view target = link_target(0, ") [");
        if (!target.empty()) closer_ = target;
        return !target.empty() && replace(1, "");
    }

    bool read_tag() {
        std::string_view after = rest_;
        const std::optional<Tag> tag = take_tag(after);
        if (!tag || tag->role == TagRole::Unknown) return false;
        if (tag->role == TagRole::Preformatted) preformatted_ = !tag->closes;
        const std::size_t length = rest_.size() - after.size();
        if (tag->role == TagRole::Script) return replace(length, scripts_.text_for(*tag, after));
        if (tag->role == TagRole::Image) return replace(length, picture_text(attribute_of(*tag, "src")));
        return replace(length, tag->role >= TagRole::Break ? "\n" : "");
    }

    bool read_entity() {
        const char* place = rest_.data();
        const std::optional<std::string> character = take_entity(rest_);
        if (character) out_.put(*character, place);
        return character.has_value();
    }

    std::string_view line_;
    std::string_view rest_;
    std::string_view closer_;  // of the emphasis or link that is open
    Rewrite out_;
    Scripts scripts_;
    bool preformatted_ = false;
    bool in_paragraph_ = false;  // indented code can follow a blank line or more code, but not this
    bool indented_ = false;  // code, or else a list item's paragraph: only its strings are left as they are
    bool in_table_ = false;
};

}  // namespace

Rewrite flatten_markdown(std::string_view markdown) {
    return MarkdownFlattener(markdown).result();
}

}  // namespace tckit

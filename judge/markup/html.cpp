#include "markup/flatten.h"

#include <algorithm>
#include <charconv>

#include "base/scan.h"
#include "markup/tags.h"

namespace tckit {
namespace {

class HtmlFlattener {
public:
    explicit HtmlFlattener(std::string_view html) : rest_(html), out_(html) {}

    Rewrite run() && {
        while (!rest_.empty()) {
            place_ = rest_.data();
            if (!read_markup() && !read_entity() && !read_white_space()) read_text();
        }
        return std::move(out_);
    }

private:
    // What must come before the next text. Of several in a row, the widest wins.
    enum class Gap : std::uint8_t { None, Space, Cell, Line, Paragraph };

    struct List {
        bool numbered;
        unsigned next;
    };

    void widen(Gap gap) {
        gap_ = std::max(gap_, gap);
        spaces_ = 0;
        if (gap > Gap::Space) in_quotes_ = false;
    }

    void write(std::string_view text) {
        constexpr std::string_view separators[] = {"", " ", "\t", "\n", "\n\n"};
        // An item's first paragraph stays on the line of its bullet.
        if (!out_.text().empty() && !after_bullet_)
            out_.put(separators[static_cast<std::size_t>(gap_)], place_);
        out_.put(std::string(spaces_, ' '), place_ - spaces_);
        out_.put(text, place_);
        if (std::count(text.begin(), text.end(), '"') % 2 != 0) in_quotes_ = !in_quotes_;
        gap_ = Gap::None;
        spaces_ = 0;
        after_bullet_ = false;
    }

    void read_text() {
        std::size_t length = 1;
        while (length < rest_.size() && rest_[length] != '<' && rest_[length] != '&' &&
               (!scan::is_space(rest_[length]) ||
                (rest_[length] == ' ' && scan::is_word_part(scan::at(rest_, length + 1)))))
            ++length;
        write(scan::take_front(rest_, length));
    }

    bool read_white_space() {
        const std::string_view run = scan::take_front(rest_, rest_.size() - scan::trim_start(rest_).size());
        if (run.empty()) return false;
        if (preformatted_) {
            if (run.find('\n') != scan::npos) in_quotes_ = false;
            write(gap_ >= Gap::Line && run.starts_with('\n') ? run.substr(1) : run);
        } else if (run.find('\n') != scan::npos) {
            widen(Gap::Space);
        } else if (gap_ == Gap::None && !after_bullet_) {
            spaces_ += run.size();
        }
        return true;
    }

    bool read_entity() {
        const std::optional<std::string> character = take_entity(rest_);
        if (character == " ") {
            ++spaces_;
        } else if (character) {
            write(*character);
        }
        return character.has_value();
    }

    bool read_markup() {
        if (scan::take_prefix(rest_, "<!--")) {
            scan::take_front(rest_, rest_.find("-->"));
            scan::take_prefix(rest_, "-->");
            return true;
        }
        std::string_view after = rest_;
        const std::optional<Tag> tag = take_tag(after);
        if (!tag || is_unescaped_text(*tag)) return false;
        rest_ = after;
        follow(*tag);
        return true;
    }

    // Plugins do not always escape vector<int> or the strings of an example, and gettc never does.
    bool is_unescaped_text(const Tag& tag) const {
        if (tag.role == TagRole::Inline || tag.role == TagRole::Script) return in_quotes_ && in_value_;
        if (tag.role != TagRole::Unknown) return false;
        return (in_quotes_ && (preformatted_ || in_value_)) ||
               (!tag.closes && out_.text().ends_with("vector"));
    }

    void follow(const Tag& tag) {
        using enum TagRole;
        switch (tag.role) {
            case Unknown:
            case Inline: break;
            // Inside a value, emphasis is what a Markdown renderer made of the value's asterisks.
            case Emphasis: return in_value_ ? write("*") : void();
            case Strong: return in_value_ ? write("**") : void();
            case Literal: in_value_ = !tag.closes; break;
            case Script: return follow_script(tag);
            case Image: return write(picture_text(attribute_of(tag, "src")));
            case Break: return tag.closes ? void() : widen(gap_ >= Gap::Line ? Gap::Paragraph : Gap::Line);
            case Cell: return tag.closes ? void() : start_cell();
            case Line: return widen(Gap::Line);
            case Paragraph: return widen(Gap::Paragraph);
            case Preformatted: preformatted_ = !tag.closes; return widen(Gap::Paragraph);
            case BulletList:
            case NumberedList: return follow_list(tag);
            case Item: return tag.closes ? widen(Gap::Line) : start_item();
            case Hidden: return tag.closes || tag.attributes.ends_with('/') ? void() : skip_hidden(tag);
        }
    }

    // The old site draws a bullet as a cell with a dash.
    void start_cell() {
        const bool follows_dash = gap_ < Gap::Line && out_.text().ends_with("\n-");
        widen(Gap::Cell);
        if (!follows_dash) return;
        write("");
        after_bullet_ = true;
    }

    void follow_script(const Tag& tag) {
        if (const std::string text = scripts_.text_for(tag, rest_); !text.empty()) write(text);
    }

    void follow_list(const Tag& tag) {
        widen(lists_.empty() ? Gap::Paragraph : Gap::Line);
        if (tag.closes) {
            if (!lists_.empty()) lists_.pop_back();
            return;
        }
        const std::string start = attribute_of(tag, "start");
        lists_.push_back({tag.role == TagRole::NumberedList, 1});
        std::from_chars(start.data(), scan::end_of(start), lists_.back().next);
    }

    // An outer list is numbered as examples are. An inner one is not, for it may be in an explanation.
    void start_item() {
        const std::size_t depth = std::clamp<std::size_t>(lists_.size(), 1, 4) - 1;
        std::string mark(scan::bullet);
        if (!lists_.empty() && lists_.back().numbered)
            mark = std::to_string(lists_.back().next++) + (depth == 0 ? ")" : ".");
        after_bullet_ = false;
        widen(Gap::Line);
        write(std::string(2 * depth, ' ') + mark + " ");
        after_bullet_ = true;
    }

    void skip_hidden(const Tag& tag) {
        while (!rest_.empty()) {
            scan::take_front(rest_, rest_.find("</"));
            scan::take_prefix(rest_, "</");
            const std::string_view name = scan::take_word(rest_);
            const auto alike = [](char a, char b) { return scan::to_lower(a) == scan::to_lower(b); };
            if (std::equal(name.begin(), name.end(), tag.name.begin(), tag.name.end(), alike)) break;
        }
        scan::take_prefix(rest_, ">");
    }

    std::string_view rest_;
    const char* place_ = nullptr;  // of the token being read
    Rewrite out_;
    Gap gap_ = Gap::Line;
    std::size_t spaces_ = 0;  // held back, so that none ends a line or fills a cell
    std::vector<List> lists_;
    Scripts scripts_;
    bool after_bullet_ = false;
    bool preformatted_ = false;
    bool in_value_ = false;
    bool in_quotes_ = false;
};

}  // namespace

Rewrite flatten_html(std::string_view html) {
    return HtmlFlattener(html).run();
}

}  // namespace tckit

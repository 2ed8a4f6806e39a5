#include "statement/prose.h"

#include "base/escape.h"
#include "base/scan.h"
#include "statement/lines.h"

namespace tckit {
namespace {

constexpr std::size_t max_bullets = 10'000;

constexpr std::string_view bullet_marks[] = {"-", scan::bullet, "*", "+ ", "– ", "— ", "· ", "◦", "▪", "●"};
constexpr std::string_view number_mark = "0";

// No sentence ends in these.
constexpr std::string_view open_endings[] = {",",     ":",        " and", " or",   " of",
                                             " the",  " between", " to",  " be",   " than",
                                             " will", " is",      " in",  " most", " least"};

// How a list marks its items. Only a line that is marked just as the first one starts another.
struct BulletStyle {
    std::string_view mark;  // empty if the line has none
    char follower = '\0';   // a tab, a space, a line end, or NUL for the item's own text
    std::size_t indent = 0;
    std::string_view words;
};

BulletStyle bullet_style_of(std::string_view line) {
    BulletStyle style;
    style.indent = scan::take_blanks(line).size();
    for (const std::string_view mark : bullet_marks)
        if (style.mark.empty() && scan::take_prefix(line, mark)) style.mark = mark;
    if (scan::is_digit(scan::at(line)) && style.mark.empty() &&
        (take_case_number(line) || take_item_number(line)))
        style.mark = number_mark;
    if (scan::is_space(scan::at(line))) style.follower = line.front();
    if (scan::at_line_end(line)) style.follower = '\n';
    style.words = scan::trim(line);
    return style;
}

class Bullets {
public:
    Bullets(std::string_view first_line, std::string_view rest) : first_(bullet_style_of(first_line)) {
        while (!rest.empty() && !has_margin_) {
            const std::string_view line = scan::take_line(rest);
            has_margin_ = !is_filler(line) && scan::indent_of(line) == first_.indent;
        }
    }

    bool starts_item(const BulletStyle& line, std::string_view above) const {
        const bool above_is_cut = above.size() > 45 && !above.ends_with('.');
        // The first line may have lost its indent in copying, unless another shares it.
        const bool is_nested = line.indent > first_.indent &&
                               (has_margin_ || first_.mark == scan::bullet || !above.ends_with('.'));
        if (first_.mark.empty()) return !is_nested && !goes_on_unmarked(line, above);
        if (line.mark != first_.mark) return false;
        if (first_.mark == number_mark) return line.indent <= first_.indent + 1 || !is_nested;
        // FileEdit writes "-N will be", and may wrap a line just before "-1000", "-(2^31)" or "- 1".
        const char start = scan::at(line.words);
        if (first_.follower == '\0')
            return !above_is_cut || (line.follower == '\0' && !scan::is_digit(start) && start != '(');
        if (first_.follower == '\n') return line.follower == '\n';
        if (above_is_cut && ends_a_difference(line.words)) return false;
        const bool is_sloppy =
            line.indent == first_.indent + 1 && above.ends_with('.') && first_.mark != scan::bullet;
        return (!is_nested || is_sloppy) &&
               (line.follower == first_.follower || (line.follower == '\n' && first_.follower == ' '));
    }

    bool is_unmarked() const { return first_.mark.empty(); }

private:
    // What is left of "N - 1, inclusive" on a line that starts with the minus.
    static bool ends_a_difference(std::string_view words) {
        return !scan::take_digits(words).empty() &&
               (words == "." || words.starts_with(", ") || scan::take_phrase(words, " inclusive"));
    }

    static bool goes_on_unmarked(const BulletStyle& line, std::string_view above) {
        if (above.ends_with('.')) return false;
        for (const std::string_view ending : open_endings)
            if (above.ends_with(ending)) return true;
        std::string_view words = line.words;
        return words.starts_with('(') || scan::take_phrase(words, "inclusive") ||
               scan::take_phrase(words, "and");
    }

    BulletStyle first_;
    bool has_margin_ = false;
};

void append_bullets(const Document& document, std::string_view section, std::vector<std::string>& items) {
    std::optional<Bullets> list;
    for (std::string_view above; !section.empty();) {
        const std::string_view line = scan::take_line(section);
        if (is_filler(line)) continue;
        std::string_view words = scan::trim(line);
        const BulletStyle style = bullet_style_of(line);
        if (!list || list->starts_item(style, above)) {
            if (items.size() == max_bullets)
                throw document.error_at(line.data(), "this list is too long for a statement");
            items.emplace_back();
            const bool is_sign = style.mark == "-" && style.follower == '\0' && list && list->is_unmarked();
            if (!is_sign) words = style.words;
        }
        if (!list) list.emplace(line, section);
        scan::take_prefix(words, scan::bullet);
        items.back().append(" ").append(words);
        above = scan::trim(line);
    }
}

}  // namespace

std::vector<std::string> bullets_of(const Document& document, const std::vector<std::string_view>& sections) {
    std::vector<std::string> items;
    for (const std::string_view section : sections) append_bullets(document, section, items);
    for (std::string& item : items) item = printable(scan::collapse_spaces(item));
    std::erase(items, "");
    return items;
}

}  // namespace tckit

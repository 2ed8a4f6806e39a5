#include "statement/topcoder/topcoder.h"

#include "base/escape.h"
#include "markup/vocabulary.h"

namespace tckit {
namespace {

constexpr std::size_t max_bullets = 10'000;

const PhraseList bullet_marks = {"-", scan::bullet, "*", "+ ", "– ", "— ", "· ", "◦", "▪", "●"};
constexpr std::string_view number_mark = "0";

// No sentence ends in these.
const PhraseList open_endings = {",",   ":",     " and",  " or", " of", " the",  " between", " to",
                                 " be", " than", " will", " is", " in", " most", " least"};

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
    style.mark = take_one_of(line, bullet_marks);
    if (scan::is_digit(scan::at(line)) && style.mark.empty() &&
        (take_case_number(line) || take_item_number(line)))
        style.mark = number_mark;
    if (scan::is_space(scan::at(line))) style.follower = line.front();
    if (scan::at_line_end(line)) style.follower = '\n';
    style.words = scan::trim(line);
    return style;
}

// What is left of "N - 1, inclusive" on a line that starts with the minus.
bool ends_a_difference(std::string_view words) {
    return !scan::take_digits(words).empty() &&
           (words == "." || words.starts_with(", ") || scan::take_phrase(words, " inclusive"));
}

bool goes_on_unmarked(std::string_view words, std::string_view above) {
    return !above.ends_with('.') &&
           (ends_with_any(above, open_endings) || words.starts_with('(') ||
            scan::take_phrase(words, "inclusive") || scan::take_phrase(words, "and"));
}

// The first line may have lost its indent in copying, unless another shares it.
bool has_line_indented(std::string_view text, std::size_t indent) {
    while (!text.empty())
        if (const std::string_view line = scan::take_line(text);
            !is_filler(line) && scan::indent_of(line) == indent)
            return true;
    return false;
}

bool starts_item(const BulletStyle& line, std::string_view above, const BulletStyle& first, bool has_margin) {
    const bool above_is_cut = above.size() > 45 && !above.ends_with('.');
    const bool is_nested =
        line.indent > first.indent && (has_margin || first.mark == scan::bullet || !above.ends_with('.'));
    if (first.mark.empty()) return !is_nested && !goes_on_unmarked(line.words, above);
    if (line.mark != first.mark) return false;
    if (first.mark == number_mark) return line.indent <= first.indent + 1 || !is_nested;
    // FileEdit writes "-N will be", and may wrap a line just before "-1000", "-(2^31)" or "- 1".
    const char start = scan::at(line.words);
    if (first.follower == '\0')
        return !above_is_cut || (line.follower == '\0' && !scan::is_digit(start) && start != '(');
    if (first.follower == '\n') return line.follower == '\n';
    if (above_is_cut && ends_a_difference(line.words)) return false;
    const bool is_sloppy =
        line.indent == first.indent + 1 && above.ends_with('.') && first.mark != scan::bullet;
    return (!is_nested || is_sloppy) &&
           (line.follower == first.follower || (line.follower == '\n' && first.follower == ' '));
}

void append_bullets(std::string_view section, std::vector<std::string>& items) {
    BulletStyle first;
    bool has_margin = false;
    for (std::string_view above; !section.empty();) {
        const std::string_view line = scan::take_line(section);
        if (is_filler(line)) continue;
        std::string_view words = scan::trim(line);
        const BulletStyle style = bullet_style_of(line);
        if (above.empty()) {
            first = style;
            has_margin = has_line_indented(section, first.indent);
        }
        if (above.empty() || starts_item(style, above, first, has_margin)) {
            if (items.size() == max_bullets) throw TextFault(line, "this list is too long for a statement");
            items.emplace_back();
            const bool is_sign = style.mark == "-" && style.follower == '\0' && first.mark.empty();
            if (!is_sign) words = style.words;
        }
        scan::take_prefix(words, scan::bullet);
        items.back().append(" ").append(words);
        above = scan::trim(line);
    }
}

}  // namespace

std::vector<std::string> bullets_of(const std::vector<std::string_view>& sections) {
    std::vector<std::string> items;
    for (const std::string_view section : sections) append_bullets(section, items);
    for (std::string& item : items) item = printable(scan::collapse_spaces(item));
    std::erase(items, "");
    return items;
}

}  // namespace tckit

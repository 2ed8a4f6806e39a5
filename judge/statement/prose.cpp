#include "statement/prose.h"

#include <algorithm>

#include "base/escape.h"
#include "base/scan.h"
#include "statement/lines.h"

namespace tckit {
namespace {

constexpr std::size_t max_bullets = 10'000;

std::size_t margin_of(std::string_view text) {
    std::size_t margin = scan::npos;
    while (!text.empty()) {
        const std::string_view line = scan::trim_end(scan::take_line(text));
        if (!line.empty()) margin = std::min(margin, scan::indent_of(line));
    }
    return margin;
}

// How a list marks its items. Only a line that is marked just as the first one starts another.
struct BulletStyle {
    std::string_view mark;  // empty if the line has none
    char follower = '\0';   // a tab, a space, a line end, or NUL for the item's own text
    std::size_t indent = 0;
};

BulletStyle bullet_style_of(std::string_view line) {
    BulletStyle style;
    style.indent = scan::take_blanks(line).size();
    for (const std::string_view mark : {std::string_view("-"), scan::bullet, std::string_view("*")})
        if (style.mark.empty() && scan::take_prefix(line, mark)) style.mark = mark;
    if (scan::is_space(scan::at(line))) style.follower = line.front();
    if (scan::at_line_end(line)) style.follower = '\n';
    return style;
}

bool starts_item(std::string_view line, const BulletStyle& list, std::string_view line_above) {
    const BulletStyle style = bullet_style_of(line);
    if (list.mark.empty()) return true;
    if (style.mark != list.mark) return false;
    // FileEdit writes "-N will be", and may wrap a line just before "-1000", "-(2^31)" or "- 1".
    if (list.follower == '\0') {
        const char first = scan::at(scan::trim_start(line.substr(style.indent + style.mark.size())));
        const bool above_is_cut = line_above.size() > 45 && !line_above.ends_with('.');
        return !above_is_cut || (style.follower == '\0' && !scan::is_digit(first) && first != '(');
    }
    if (list.follower == '\n') return style.follower == '\n';
    const bool is_nested =
        style.indent > list.indent && (list.mark == scan::bullet || !line_above.ends_with('.'));
    return !is_nested &&
           (style.follower == list.follower || (style.follower == '\n' && list.follower == ' '));
}

}  // namespace

std::string prose_of(std::string_view text) {
    for (std::string_view rest = text; !rest.empty() && is_filler(scan::take_line(rest));) text = rest;
    text = scan::trim_end(text);
    if (text.ends_with(scan::bullet)) text.remove_suffix(scan::bullet.size());

    // The first line may have begun beside a label or a result, so its indent means nothing.
    std::string prose(scan::trim(scan::take_line(text)));
    const std::size_t margin = margin_of(text);
    for (bool after_blank = false; !text.empty();) {
        const std::string_view line = scan::trim_end(scan::take_line(text));
        if (!line.empty()) prose.append(after_blank ? "\n\n" : "\n").append(line.substr(margin));
        after_blank = line.empty();
    }
    return printable(prose);
}

std::vector<std::string> bullets_of(const Document& document, std::string_view section) {
    std::vector<std::string> items;
    BulletStyle list;
    for (std::string_view above; !section.empty();) {
        const std::string_view line = scan::take_line(section);
        if (is_filler(line)) continue;
        std::string_view words = scan::trim(line);
        if (items.empty()) list = bullet_style_of(line);
        if (items.empty() || starts_item(line, list, above)) {
            if (items.size() == max_bullets)
                throw document.error_at(line.data(), "this list is too long for a statement");
            items.emplace_back();
            scan::take_prefix(words, list.mark);
            if (list.mark.empty() && scan::is_digit(scan::at(words))) take_case_number(words);
        }
        scan::take_prefix(words, scan::bullet);
        items.back().append(" ").append(words);
        above = scan::trim(line);
    }
    for (std::string& item : items) item = printable(scan::collapse_spaces(item));
    std::erase(items, "");
    return items;
}

}  // namespace tckit

#include "base/wrap.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit {
namespace {

std::string_view take_unbroken(std::string_view& words) {
    std::size_t length = 0;
    if (words.starts_with('"')) {
        const std::size_t close = words.substr(0, 40).find_first_of("\"\n", 1);
        if (scan::at(words, close) == '"') length = close;
    }
    while (length < words.size() && !scan::is_space(words[length])) ++length;
    return scan::take_front(words, length);
}

bool is_mostly_words(std::string_view line) {
    const auto lower_case =
        std::count_if(line.begin(), line.end(), [](char c) { return c >= 'a' && c <= 'z'; });
    return 2 * static_cast<std::size_t>(lower_case) > line.size() && line.find(' ') != scan::npos;
}

bool has_columns(std::string_view line) {
    return (line.find("   ") != scan::npos || line.find('\t') != scan::npos) && !is_mostly_words(line);
}

// The "- " or "2. " that starts an item of a list, or nothing.
std::string_view item_mark_of(std::string_view line) {
    std::string_view rest = line;
    const bool marked = scan::take_digits(rest).empty()
                            ? scan::take_prefix(rest, scan::bullet) || scan::take_prefix(rest, "-")
                            : scan::take_prefix(rest, ".") || scan::take_prefix(rest, ")");
    return marked && scan::take_prefix(rest, " ") ? scan::span(line.data(), rest.data()) : line.substr(0, 0);
}

// A long line of words that stops in mid-sentence, or at the margin of an earlier wrapping, goes on below.
bool runs_on(std::string_view line, std::string_view next) {
    next = scan::trim(next);
    if (line.size() < 45 || next.empty() || !item_mark_of(next).empty() || has_columns(line) ||
        has_columns(next))
        return false;
    return is_mostly_words(line) && !line.ends_with(':') && (!line.ends_with('.') || is_mostly_words(next));
}

std::string_view take_paragraph(std::string_view& prose) {
    const char* start = prose.data();
    std::string_view line = scan::take_line(prose);
    for (std::string_view ahead = prose; runs_on(scan::trim(line), scan::take_line(ahead));)
        line = scan::take_line(prose);
    return scan::span(start, scan::end_of(line));
}

}  // namespace

std::string wrap_words(std::string_view words, std::string_view first_margin, std::string_view margin,
                       std::size_t width) {
    std::string out(first_margin);
    std::size_t line_start = 0;
    for (bool first = true; !(words = scan::trim_start(words)).empty(); first = false) {
        const std::string_view word = take_unbroken(words);
        if (!first && out.size() - line_start + word.size() >= width) {
            line_start = out.size() + 1;
            out.append("\n").append(margin);
        } else if (!first) {
            out += ' ';
        }
        out += word;
    }
    return out + '\n';
}

std::string wrap_prose(std::string_view prose, std::string_view margin, std::size_t width) {
    std::string out;
    while (!prose.empty()) {
        const std::string_view paragraph = take_paragraph(prose);
        std::string_view words = scan::trim(paragraph);
        const bool fits = margin.size() + paragraph.size() <= width;
        if (words.find('\n') == scan::npos && (fits || has_columns(words))) {
            out.append(scan::trim_end(std::string(margin).append(paragraph))).append("\n");
            continue;
        }
        const std::string indent =
            std::string(margin).append(std::min(scan::indent_of(paragraph), width / 4), ' ');
        const std::string mark(scan::take_front(words, item_mark_of(words).size()));
        const std::size_t hang = mark.starts_with(scan::bullet) ? 2 : std::min(mark.size(), width / 4);
        out += wrap_words(words, indent + mark, indent + std::string(hang, ' '), width);
    }
    return out;
}

}  // namespace tckit

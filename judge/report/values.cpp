#include "report/values.h"

#include "base/escape.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_writer.h"

namespace tckit {
namespace {

constexpr std::size_t line_width = 88;

}  // namespace

std::size_t whole_character(std::string_view text, std::size_t at) {
    for (int step = 0; step < 3 && at > 0 && at < text.size() && scan::continues_character(text[at]); ++step)
        --at;
    return at;
}

std::string without_middle(std::string_view text, std::size_t width) {
    if (text.size() <= width) return printable_line(text);
    return printable_line(text.substr(0, whole_character(text, width * 2 / 3))) + "…" +
           printable_line(text.substr(whole_character(text, text.size() - width / 3 + 1)));
}

std::string without_end(std::string_view line, std::size_t bytes) {
    return printable(line.substr(0, bytes)) + (line.size() > bytes ? "…" : "");
}

std::string brief(const Value& value, std::size_t width, const Site& site) {
    if (!is_sequence(value.type()) || value.size() <= width)
        return without_middle(literal(value, site), width);
    return site.notation.open + without_middle(item_literal(value, 0, site), width / 3) +
           std::string(site.notation.separator) + "…" + site.notation.close + " (" +
           std::to_string(value.size()) + " elements)";
}

ShownLines shown(const Value& value, bool in_full, const Site& site) {
    const bool is_one_line = !site.notation.wraps_arrays;
    const std::string text = is_one_line ? literal(value, site) : wrapped_literal(value);
    ShownLines lines;
    for (const std::string_view line : lines_of(text))
        lines.push_back(without_middle(line, in_full ? line.size() : line_width));
    const std::size_t count = lines.size();
    if (!in_full) lines = first_and_last(std::move(lines), value.type().is_text() ? 12 : 6);
    const bool is_cut = !in_full && text.size() > line_width;
    if (is_sequence(value.type()) && (is_one_line ? is_cut : lines.size() < count))
        lines.back() += " (" + counted(value.size(), "element") + ")";
    if (!is_sequence(value.type()) && is_cut)
        lines.back() += " (" + counted(value.strings()[0].size(), "character") + ")";
    append_all(lines, drawn(value, site));
    return lines;
}

ShownLines first_and_last(ShownLines lines, std::size_t most) {
    if (lines.size() <= most + 1) return lines;
    const auto half = static_cast<std::ptrdiff_t>(most / 2);
    lines[most / 2] = "… " + counted(lines.size() - most / 2 * 2, "more line");
    lines.erase(lines.begin() + half + 1, lines.end() - half);
    return lines;
}

}  // namespace tckit

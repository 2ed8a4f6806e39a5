#include "report/values.h"

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "problem/literal_writer.h"

namespace tckit {
namespace {

constexpr std::size_t line_width = 88;

}  // namespace

std::string short_line(std::string_view text, std::size_t width) {
    return printable_line(without_middle(text, width));
}

std::string brief(const Value& value, std::size_t width, const Site& site) {
    if (!is_sequence(value.type()) || value.size() <= width) return short_line(literal(value, site), width);
    return site.notation.open + short_line(item_literal(value, 0, site), width / 3) +
           std::string(site.notation.separator) + "…" + site.notation.close + " (" +
           std::to_string(value.size()) + " elements)";
}

ShownLines shown(const Value& value, bool in_full, const Site& site) {
    const bool is_one_line = !site.notation.wraps_arrays;
    const std::string text = is_one_line ? literal(value, site) : wrapped_literal(value);
    ShownLines lines;
    for (const std::string_view line : lines_of(text))
        lines.push_back(short_line(line, in_full ? line.size() : line_width));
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

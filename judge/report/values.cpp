#include "report/values.h"

#include <algorithm>

#include "base/escape.h"
#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_writer.h"
#include "verdict/compare.h"

namespace tckit {
namespace {

constexpr std::size_t line_width = 88;
constexpr std::size_t context_width = 32;  // on each side of a difference
constexpr std::size_t max_grid_width = 50;
constexpr std::size_t max_grid_rows = 20;

// Moves back to the start of a UTF-8 character.
std::size_t whole_character(std::string_view text, std::size_t at) {
    for (int step = 0; step < 3 && at > 0 && at < text.size() && scan::continues_character(text[at]); ++step)
        --at;
    return at;
}

// As inside a literal, but with spaces that can be counted.
std::string visible(std::string_view text) {
    std::string escaped;
    for (const char c : text)
        escaped += c == ' ' ? "␣" : c == '"' ? "\\\"" : c == '\\' ? "\\\\" : std::string(1, c);
    return printable_line(escaped);
}

// A value's text, cut where the difference starts.
struct Halves {
    std::string before;
    std::string after;
};

Halves string_halves(std::string_view text, std::size_t offset) {
    const std::size_t start = whole_character(text, offset - std::min(offset, context_width));
    const std::size_t end = whole_character(text, std::min(text.size(), offset + context_width));
    return {(start > 0 ? "…\"" : "\"") + visible(text.substr(start, offset - start)),
            visible(text.substr(offset, end - offset)) + (end < text.size() ? "\"…" : "\"")};
}

Halves item_halves(const Value& value, const Value& other, std::size_t index) {
    if (index >= value.size()) return {};
    if (value.type().scalar != Scalar::String) return {"", printable_line(item_literal(value, index))};
    const std::string& text = value.strings()[index];
    const std::size_t offset = index < other.size() ? first_difference(text, other.strings()[index]) : 0;
    const Halves halves = string_halves(text, whole_character(text, offset));
    return index < other.size() ? halves : Halves{"", halves.before + halves.after};
}

// Shows the items from `first` on, and as many after `index` as fit.
Halves value_halves(const Value& value, const Value& other, std::size_t first, std::size_t index) {
    Halves halves = item_halves(value, other, index);
    if (!value.type().is_array()) return halves;
    std::string before = first > 0 ? "{…" : "{";
    for (std::size_t i = first; i < index; ++i)
        before += (i > 0 ? ", " : "") + printable_line(item_literal(value, i));
    halves.before = before + (index > 0 && index < value.size() ? ", " : "") + halves.before;
    for (std::size_t i = index + 1; i < value.size(); ++i) {
        const std::string item = item_literal(value, i);
        const bool fits = width_of(halves.after) + item.size() <= context_width;
        halves.after += ", " + (fits ? printable_line(item) : "…");
        if (!fits) break;
    }
    halves.after += '}';
    return halves;
}

ShownLines one_above_the_other(const Value& expected, const Value& received, std::size_t index,
                               const Style& style) {
    std::size_t first = index;
    for (std::size_t width = 0; first > 0; --first)
        if ((width += item_literal(expected, first - 1).size() + 2) > context_width) break;
    const Halves right = value_halves(expected, received, first, index);
    const Halves wrong = value_halves(received, expected, first, index);
    ShownLines lines = {style.dim("expected  ") + right.before + style.good(right.after),
                        style.dim("received  ") + wrong.before + style.bad(wrong.after)};
    if (expected.type().is_array() || expected.type().scalar == Scalar::String)
        lines.push_back(std::string(10 + width_of(wrong.before), ' ') + style.bad("^"));
    return lines;
}

ShownLines row_by_row(const Value& expected, const Value& received, std::size_t index, const Style& style) {
    const std::size_t rows = std::max(expected.size(), received.size());
    const std::size_t end = std::min(rows, index - std::min(index, max_grid_rows / 2) + max_grid_rows);
    const std::size_t start = end - std::min(end, max_grid_rows);
    const auto row_of = [](const Value& grid, std::size_t row) {
        return row < grid.size() ? '"' + visible(grid.strings()[row]) + '"' : "";
    };
    std::size_t width = 8;
    for (std::size_t row = start; row < end; ++row) width = std::max(width, width_of(row_of(expected, row)));

    ShownLines lines = {style.dim("row       " + padded("expected", width + 2) + "received")};
    if (start > 0) lines.emplace_back("…");
    for (std::size_t row = start; row < end; ++row) {
        const std::string left =
            style.dim(padded(std::to_string(row), 10)) + padded(row_of(expected, row), width + 2);
        const std::string right = row_of(received, row);
        lines.push_back(left + (items_match(expected, received, row, 0) ? right : style.bad(right + "  <")));
        if (row != index || row >= std::min(expected.size(), received.size())) continue;
        const std::string& text = received.strings()[row];
        const std::string same = visible(text.substr(0, first_difference(expected.strings()[row], text)));
        lines.push_back(std::string(13 + width + width_of(same), ' ') + style.bad("^"));
    }
    if (end < rows) lines.emplace_back("…");
    return lines;
}

}  // namespace

std::string without_middle(std::string_view text, std::size_t width) {
    if (text.size() <= width) return printable_line(text);
    return printable_line(text.substr(0, whole_character(text, width * 2 / 3))) + "…" +
           printable_line(text.substr(whole_character(text, text.size() - width / 3 + 1)));
}

std::string without_end(std::string_view line, std::size_t bytes) {
    return printable(line.substr(0, bytes)) + (line.size() > bytes ? "…" : "");
}

std::string brief(const Value& value, std::size_t width) {
    if (!value.type().is_array() || value.size() <= width) return without_middle(literal(value), width);
    return "{" + without_middle(item_literal(value, 0), width / 3) + ", …} (" + std::to_string(value.size()) +
           " elements)";
}

ShownLines shown(const Value& value, bool in_full) {
    const std::string text = wrapped_literal(value);
    ShownLines lines;
    for (const std::string_view line : lines_of(text))
        lines.push_back(without_middle(line, in_full ? line.size() : line_width));
    const std::size_t count = lines.size();
    if (in_full) return lines;
    lines = first_and_last(std::move(lines), value.type().is_text() ? 12 : 6);
    if (value.type().is_array() && lines.size() < count)
        lines.back() += " (" + counted(value.size(), "element") + ")";
    if (!value.type().is_array() && text.size() > line_width)
        lines.back() += " (" + counted(value.strings()[0].size(), "character") + ")";
    return lines;
}

ShownLines side_by_side(const Value& expected, const Value& received, std::size_t index, const Style& style) {
    const auto is_narrow = [](const std::string& row) { return row.size() <= max_grid_width + 10; };
    const bool grids = is_grid(expected) && expected.strings()[0].size() <= max_grid_width &&
                       received.size() > 0 &&
                       std::all_of(received.strings().begin(), received.strings().end(), is_narrow);
    return (grids ? row_by_row : one_above_the_other)(expected, received, index, style);
}

ShownLines first_and_last(ShownLines lines, std::size_t most) {
    if (lines.size() <= most + 1) return lines;
    const auto half = static_cast<std::ptrdiff_t>(most / 2);
    lines[most / 2] = "… " + counted(lines.size() - most / 2 * 2, "more line");
    lines.erase(lines.begin() + half + 1, lines.end() - half);
    return lines;
}

}  // namespace tckit

#include "report/difference.h"

#include <algorithm>

#include "base/escape.h"
#include "problem/literal_writer.h"
#include "report/drawing.h"
#include "verdict/compare.h"

namespace tckit {
namespace {

constexpr std::size_t context_width = 32;  // on each side of a difference
constexpr std::size_t max_grid_width = 50;
constexpr std::size_t max_grid_rows = 20;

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

Halves item_halves(const Value& value, const Value& other, std::size_t index, const Site& site) {
    if (index >= value.size()) return {};
    if (value.type().scalar != Scalar::String) return {"", printable_line(item_literal(value, index, site))};
    const std::string& text = value.strings()[index];
    const std::size_t offset = index < other.size() ? first_difference(text, other.strings()[index]) : 0;
    const Halves halves = string_halves(text, whole_character(text, offset));
    return index < other.size() ? halves : Halves{"", halves.before + halves.after};
}

// Shows the items from `first` on, and as many after `index` as fit.
Halves value_halves(const Value& value, const Value& other, std::size_t first, std::size_t index,
                    const Site& site) {
    Halves halves = item_halves(value, other, index, site);
    if (!value.type().is_array()) return halves;
    const std::string comma(site.notation.separator);
    std::string before = site.notation.open + std::string(first > 0 ? "…" : "");
    for (std::size_t i = first; i < index; ++i)
        before += (i > 0 ? comma : "") + printable_line(item_literal(value, i, site));
    halves.before = before + (index > 0 && index < value.size() ? comma : "") + halves.before;
    for (std::size_t i = index + 1; i < value.size(); ++i) {
        const std::string item = item_literal(value, i, site);
        const bool fits = width_of(halves.after) + item.size() <= context_width;
        halves.after += comma + (fits ? printable_line(item) : "…");
        if (!fits) break;
    }
    halves.after += site.notation.close;
    return halves;
}

// Where in the value's literal the item at that path starts, or would.
std::size_t offset_of(const Value& value, std::span<const std::size_t> path, const Site& site) {
    const Type type = value.type();
    if (path.empty() || (!type.is_array() && !type.is_linked() && !type.is_nested())) return 0;
    std::size_t offset = 1;
    for (std::size_t i = 0; i < std::min(path[0], value.size()); ++i)
        offset +=
            item_literal(value, i, site).size() + (i + 1 < value.size() ? site.notation.separator.size() : 0);
    const bool goes_on = type.is_nested() && path[0] < value.size();
    return offset + (goes_on ? offset_of(value.values()[path[0]], path.subspan(1), site) : 0);
}

Halves nested_halves(const Value& value, std::span<const std::size_t> path, const Site& site) {
    const std::string text = literal(value, site);
    const std::size_t offset = offset_of(value, path, site);
    const std::size_t start = whole_character(text, offset - std::min(offset, context_width));
    const std::size_t end = whole_character(text, std::min(text.size(), offset + context_width));
    return {(start > 0 ? "…" : "") + printable_line(text.substr(start, offset - start)),
            printable_line(text.substr(offset, end - offset)) + (end < text.size() ? "…" : "")};
}

ShownLines one_above_the_other(const Value& expected, const Value& received,
                               std::span<const std::size_t> path, const Site& site, const Style& style) {
    const Type type = expected.type();
    const bool is_flat = !type.is_nested() && !type.is_linked();
    std::size_t first = path[0];
    for (std::size_t width = 0; is_flat && first > 0; --first)
        if ((width += item_literal(expected, first - 1, site).size() + 2) > context_width) break;
    const Halves right = is_flat ? value_halves(expected, received, first, path[0], site)
                                 : nested_halves(expected, path, site);
    const Halves wrong = is_flat ? value_halves(received, expected, first, path[0], site)
                                 : nested_halves(received, path, site);
    ShownLines lines = {style.dim("expected  ") + right.before + style.good(right.after),
                        style.dim("received  ") + wrong.before + style.bad(wrong.after)};
    if (!is_flat || type.is_array() || type.scalar == Scalar::String)
        lines.push_back(std::string(10 + width_of(wrong.before), ' ') + style.bad("^"));
    return lines;
}

ShownLines pictures_side_by_side(ShownLines left, ShownLines right, const Style& style) {
    if (left.empty() || right.empty()) return {};
    std::size_t width = 8;
    for (const std::string& line : left) width = std::max(width, width_of(line));
    left.resize(std::max(left.size(), right.size()));
    right.resize(left.size());
    ShownLines lines = {style.dim(padded("", 10) + padded("expected", width + 4) + "received")};
    for (std::size_t row = 0; row < left.size(); ++row)
        lines.push_back(padded("", 10) +
                        (right[row].empty() ? left[row] : padded(left[row], width + 4) + right[row]));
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

ShownLines side_by_side(const Value& expected, const Value& received, std::span<const std::size_t> path,
                        const Site& site, const Style& style) {
    const auto is_narrow = [](const std::string& row) { return row.size() <= max_grid_width + 10; };
    if (is_grid(expected) && expected.strings()[0].size() <= max_grid_width && received.size() > 0 &&
        std::all_of(received.strings().begin(), received.strings().end(), is_narrow))
        return row_by_row(expected, received, path[0], style);
    ShownLines lines = one_above_the_other(expected, received, path, site, style);
    for (std::string& line : pictures_side_by_side(drawn(expected, site), drawn(received, site), style))
        lines.push_back(std::move(line));
    return lines;
}

}  // namespace tckit

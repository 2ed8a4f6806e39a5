// Two values, with the place where they differ marked.
#include <algorithm>

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "problem/literal_writer.h"
#include "report/values.h"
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

// Of an item that holds no further step of the path.
Halves item_halves(const Value& value, const Value& other, std::size_t index, const Site& site) {
    if (index >= value.size()) return {};
    if (value.type().scalar != Scalar::String || value.type().is_nested())
        return {"", short_line(item_literal(value, index, site), item_width)};
    const std::string& text = value.strings()[index];
    const std::size_t offset = index < other.size() ? first_difference(text, other.strings()[index]) : 0;
    const Halves halves = string_halves(text, whole_character(text, offset));
    return index < other.size() ? halves : Halves{"", halves.before + halves.after};
}

// The first of the items before `index` that fit. It is the same for both values, so that they line up.
std::size_t first_in_view(const Value& value, const Value& other, std::size_t index, const Site& site) {
    const auto length = [&](const Value& one, std::size_t at) {
        return at < one.size() ? item_literal(one, at, site).size() : 0;
    };
    for (std::size_t width = 0; index > 0; --index)
        if ((width += std::max(length(value, index - 1), length(other, index - 1)) + 2) > context_width)
            break;
    return index;
}

// At each level, the item on the path and as many on either side of it as fit.
Halves value_halves(const Value& value, const Value& other, std::span<const std::size_t> path,
                    const Site& site) {
    const std::size_t index = path[0];
    Halves halves = path.size() > 1
                        ? value_halves(value.values()[index], other.values()[index], path.subspan(1), site)
                        : item_halves(value, other, index, site);
    if (!is_sequence(value.type())) return halves;
    const std::string comma(site.notation.separator);
    const std::size_t first = first_in_view(value, other, index, site);
    std::string before = site.notation.open + std::string(first > 0 ? "…" : "");
    for (std::size_t i = first; i < std::min(index, value.size()); ++i)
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

ShownLines one_above_the_other(const Value& expected, const Value& received,
                               std::span<const std::size_t> path, const Site& site, const Style& style) {
    const Halves right = value_halves(expected, received, path, site);
    const Halves wrong = value_halves(received, expected, path, site);
    ShownLines lines = {style.dim("expected  ") + right.before + style.good(right.after),
                        style.dim("received  ") + wrong.before + style.bad(wrong.after)};
    if (is_sequence(expected.type()) || expected.type().scalar == Scalar::String)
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
        lines.push_back(left + (items_match(expected, received, row, {}) ? right : style.bad(right + "  <")));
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
        every_item(received.strings(), is_narrow))
        return row_by_row(expected, received, path[0], style);
    ShownLines lines = one_above_the_other(expected, received, path, site, style);
    append_all(lines, pictures_side_by_side(drawn(expected, site), drawn(received, site), style));
    return lines;
}

}  // namespace tckit

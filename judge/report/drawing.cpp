// Small trees and grids as pictures.
#include <algorithm>

#include "base/escape.h"
#include "base/lists.h"
#include "problem/literal_writer.h"
#include "problem/nodes.h"
#include "report/values.h"

namespace tckit {
namespace {

constexpr std::size_t max_drawn_items = 64;  // of a tree's literal
constexpr std::size_t max_drawn_rows = 12;
constexpr std::size_t max_drawn_width = 88;

// A level a line. Each node has columns of its own, in the order of an in-order walk:
//
//   ┌─5───┐
//   3   ┌─8
//       6
class TreePicture {
public:
    explicit TreePicture(const Value& tree) { place(link_nodes(tree, nodes_), 0); }

    ShownLines lines() const { return lines_; }

private:
    void fill(std::size_t depth, std::size_t column, std::string_view with) {
        while (width_of(lines_[depth]) < column) lines_[depth] += with;
    }

    // Returns the column of the node's middle.
    std::size_t place(NodeRow row, std::size_t depth) {
        const NodeRow left = nodes_.at(row, 1), right = nodes_.at(row, 2);
        lines_.resize(std::max(lines_.size(), depth + 1));
        if (left != no_row) {
            fill(depth, place(left, depth + 1), " ");
            lines_[depth] += "┌";
        }
        fill(depth, next_column_, left != no_row ? "─" : " ");
        const std::string label = std::to_string(nodes_.at(row, 0));
        const std::size_t middle = next_column_ + label.size() / 2;
        lines_[depth] += label;
        next_column_ += label.size() + 1;
        if (right != no_row) {
            fill(depth, place(right, depth + 1), "─");
            lines_[depth] += "┐";
        }
        return middle;
    }

    NodeTable nodes_ = {&form_of(Scalar::TreeNode).nodes};
    std::size_t next_column_ = 0;
    ShownLines lines_;
};

// Rows of one length, with their columns aligned.
ShownLines grid_picture(const Value::Values& rows, const Site& site) {
    const std::size_t columns = rows[0].size();
    const auto cell = [&](const Value& row, std::size_t column) {
        return printable_line(row.type().scalar == Scalar::Char ? row.strings()[column]
                                                                : item_literal(row, column, site));
    };
    std::vector<std::size_t> widths(columns);
    for (const Value& row : rows) {
        if (row.size() != columns || columns < 2 || columns > max_drawn_width) return {};
        for (std::size_t column = 0; column < columns; ++column)
            widths[column] = std::max(widths[column], width_of(cell(row, column)));
    }
    ShownLines lines;
    for (const Value& row : rows) {
        std::string& line = lines.emplace_back();
        for (std::size_t column = 0; column < columns; ++column)
            line += right_aligned(cell(row, column), widths[column] + (column == 0 ? 0 : 1));
    }
    return lines;
}

}  // namespace

ShownLines drawn(const Value& value, const Site& site) {
    const Type type = value.type();
    if (value.size() < 2 || value.size() > max_drawn_items) return {};
    ShownLines lines;
    if (type == Type{Scalar::TreeNode} || type == Type{Scalar::NextNode}) lines = TreePicture(value).lines();
    if (type.depth == 2 && !type.item().is_nested()) lines = grid_picture(value.values(), site);
    const auto is_wide = [](const std::string& line) { return width_of(line) > max_drawn_width; };
    return lines.size() > max_drawn_rows || any_item(lines, is_wide) ? ShownLines() : lines;
}

}  // namespace tckit

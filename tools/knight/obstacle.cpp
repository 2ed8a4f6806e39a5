#include "knight/obstacle.h"

#include <algorithm>

namespace knight {
namespace {

std::optional<std::string_view> obstacle_to_any_tour(Size size) {
    const int narrow = std::min(size.rows, size.columns);
    if (narrow == 1) return "a knight cannot jump on a board one cell wide";
    if (narrow == 2) return "on a board two cells wide, a knight can reach only every other line";
    if (size.rows == 3 && size.columns == 3) return "no jump leads to or from the centre";
    return std::nullopt;
}

bool is_inner_line_of_four(int lines, int line) {
    return lines == 4 && (line == 1 || line == 2);
}

}  // namespace

// Where a side is 4, the two outer lines hold half of the cells and no jump joins two of those. A tour
// that is closed, or that starts on an inner line, must therefore stand on an outer line at every
// second step. But every second step has the same colour, and the outer lines have both.

std::optional<std::string_view> obstacle_to_closed_tour(Size size) {
    if (const auto obstacle = obstacle_to_any_tour(size)) return obstacle;
    if (size.cells() % 2 == 1)
        return "each jump changes colour, so a closed tour needs an even number of cells";
    if (size.rows == 4 || size.columns == 4)
        return "with a side of 4, it would reach the two outer lines on one colour only";
    const auto [narrow, wide] = std::minmax(size.rows, size.columns);
    if (narrow == 3 && wide < 10)
        return "a board three cells wide needs a length of 10 or more (Schwenk's theorem)";
    return std::nullopt;
}

std::optional<std::string_view> obstacle_to_open_tour(Size size, Square start) {
    if (size.cells() == 1) return std::nullopt;
    if (const auto obstacle = obstacle_to_any_tour(size)) return obstacle;
    if (size.cells() % 2 == 1 && (start.row + start.column) % 2 == 1)
        return "each jump changes colour, so with an odd number of cells the start must have row + column "
               "even";
    if (is_inner_line_of_four(size.rows, start.row))
        return "with 4 rows, a tour from row 1 or 2 would reach rows 0 and 3 on one colour only";
    if (is_inner_line_of_four(size.columns, start.column))
        return "with 4 columns, a tour from column 1 or 2 would reach columns 0 and 3 on one colour only";
    return std::nullopt;
}

}  // namespace knight

// Cells of a grid that hang together by their sides.
#include <set>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

std::vector<Point> largest_region(const Figure& figure) {
    const std::vector<Point> cells = figure.points();
    std::set<Point> unvisited(cells.begin(), cells.end());
    std::vector<Point> largest;
    while (!unvisited.empty()) {
        std::vector<Point> region = {unvisited.extract(unvisited.begin()).value()};
        for (std::size_t at = 0; at < region.size(); ++at) {
            const auto [x, y] = region[at];
            for (const Point& next : {Point{x - 1, y}, Point{x + 1, y}, Point{x, y - 1}, Point{x, y + 1}}) {
                if (unvisited.erase(next) > 0) region.push_back(next);
            }
        }
        if (region.size() > largest.size()) largest = std::move(region);
    }
    return largest;
}

Blame region_fault(const Figure& figure) {
    return largest_region(figure).size() < figure.rows.size() ? blaming() : std::nullopt;
}

void keep_largest_region(Figure& figure, Supplies&) {
    if (figure.is_matrix) figure.set_points(largest_region(figure));
}

}  // namespace

const Shape one_region = {"one-region", "hang together by their sides", region_fault, keep_largest_region};

}  // namespace tckit::rules

#include "knight/drawing.h"

#include <doctest/doctest.h>

#include <sstream>

#include "knight/tour.h"
#include "testing/scratch.h"

using namespace knight;
using tckit::testing::contains;

namespace {

// The squares that a drawing's lines pass through, in order, where each line starts at the last one's end.
Path drawn_path(const std::string& svg, int cell_pixels) {
    constexpr std::string_view opening = "<polyline points=\"";
    Path path;
    for (std::size_t at = svg.find(opening); at != std::string::npos; at = svg.find(opening, at)) {
        at += opening.size();
        std::istringstream points(svg.substr(at, svg.find('"', at) - at));
        char comma = 0;
        for (int x = 0, y = 0; points >> x >> comma >> y;) {
            const Square square = {y / cell_pixels, x / cell_pixels};
            if (path.empty() || path.back() != square) path.push_back(square);
        }
    }
    return path;
}

}  // namespace

TEST_CASE("a drawing's line follows the tour, and returns to the start only if that is closed") {
    const Tour tour = std::get<Tour>(find_tour({21, 48}, {3, 4}, Ending::Closed));
    Path expected(tour.steps.size());
    for (std::size_t cell = 0; cell < expected.size(); ++cell)
        expected[tour.steps[cell] - 1] = tour.size.square(cell);
    CHECK(drawn_path(draw_tour(tour, false), 20) == expected);
    expected.push_back({3, 4});
    CHECK(drawn_path(draw_tour(tour, true), 20) == expected);
}

TEST_CASE("a path of one cell is drawn, as both start and end") {
    const std::string svg = draw_tour({{1, 1}, {1}}, false);
    CHECK(contains(svg, ">start (0,0)<"));
    CHECK(contains(svg, ">end (0,0)<"));
}

// Points that are, in order, the corners of a polygon; and points with no three in a line.
#include <algorithm>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

using Corners = std::vector<Point>;

// 1 for a left turn, -1 for a right turn, 0 for none.
int turn(const Point& a, const Point& b, const Point& c) {
    const Number cross =
        Number(b.first - a.first) * (c.second - a.second) - Number(b.second - a.second) * (c.first - a.first);
    return cross < 0 ? -1 : 0 < cross ? 1 : 0;
}

bool lies_on(const Point& a, const Point& b, const Point& point) {
    return turn(a, b, point) == 0 && std::min(a, b) <= point && point <= std::max(a, b);
}

const Point& corner(const Corners& corners, std::size_t at) {
    return corners[at % corners.size()];
}

Blame crossing_sides(const Figure& figure) {
    const Corners corners = figure.points();
    if (corners.size() < 3) return blaming();
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point &a = corners[i], &b = corner(corners, i + 1);
        for (std::size_t j = i + 2; j < i + corners.size(); ++j) {
            const Point &c = corner(corners, j), &d = corner(corners, j + 1);
            if (lies_on(a, b, c) || (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0))
                return blaming({i, j % corners.size()});
        }
    }
    return std::nullopt;
}

// Left to right below the line between the outermost points, and back above it.
void untangle(Figure& figure, Supplies& supplies) {
    if (figure.rows.size() < 3) return;
    distinct.mend(figure, supplies);
    Corners sorted = figure.points();
    std::sort(sorted.begin(), sorted.end());
    const auto side = [&](const Point& point) { return turn(sorted.front(), sorted.back(), point); };
    const bool any_below = any_item(sorted, [&](const Point& p) { return side(p) < 0; });
    Corners there, back;
    for (const Point& point : sorted) (side(point) >= (any_below ? 0 : 1) ? back : there).push_back(point);
    there.insert(there.end(), back.rbegin(), back.rend());
    figure.set_points(there);
    if (crossing_sides(figure)) figure.rows[1] = {supplies.draw(0), supplies.draw(1)};
}

template <bool is_strict>
Blame dent(const Figure& figure) {
    const Corners corners = figure.points();
    int first_turn = 0;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const int here = turn(corners[at], corner(corners, at + 1), corner(corners, at + 2));
        if (here * first_turn < 0 || (is_strict && here == 0)) return blaming({(at + 1) % corners.size()});
        if (first_turn == 0) first_turn = here;
    }
    return crossing_sides(figure);
}

// Sides in different directions, sorted by angle and then all again the other way. Shortest ones if
// `is_tight`.
Corners convex_corners(std::size_t count, bool is_tight, Random& random) {
    const std::size_t half = count / 2 + 1;
    Corners sides = {{1, 0}};
    for (Wide length = 1; sides.size() < (is_tight ? half : 4 * half); ++length) {
        for (Wide x = 1 - length; x < length; ++x) {
            if (gcd_of(x, length - magnitude(x)) == 1) sides.emplace_back(x, length - magnitude(x));
        }
    }
    random.shuffle(sides);
    sides.resize(half);
    std::sort(sides.begin(), sides.end(), [](const Point& a, const Point& b) {
        return turn({0, 0}, a, b) > 0;
    });
    Corners corners;
    Point at;
    for (const Wide sign : {1, -1}) {
        for (const auto& [x, y] : sides) corners.push_back(at = {at.first + sign * x, at.second + sign * y});
    }
    while (corners.size() > count)
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(random.below(corners.size())));
    return corners;
}

// Stretches one coordinate and moves it into the span, neither of which dents the polygon.
void fit_coordinate(Corners& corners, Wide Point::*coordinate, Span span, Random& random) {
    Span used = {corners[0].*coordinate, corners[0].*coordinate};
    for (const Point& point : corners)
        used = {std::min(used.low, point.*coordinate), std::max(used.high, point.*coordinate)};
    const Wide most = std::max<Wide>(1, span.width() / used.width());
    const Wide stretch = random.one_in(2) ? 1 : random.within({1, most});
    const Wide start =
        span.low + random.within({0, std::max<Wide>(0, span.width() - stretch * used.width())});
    for (Point& point : corners) point.*coordinate = start + (point.*coordinate - used.low) * stretch;
}

void make_convex(Figure& figure, Supplies& supplies) {
    if (figure.rows.size() < 3) return;
    Corners corners = convex_corners(figure.rows.size(), supplies.random.one_in(2), supplies.random);
    fit_coordinate(corners, &Point::first, supplies.spans[0], supplies.random);
    fit_coordinate(corners, &Point::second, supplies.spans[1], supplies.random);
    if (supplies.random.one_in(2)) std::reverse(corners.begin(), corners.end());
    figure.set_points(corners);
}

template <int wanted>
Blame wrong_way_round(const Figure& figure) {
    const Corners corners = figure.points();
    Number area;
    for (std::size_t at = 0; at < corners.size(); ++at) {
        const Point &a = corners[at], &b = corner(corners, at + 1);
        area = area + Number(a.first) * b.second - Number(a.second) * b.first;
    }
    return 0 < area * wanted ? std::nullopt : blaming();
}

void turn_round(Figure& figure, Supplies&) {
    std::reverse(figure.rows.begin(), figure.rows.end());
}

Blame three_in_line_with(const Corners& points, std::size_t last) {
    for (std::size_t i = 0; i < last; ++i) {
        for (std::size_t j = i + 1; j < last; ++j) {
            if (turn(points[i], points[j], points[last]) == 0) return blaming({i, j, last});
        }
    }
    return std::nullopt;
}

Blame three_in_line(const Figure& figure) {
    const Corners points = figure.points();
    for (std::size_t at = 0; at < points.size(); ++at) {
        if (Blame blame = three_in_line_with(points, at)) return blame;
    }
    return std::nullopt;
}

void scatter(Figure& figure, Supplies& supplies) {
    distinct.mend(figure, supplies);
    Corners points = figure.points();
    for (std::size_t at = 0; at < points.size(); ++at) {
        for (int tries = 0; tries < 20 && three_in_line_with(points, at); ++tries)
            points[at] = {floor_of(supplies.draw(0).number), floor_of(supplies.draw(1).number)};
    }
    figure.set_points(points);
}

}  // namespace

const Shape simple_polygon = {"simple-polygon", "form a simple polygon", crossing_sides, untangle};
const Shape convex_polygon = {"convex-polygon", "form a convex polygon", dent<false>, make_convex};
const Shape strictly_convex_polygon = {"strictly-convex-polygon", "form a strictly convex polygon",
                                       dent<true>, make_convex};
const Shape clockwise = {"clockwise", "go round clockwise", wrong_way_round<-1>, turn_round};
const Shape counterclockwise = {"counterclockwise", "go round counterclockwise", wrong_way_round<1>,
                                turn_round};
const Shape in_general_position = {"general-position", "have no three in a line", three_in_line, scatter};

}  // namespace tckit::rules

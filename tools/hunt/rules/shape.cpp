#include "hunt/rules/shape.h"

#include <algorithm>

namespace tckit::rules {

const Shape* shape_named(std::string_view name) {
    for (const Shape* shape : {&distinct,
                               &distinct_unordered,
                               &ascending,
                               &descending,
                               &permutation,
                               &equally_often,
                               &balanced,
                               &tree,
                               &forest,
                               &connected,
                               &acyclic,
                               &one_region,
                               &simple_polygon,
                               &convex_polygon,
                               &strictly_convex_polygon,
                               &clockwise,
                               &counterclockwise,
                               &in_general_position,
                               &grouped,
                               &few_repeats,
                               &rare,
                               &majority,
                               &one_pair,
                               &rotated,
                               &mountain,
                               &infix,
                               &postfix,
                               &encoded,
                               &complete_tree,
                               &full_tree,
                               &shallow_tree}) {
        if (shape->name == name) return shape;
    }
    return nullptr;
}

std::vector<Point> Figure::points() const {
    std::vector<Point> found;
    found.reserve(rows.size());
    for (const Row& row : rows) found.emplace_back(floor_of(row.front().number), floor_of(row.back().number));
    return found;
}

void Figure::set_points(const std::vector<Point>& points) {
    rows.resize(points.size());
    for (std::size_t at = 0; at < points.size(); ++at) {
        rows[at].resize(2);
        rows[at][0].number = points[at].first;
        rows[at][1].number = points[at].second;
    }
}

std::vector<Point> Figure::edges() const {
    std::vector<Point> found = points();
    if (!is_matrix) return found;
    for (Point& edge : found) edge = {std::min(edge.first, edge.second), std::max(edge.first, edge.second)};
    std::sort(found.begin(), found.end());
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
}

void Figure::set_edges(std::vector<Point> edges) {
    for (std::size_t at = is_matrix ? edges.size() : 0; at-- > 0;)
        edges.emplace_back(edges[at].second, edges[at].first);
    set_points(edges);
}

}  // namespace tckit::rules

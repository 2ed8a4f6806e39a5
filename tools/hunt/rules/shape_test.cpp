#include "hunt/rules/shape.h"

#include <doctest/doctest.h>

using namespace tckit::rules;

namespace {

bool has(const Shape& shape, const std::vector<Point>& points, Span labels = {0, 3}) {
    Figure figure{{}, labels};
    figure.set_points(points);
    return !shape.fault(figure);
}

}  // namespace

TEST_CASE("graphs are told apart") {
    const std::vector<Point> path = {{0, 1}, {2, 1}, {2, 3}}, triangle = {{0, 1}, {1, 2}, {2, 0}};
    CHECK(has(tree, path));
    CHECK(has(acyclic, path));
    CHECK_FALSE(has(connected, path, {0, 4}));
    CHECK(has(forest, path, {0, 4}));
    CHECK(has(connected, triangle, {0, 2}));
    CHECK_FALSE(has(forest, triangle));
    CHECK_FALSE(has(acyclic, triangle));
    CHECK(has(acyclic, {{0, 1}, {1, 2}, {0, 2}}));
    CHECK(has(distinct, {{0, 1}, {1, 0}}));
    CHECK_FALSE(has(distinct_unordered, {{0, 1}, {1, 0}}));
}

TEST_CASE("a long list of one edge is mended into a tree in linear time") {
    constexpr Span labels = {0, 100'000};
    Figure figure{{}, labels};
    figure.set_points(std::vector<Point>(labels.high, {7, 8}));
    Random random(1);
    Supplies supplies{random, {labels, labels}, nullptr};
    tree.mend(figure, supplies);
    CHECK_FALSE(tree.fault(figure));
}

TEST_CASE("two lists have the same members only if each is there as often") {
    CHECK(has(same_members, {{1, 2}, {2, 1}, {1, 1}}));
    CHECK_FALSE(has(same_members, {{1, 2}, {2, 1}, {1, 2}}));
}

TEST_CASE("polygons are told apart") {
    const std::vector<Point> flat_corner = {{0, 0}, {1, 0}, {2, 0}, {2, 2}},
                             dart = {{0, 0}, {4, 0}, {1, 1}, {0, 4}};
    CHECK(has(convex_polygon, flat_corner));
    CHECK_FALSE(has(strictly_convex_polygon, flat_corner));
    CHECK_FALSE(has(in_general_position, flat_corner));
    CHECK(has(simple_polygon, dart));
    CHECK(has(counterclockwise, dart));
    CHECK_FALSE(has(clockwise, dart));
    CHECK_FALSE(has(convex_polygon, dart));
    CHECK_FALSE(has(simple_polygon, {{0, 0}, {2, 2}, {2, 0}, {0, 2}}));
}

TEST_CASE("a random figure can be mended into each shape") {
    struct Trial {
        const Shape& shape;
        std::size_t rows, columns;
        Span values;
    };
    const Trial trials[] = {
        {distinct, 10, 1, {0, 9}},
        {distinct_unordered, 10, 2, {0, 5}},
        {ascending, 9, 1, {0, 9}},
        {permutation, 10, 1, {0, 9}},
        {equally_often, 12, 1, {1, 4}},
        {balanced, 12, 1, {'(', ')'}},
        {same_members, 12, 2, {0, 9}},
        {tree, 9, 2, {0, 9}},
        {forest, 7, 2, {0, 9}},
        {connected, 12, 2, {0, 9}},
        {acyclic, 12, 2, {0, 9}},
        {simple_polygon, 9, 2, {0, 20}},
        {strictly_convex_polygon, 9, 2, {0, 50}},
        {in_general_position, 9, 2, {0, 20}},
    };
    Random random(3);
    for (const Trial& trial : trials) {
        INFO(trial.shape.name);
        Supplies supplies{random, {trial.values, trial.values}, [&](std::size_t) {
                              return Atom{random.within(trial.values), ""};
                          }};
        for (int round = 0; round < 40; ++round) {
            Figure figure{std::vector<Row>(trial.rows, Row(trial.columns)), trial.values};
            for (Row& row : figure.rows) {
                for (Atom& cell : row) cell = supplies.draw(0);
            }
            for (int sweep = 0; sweep < 8 && trial.shape.fault(figure); ++sweep)
                trial.shape.mend(figure, supplies);
            REQUIRE_FALSE(trial.shape.fault(figure));
            REQUIRE(figure.rows.size() == trial.rows);
        }
    }
}

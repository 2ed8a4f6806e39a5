// A shape is a property of a whole collection: being sorted, a tree, a convex polygon.
//
// Each says how to check, make and mend it. It sees only rows of values, so it serves a
// matrix, parallel arrays and "U V" strings alike.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "hunt/rules/random.h"

namespace tckit::rules {

// A number or a text.
struct Atom {
    Number number;
    std::string text;

    bool operator==(const Atom&) const = default;
    bool operator<(const Atom& other) const {
        return number == other.number ? text < other.text : number < other.number;
    }
};

using Row = std::vector<Atom>;
using Point = std::pair<Wide, Wide>;  // or an edge

struct Figure {
    std::vector<Row> rows;
    Span labels = {0, -1};   // a graph's vertices, what a permutation permutes, or the numbers in its words
    bool is_matrix = false;  // the rows are the marked cells of a grid, so they can be added and removed

    std::vector<Point> points() const;
    void set_points(const std::vector<Point>& points);

    // Each undirected edge once, though a matrix has it twice.
    std::vector<Point> edges() const;
    void set_edges(std::vector<Point> edges);
};

// What a shape may use to change a figure.
struct Supplies {
    Random& random;
    std::vector<Span> spans;                       // of each column's numbers
    std::function<Atom(std::size_t column)> draw;  // another value for that column
};

// The rows to blame, which may be none; or nothing if the figure has the shape.
using Blame = std::optional<std::vector<std::size_t>>;

struct Shape {
    std::string_view name;   // in the grammar
    std::string_view words;  // for people: "these ...", with a % for each end of the labels
    Blame (*fault)(const Figure&);

    // Changes as little as it can, so it also serves to shrink. It may fall short.
    void (*mend)(Figure&, Supplies&);

    // Starts afresh, if mending a random figure would give dull ones.
    void (*make)(Figure&, Supplies&) = nullptr;
};

extern const Shape distinct, distinct_unordered, ascending, descending, permutation, equally_often, balanced;
extern const Shape same_members, included, grouped, few_repeats, rare, majority, one_pair;
extern const Shape rotated, mountain, disjoint_intervals, infix, postfix, encoded;
extern const Shape complete_tree, full_tree, shallow_tree, pre_and_inorder, post_and_inorder,
    pre_and_postorder;
extern const Shape tree, forest, connected, acyclic, one_region;
extern const Shape simple_polygon, convex_polygon, strictly_convex_polygon, clockwise, counterclockwise;
extern const Shape in_general_position;

// A row is a call: its method, its effect and its key, which is 0 where items have none. The labels are a
// method that is always safe to call, and how many items there are at first.
enum class Effect : std::uint8_t { Adds, AddsOnce, Discards, Takes, NeedsKey, NeedsAny };
extern const Shape valid_calls;

const Shape* shape_named(std::string_view name);

inline Blame blaming(std::vector<std::size_t> rows = {}) {
    return rows;
}

}  // namespace tckit::rules

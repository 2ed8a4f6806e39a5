// The points or the edges that a sentence means, though it may not name their parameters. Where there could
// be two answers, there is none.
#include <algorithm>

#include "base/scan.h"
#include "base/strings.h"
#include "grammar/meaning.h"
#include "rules/shape.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

// Names that differ in just this are coordinates.
constexpr std::pair<std::string_view, std::string_view> axis_names[] = {
    {"x", "y"},        {"X", "Y"},        {"row", "col"}, {"Row", "Col"},
    {"row", "column"}, {"Row", "Column"}, {"r", "c"},     {"R", "C"},
};

constexpr std::string_view signs_of_undirected[] = {"undirected", "bidirectional",   "bi-directional",
                                                    "two-way",    "both directions", "either direction"};
constexpr std::string_view signs_of_directed[] = {" directed", "one-way", "unidirectional",
                                                  "one-directional"};

bool story_has(std::span<const std::string_view> signs, const Scope& scope) {
    return std::any_of(signs.begin(), signs.end(),
                       [&](std::string_view sign) { return contains(scope.story, sign); });
}

// A column of numbers: an array, or a field of an array's strings.
struct Column {
    Referent all;
    std::string name;
};

std::vector<Column> columns_in(const Syntax& source, const Context& context) {
    std::vector<Column> columns;
    for (const Referent& whole : referents(source.is_absent() ? Syntax{"input"} : source, context)) {
        for (const Formula& value :
             whole.value.op == Op::Tuple ? whole.value.operands : std::vector{whole.value}) {
            require(value.is_path() && value.op != Op::Character);
            const Formula& list = value.op == Op::Item && value[0].op == Op::Parameter ? value[0] : value;
            const Format& outer = context.scope.format_of(list);
            for (const Format* format : formats_by_place(context.scope.book.formats)) {
                const Term all = all_at(context.scope.book.formats, format->place);
                if (format->is_number() && outer.holds(format->place) && all.loops.size() == 1)
                    columns.push_back({{all}, format->name.empty() ? outer.name : format->name});
            }
        }
    }
    return columns;
}

// Side by side, under the index of the first.
Referent zipped(const std::vector<Column>& columns) {
    Referent tuple{{{.op = Op::Tuple}, columns[0].all.loops}};
    for (const Column& column : columns)
        tuple.value.operands.push_back(
            substituted(column.all.value, column.all.loops[0].which, index(tuple.loops[0].which)));
    return tuple;
}

bool differ_by(const std::string& a, const std::string& b, std::string_view in_a, std::string_view in_b) {
    for (std::size_t at = a.find(in_a); at != scan::npos; at = a.find(in_a, at + 1)) {
        if (std::string(a).replace(at, in_a.size(), in_b) == b) return true;
    }
    return false;
}

std::vector<std::vector<Column>> coordinates_among(const std::vector<Column>& columns) {
    std::vector<std::vector<Column>> found;
    for (const Column& first : columns) {
        std::vector<Column> point = {first};
        for (const Column& other : columns) {
            const auto is_next = [&](const auto& names) {
                return differ_by(first.name, other.name, names.first, names.second);
            };
            const bool is_third =
                differ_by(first.name, other.name, "x", "z") || differ_by(first.name, other.name, "X", "Z");
            const bool is_beside = first.all.value.op == Op::Item ? other.all.value.op == Op::Item
                                                                  : other.all.value[0] == first.all.value[0];
            if (is_beside && (std::any_of(std::begin(axis_names), std::end(axis_names), is_next) ||
                              (point.size() == 2 && is_third)))
                point.push_back(other);
        }
        if (point.size() > 1) found.push_back(std::move(point));
    }
    return found;
}

struct Bounds {
    std::optional<Formula> low, high;

    bool operator==(const Bounds&) const = default;
};

// Those that the rules give every value at the place.
Bounds bounds_of(Place place, const Scope& scope) {
    const auto is_it = [&](const Formula& side) {
        return side.is_path() && side.place == place && covers_place(side);
    };
    const auto is_fixed = [](const Formula& side) {
        return !mentions(side, [](const Formula& part) { return part.op == Op::Index; });
    };
    Bounds bounds;
    for (const Rule& rule : scope.book.rules) {
        const Formula& core = core_of(rule.claim);
        if (core.op == Op::Between && is_it(core[0]) && is_fixed(core[1]) && is_fixed(core[2]))
            return {core[1], core[2]};
        if (core.op != Op::Less && core.op != Op::AtMost) continue;
        const Formula gap = constant(core.op == Op::Less ? 1 : 0);
        if (is_it(core[0]) && is_fixed(core[1])) bounds.high = formula(Op::Subtract, {core[1], gap});
        if (is_it(core[1]) && is_fixed(core[0])) bounds.low = formula(Op::Add, {core[0], gap});
    }
    return bounds;
}

// Two columns with the same bounds, which start at 0 or 1 and depend on the input. If named, any two.
std::vector<Referent> edge_lists(const Syntax& source, const Context& context) {
    const std::vector<Column> columns = columns_in(source, context);
    if (!source.is_absent() && columns.size() == 2) return {zipped(columns)};
    std::vector<Referent> found;
    for (std::size_t a = 0; a < columns.size(); ++a) {
        const Bounds bounds = bounds_of(columns[a].all.value.place, context.scope);
        if (!bounds.high || bounds.high->op == Op::Constant ||
            (bounds.low != constant(0) && bounds.low != constant(1)))
            continue;
        for (std::size_t b = a + 1; b < columns.size(); ++b) {
            if (bounds == bounds_of(columns[b].all.value.place, context.scope))
                found.push_back(zipped({columns[a], columns[b]}));
        }
    }
    return found;
}

// Square grids of 'Y' and 'N', or of '1' and '0'.
std::vector<Referent> edge_matrices(const Syntax& source, const Context& context) {
    std::vector<Referent> found;
    for (const Referent& whole : referents(source.is_absent() ? Syntax{"input"} : source, context)) {
        if (whole.value.op != Op::Parameter || context.scope.format_of(whole.value).kind != Kind::Array)
            continue;
        const Term rows = items_of(whole, context.scope.format_of(whole.value));
        const CharSet alphabet = context.scope.format_of(rows.value).alphabet;
        if (alphabet != characters_in("YN") && alphabet != characters_in("01")) continue;
        const auto is_square = [&](const Arguments& args) {
            const Value::Strings& grid = args[whole.value.which].strings();
            return grid.empty() || grid[0].size() == grid.size();
        };
        if (!std::all_of(context.scope.book.known.begin(), context.scope.book.known.end(), is_square))
            continue;
        Term cells = characters_of(rows);
        cells.guard = among(cells.value, alphabet & characters_in("Y1"));
        cells.value = formula(Op::Tuple, {index(cells.loops[0].which), index(cells.loops[1].which)});
        found.push_back({cells});
    }
    return found;
}

}  // namespace

Referents points(const Syntax& noun, const Syntax& source, const Context& context) {
    const std::vector<Column> columns = columns_in(source, context);
    if (!source.is_absent() && columns.size() == 2) return {zipped(columns)};
    std::vector<std::vector<Column>> found = coordinates_among(columns);
    // "No two cities": those whose names speak of cities.
    const std::string word = noun.is_absent() ? "" : noun_text(noun);
    if (found.size() > 1 && word.size() > 2) {
        std::erase_if(found, [&](const std::vector<Column>& point) {
            return !contains(stem_of_word(point[0].name), word.substr(0, word.size() - 1));
        });
    }
    require(found.size() == 1);
    return {zipped(found[0])};
}

Referent edges(const Syntax& source, const Context& context) {
    std::vector<Referent> found = edge_lists(source, context);
    for (Referent& matrix : edge_matrices(source, context)) found.push_back(std::move(matrix));
    require(found.size() == 1);
    return found[0];
}

Formula graph_claim(std::string_view shape, const Referent& edge, const Context& context) {
    const Scope& scope = context.scope;
    const bool is_matrix = edge.loops.size() == 2;
    const Formula all = collection({edge});
    if (shape == "no-loops") return for_each(edge, negated(formula(Op::Equal, edge.value.operands)));
    const bool is_directed = story_has(signs_of_directed, scope),
               is_undirected = story_has(signs_of_undirected, scope);
    if (shape == "acyclic") {
        require(is_directed != is_undirected);
        if (is_directed) return shaped(acyclic, {all});
        shape = "forest";
    }
    require(shape == "tree" || !is_directed);
    if (shape == "distinct-unordered") return is_matrix ? truth(true) : shaped(distinct_unordered, {all});
    const Formula& count = edge.loops[0].count;
    if (is_matrix)
        return shaped(*shape_named(shape), {all, constant(0), formula(Op::Subtract, {count, constant(1)})});
    // In 0 <= A[i] < B[i] < N, each end has one of the bounds.
    const Bounds from = bounds_of(edge.value[0].place, scope), to = bounds_of(edge.value[1].place, scope);
    require(from.low && to.high && (from == to || (!from.high && !to.low)));
    const Formula &low = *from.low, &high = *to.high;
    if (shape == "tree" && high.op == Op::Constant)
        return shaped(tree, {all, low, formula(Op::Add, {count, low})});
    require(high.op != Op::Constant);
    // The count is implied, but a generator must know it before it chooses the edges.
    const Formula fewest = formula(Op::Subtract, {high, low});
    return both(compared(shape == "tree"     ? "="
                         : shape == "forest" ? "<="
                                             : ">=",
                         count, fewest, context),
                shaped(*shape_named(shape), {all, low, high}));
}

}  // namespace tckit::grammar

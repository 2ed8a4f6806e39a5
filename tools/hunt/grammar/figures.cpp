// The points or the edges that a sentence means, though it may not name their parameters. Where there could
// be two answers, there is none.

#include "base/scan.h"
#include "base/strings.h"
#include "hunt/grammar/heads.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

// Names that differ in just this are coordinates.
constexpr std::pair<std::string_view, std::string_view> axis_names[] = {
    {"x", "y"},        {"X", "Y"},        {"row", "col"}, {"Row", "Col"},
    {"row", "column"}, {"Row", "Column"}, {"r", "c"},     {"R", "C"},
};

constexpr std::string_view radius_names = "r/radius/radii";
constexpr std::string_view signs_of_undirected[] = {"undirected", "bidirectional",   "bi-directional",
                                                    "two-way",    "both directions", "either direction"};
constexpr std::string_view signs_of_directed[] = {" directed", "one-way", "unidirectional",
                                                  "one-directional"};

bool story_has(std::span<const std::string_view> signs, const Scope& scope) {
    return any_item(signs, [&](std::string_view sign) { return contains(scope.story, sign); });
}

// A column of numbers: an array, or a field of an array's strings.
struct Column {
    Referent all;
    std::string name;
};

std::vector<Column> columns_in(const Syntax& source, const Context& context) {
    std::vector<Column> columns;
    bool lacks_any = false;
    for (const Referent& whole : referents(source.is_absent() ? Syntax{"input"} : source, context)) {
        const std::size_t earlier = columns.size();
        for (const Formula& value :
             whole.value.op == Op::Tuple ? whole.value.operands : std::vector{whole.value}) {
            require(value.is_path() && value.op != Op::Character);
            const Formula& list = value.op == Op::Item && value[0].op == Op::Parameter ? value[0] : value;
            const Format& outer = context.format_of(list);
            for (const Format* format : formats_by_place(context.formats())) {
                const Term all = all_at(context.formats(), format->place);
                if (format->is_number() && outer.holds(format->place) && all.loops.size() == 1)
                    columns.push_back({{all}, format->name.empty() ? outer.name : format->name});
                if (!outer.holds(format->place) || all.loops.size() != 1) continue;
                const bool has_numbers = format->has_items() && format->parts[0].is_number();
                for (std::size_t at = 0; has_numbers && at < width_of(*format, context.scope.book); ++at)
                    columns.push_back({{{item_of(all.value, *format, constant(at)), all.loops}}, ""});
            }
        }
        lacks_any |= columns.size() == earlier;
    }
    require(!lacks_any || columns.empty() || source.is_absent() || source.head == "input");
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
            if (is_beside && (any_item(axis_names, is_next) || (point.size() == 2 && is_third)))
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

// Whether what a rule says of the side holds for the column: edges[i][j] and edges[i][0] both stand for that.
bool stands_for(const Formula& side, const Formula& column) {
    if (!side.is_path() || side.op != column.op || side.place != column.place) return false;
    return side.op == Op::Parameter ||
           (stands_for(side[0], column[0]) &&
            (side.op == Op::Field || side[1].op == Op::Index || side[1] == column[1]));
}

// Those that the rules give every value of the column.
Bounds bounds_of(const Formula& column, const Scope& scope) {
    const auto is_it = [&](const Formula& side) { return stands_for(side, column); };
    const auto is_fixed = [](const Formula& side) { return !mentions(side, Op::Index); };
    Bounds bounds;
    for (const Rule& rule : scope.book.rules) {
        const Formula& core = core_of(rule.claim);
        if (core.op == Op::Between && is_it(core[0]) && is_fixed(core[1]) && is_fixed(core[2]))
            return {core[1], core[2]};
        if (core.op != Op::Less && core.op != Op::AtMost) continue;
        const Formula gap = constant(core.op == Op::Less ? 1 : 0);
        if (is_it(core[0]) && is_fixed(core[1])) bounds.high = core[1] - gap;
        if (is_it(core[1]) && is_fixed(core[0])) bounds.low = core[0] + gap;
    }
    return bounds;
}

// Those of both ends of the edges. In 0 <= A[i] < B[i] < N, each end has one of them.
Bounds labels_of(const Formula& edge, const Scope& scope) {
    const Bounds from = bounds_of(edge[0], scope), to = bounds_of(edge[1], scope);
    return from == to || (!from.high && !to.low) ? Bounds{from.low, to.high} : Bounds();
}

// Two columns with the same bounds, which start at 0 or 1 and depend on the input. If named, any two.
std::vector<Referent> edge_lists(const Syntax& source, const Context& context) {
    const std::vector<Column> columns = columns_in(source, context);
    if (!source.is_absent() && columns.size() == 2) return {zipped(columns)};
    std::vector<Referent> found, so_called;
    for (std::size_t a = 0; a < columns.size(); ++a) {
        for (std::size_t b = a + 1; b < columns.size(); ++b) {
            const Referent edge = zipped({columns[a], columns[b]});
            const auto [low, high] = labels_of(edge.value, context.scope);
            const bool are_in_rows =
                edge.value[0][0].op != Op::Parameter || edge.value[1][0].op != Op::Parameter;
            if (!high || high->op == Op::Constant || (low != constant(0) && low != constant(1)) ||
                (are_in_rows && edge.value[0][0] != edge.value[1][0]))
                continue;
            found.push_back(edge);
            if (are_in_rows && context.format_of(edge.loops[0].count[0]).name.starts_with("edge"))
                so_called.push_back(edge);
        }
    }
    return so_called.empty() ? found : so_called;
}

// An array `parent`, in which the known inputs all have -1 for the first vertex. It makes only a tree.
Referents parent_arrays(const Syntax& source, const Context& context) {
    Referents found;
    for (const Column& column : columns_in(source, context)) {
        const Term& all = column.all;
        const Formula has_root_first = equal(first_of(all, all.value), constant(-1));
        if (!is_among(stem_of_word(column.name), "parent/par") ||
            !context.scope.book.known_keep(has_root_first))
            continue;
        const Formula child = index(all.loops[0].which);
        found.push_back({{formula(Op::Tuple, {child, all.value}), all.loops, at_most(constant(1), child)}});
    }
    return found;
}

// A table `graph`, whose rows are of any length and list each vertex's successors.
Referents adjacency_lists(const Context& context) {
    Referents found = named({.spelling = "graph"}, context);
    std::erase_if(found,
                  [&](const Referent& table) { return !context.format_of(table.value).type.is_integers(2); });
    for (Referent& edge : found) {
        const Format& row = context.format_of(edge.value).parts[0];
        require(!common_size(row, context.scope.book));
        edge = {all_at(context.formats(), row.parts[0].place)};
        edge.value = formula(Op::Tuple, {index(edge.loops[0].which), edge.value});
    }
    return found;
}

// Square grids of two characters, of which the one off the diagonal marks an edge.
std::vector<Referent> edge_matrices(const Syntax& source, const Context& context) {
    std::vector<Referent> found;
    for (const Referent& whole : referents(source.is_absent() ? Syntax{"input"} : source, context)) {
        if (whole.value.op != Op::Parameter || context.format_of(whole.value).kind != Kind::Array) continue;
        const Term rows = items_of(whole, context.format_of(whole.value));
        const CharSet alphabet = context.format_of(rows.value).alphabet;
        const std::vector<std::string> samples = context.scope.samples(rows.value.place);
        const bool is_usual = alphabet == characters_in("YN") || alphabet == characters_in("01");
        if (!is_usual && (alphabet.count() != 2 || samples.empty() || source.is_absent())) continue;
        const Formula width = first_of(rows, length_of(rows.value));
        if (!context.scope.book.known_keep(equal(width, rows.loops[0].count))) continue;
        Term cells = characters_of(rows);
        cells.guard = among(cells.value, alphabet & (is_usual ? characters_in("Y1")
                                                              : ~characters_in(samples[0].substr(0, 1))));
        cells.value = formula(Op::Tuple, {index(cells.loops[0].which), index(cells.loops[1].which)});
        found.push_back({cells});
    }
    return found;
}

// Moves the columns of those names out of the others.
std::vector<Column> take_columns(std::vector<Column>& columns, std::string_view names) {
    std::vector<Column> found;
    std::erase_if(columns, [&](const Column& column) {
        return is_among(stem_of_word(column.name), names) && (found.push_back(column), true);
    });
    return found;
}

// (points NOUN SOURCE)
Referents points(const Syntax& syntax, const Context& context) {
    const Syntax& source = syntax[1];
    std::vector<Column> columns = columns_in(source, context);
    if (columns.size() == 2 && (!source.is_absent() || columns[0].name.empty())) return {zipped(columns)};
    // Two polygons, each of "x y" strings.
    const Referents wholes = source.is_absent() ? Referents() : referents(source, context);
    if (wholes.size() == 2 && columns.size() == 4 && columns[0].all.value[0] == columns[1].all.value[0])
        return {zipped({columns[0], columns[1]}), zipped({columns[2], columns[3]})};
    const std::vector<std::vector<Column>> found = coordinates_among(columns);
    require(found.size() == 1);
    // Things that have a radius are more than their centres.
    require(syntax[0].is_absent() || is_among(found[0][0].name, "r/R") ||
            take_columns(columns, radius_names).empty());
    return {zipped(found[0])};
}

Referents edges(const Syntax& syntax, const Context& context) {
    const Syntax& source = syntax[0];
    std::vector<Referent> found = edge_lists(source, context);
    for (Referent& matrix : edge_matrices(source, context)) found.push_back(std::move(matrix));
    if (found.empty()) found = parent_arrays(source, context);
    if (found.empty()) found = adjacency_lists(context);
    require(found.size() == 1 || (!source.is_absent() && found.size() == referents(source, context).size()),
            "which parameter holds the edges is not plain");
    return found;
}

// Stretches with a start and a length, or discs with a centre and a radius.
Formula apart(const Syntax& syntax, const Context& context) {
    const bool may_touch = syntax.head == "may-touch";
    std::vector<Column> columns = columns_in(syntax[0], context);
    const std::vector<Column> radii = take_columns(columns, radius_names);
    const std::vector<Column> lengths = take_columns(columns, "size/length/len/duration");
    if (radii.empty()) {
        require(lengths.size() == 1 && columns.size() == 1);
        Term spans = zipped({columns[0], lengths[0]});
        spans.value.operands[1] = formula(Op::Add, spans.value.operands);
        return kept_apart(spans, may_touch);
    }
    require(radii.size() == 1 && columns.size() == 2 && coordinates_among(columns).size() == 1);
    const Term disc = zipped({columns[0], columns[1], radii[0]}), other = others_of(disc);
    const auto square = [&](Op op, std::size_t column) {
        return formula(Op::Power, {formula(op, {disc.value[column], other.value[column]}), constant(2)});
    };
    const Formula distance = square(Op::Subtract, 0) + square(Op::Subtract, 1);
    return for_each(
        disc, for_each(other, formula(may_touch ? Op::AtMost : Op::Less, {square(Op::Add, 2), distance})));
}

Formula graph_claim(std::string_view shape, const Referent& edge, const Context& context) {
    const Scope& scope = context.scope;
    const bool is_matrix = edge.value[0].op == Op::Index && edge.value[1].op == Op::Index;
    const Formula all = collection({edge});
    require(is_matrix || edge.loops.size() == 1 || shape == "dag" || shape == "no-loops");
    if (shape == "dag" && (edge.loops.size() == 2 || edge.value[0].op != Op::Index))
        return shaped(acyclic, {all});
    if (shape == "no-loops") return for_each(edge, negated(formula(Op::Equal, edge.value.operands)));
    const bool is_directed = story_has(signs_of_directed, scope),
               is_undirected = story_has(signs_of_undirected, scope);
    const Formula& count = edge.loops[0].count;
    if (!is_matrix && edge.value[0].op == Op::Index) {
        require(shape == "tree" || shape == "undirected-tree");
        return shaped(tree, {all, constant(0), count - 1});
    }
    // A story's "tree" may have its edges run from parent to child.
    require(shape != "undirected-tree" || (is_undirected && !is_directed));
    if (shape == "undirected-tree") shape = "tree";
    // Where the story is silent, an example may have an edge both ways.
    if (shape == "distinct-unordered" && !is_undirected && !is_matrix &&
        (is_directed || !scope.book.known_keep(shaped(distinct_unordered, {all}))))
        return shaped(distinct, {all});
    if (shape == "acyclic") {
        require(is_directed != is_undirected,
                "the story does not say whether edges are directed; say DAG or forest");
        if (is_directed) return shaped(acyclic, {all});
        shape = "forest";
    }
    require(shape == "tree" || !is_directed);
    if (shape == "distinct-unordered") return is_matrix ? truth(true) : shaped(distinct_unordered, {all});
    if (is_matrix) return shaped(*shape_named(shape), {all, constant(0), count - 1});
    const Bounds labels = labels_of(edge.value, scope);
    require(labels.low && labels.high);
    const Formula &low = *labels.low, &high = *labels.high;
    if (shape == "tree" && high.op == Op::Constant) return shaped(tree, {all, low, count + low});
    require(high.op != Op::Constant);
    // The count is implied, but a generator must know it before it chooses the edges.
    const Formula fewest = high - low;
    return both(compared(shape == "tree"     ? "="
                         : shape == "forest" ? "<="
                                             : ">=",
                         count, fewest, context),
                shaped(*shape_named(shape), {all, low, high}));
}

Formula of_graphs(const Syntax& said, const Referents& graphs, const Context& context) {
    return every(graphs, [&](const Referent& edge) { return graph_claim(said.head, edge, context); });
}

constexpr Head figure_table[] = {
    {"points", points},
    {"edges", edges},
    {"apart may-touch", apart},
    {"tree undirected-tree forest connected acyclic dag distinct-unordered no-loops", of_graphs},
};

}  // namespace

const std::span<const Head> figure_heads = figure_table;

}  // namespace tckit::grammar

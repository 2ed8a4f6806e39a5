// Undirected edges without a cycle: a forest, and a tree if they also join every vertex.
#include <algorithm>

#include "hunt/rules/components.h"
#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

Blame edge_in_cycle(const Figure& figure) {
    Components components;
    const std::vector<Point> edges = figure.edges();
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (!components.join(edges[at].first, edges[at].second))
            return figure.is_matrix ? blaming() : blaming({at});
    }
    return std::nullopt;
}

Blame tree_fault(const Figure& figure) {
    const Blame cycle = edge_in_cycle(figure);
    return cycle ? cycle : connected.fault(figure);
}

// A matrix loses an edge that closes a cycle. In a list, that edge is led to the next vertex that will do.
void break_cycles(Figure& figure, Supplies&) {
    const Span labels = figure.labels;
    Components components;
    std::vector<Point> kept;
    for (auto [from, to] : figure.edges()) {
        from = labels.clamp(from);
        to = labels.clamp(to);
        bool is_new = components.join(from, to);
        for (Wide left = labels.width(); !is_new && !figure.is_matrix && left > 0; --left) {
            to = to == labels.high ? labels.low : to + 1;
            is_new = components.join(from, to);
        }
        if (is_new || !figure.is_matrix) kept.emplace_back(from, to);
    }
    figure.set_edges(kept);
}

void mend_tree(Figure& figure, Supplies& supplies) {
    break_cycles(figure, supplies);
    connected.mend(figure, supplies);
}

// Paths, stars, binary trees, deep ones and random ones.
std::size_t parent_in(std::size_t style, std::size_t child, Random& random) {
    switch (style) {
        case 0: return child - 1;
        case 1: return 0;
        case 2: return (child - 1) / 2;
        case 3: return child - 1 - random.below(std::min<std::size_t>(child, 3));
        default: return random.below(child);
    }
}

// A list that is longer than the tree keeps its other edges.
void make_tree(Figure& figure, Supplies& supplies) {
    Random& random = supplies.random;
    std::vector<Point> edges = figure.is_matrix ? std::vector<Point>() : figure.edges();
    if (figure.labels.is_empty() || (!figure.is_matrix && figure.labels.width() > edges.size())) return;
    std::vector<Wide> labels;
    for (Wide label = figure.labels.low; label <= figure.labels.high; ++label) labels.push_back(label);
    const std::size_t style = random.below(6);
    const bool is_scrambled = !random.one_in(4);
    if (is_scrambled) random.shuffle(labels);
    edges.resize(std::max(edges.size(), labels.size() - 1));
    for (std::size_t child = 1; child < labels.size(); ++child) {
        Point& edge = edges[child - 1] = {labels[parent_in(style, child, random)], labels[child]};
        if (is_scrambled && random.one_in(2)) std::swap(edge.first, edge.second);
    }
    if (is_scrambled) random.shuffle(edges);
    figure.set_edges(edges);
}

}  // namespace

const Shape forest = {"forest", "form no cycle", edge_in_cycle, break_cycles};
const Shape tree = {"tree", "form a tree", tree_fault, mend_tree, make_tree};

}  // namespace tckit::rules

// The shapes of a graph. Its edges are undirected, except where it must be acyclic.
#include <algorithm>
#include <numeric>

#include "hunt/rules/components.h"
#include "hunt/rules/edge_list.h"

namespace tckit::rules {
namespace {

Blame connected_fault(const Figure& figure) {
    Components components;
    Wide joins = 0;
    for (const auto& [from, to] : figure.edges()) {
        if (!figure.labels.contains(from) || !figure.labels.contains(to)) return blaming();
        joins += components.join(from, to) ? 1 : 0;
    }
    return joins < figure.labels.width() ? blaming() : std::nullopt;
}

// A matrix gains edges. In a list, edges that join nothing new are moved.
void join_components(Figure& figure, Supplies& supplies) {
    std::vector<Point> edges = figure.edges();
    if (!figure.is_matrix && figure.labels.width() > edges.size()) return;
    Components components;
    std::vector<std::size_t> spare;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (!components.join(edges[at].first, edges[at].second) && !figure.is_matrix) spare.push_back(at);
    }
    for (Wide vertex = figure.labels.low + 1; vertex <= figure.labels.high; ++vertex) {
        const Wide earlier = supplies.random.within({figure.labels.low, vertex - 1});
        if (!components.join(earlier, vertex)) continue;
        if (figure.is_matrix) edges.emplace_back(earlier, vertex);
        if (spare.empty()) continue;
        edges[spare.back()] = {earlier, vertex};
        spare.pop_back();
    }
    figure.set_edges(edges);
}

void make_connected(Figure& figure, Supplies& supplies) {
    (figure.is_matrix ? join_components : tree.make)(figure, supplies);
}

Blame cycle_among(const std::vector<Point>& edges, bool is_matrix) {
    Components components;
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (!components.join(edges[at].first, edges[at].second)) return is_matrix ? blaming() : blaming({at});
    }
    return std::nullopt;
}

Blame edge_in_cycle(const Figure& figure) {
    return cycle_among(figure.edges(), figure.is_matrix);
}

// Without a cycle, the right number of edges joins all the vertices.
Blame tree_fault(const Figure& figure) {
    const std::vector<Point> edges = figure.edges();
    if (Blame cycle = cycle_among(edges, figure.is_matrix)) return cycle;
    const auto is_inside = [&](const Point& edge) {
        return figure.labels.contains(edge.first) && figure.labels.contains(edge.second);
    };
    return every_item(edges, is_inside) && figure.labels.width() <= edges.size() ? std::nullopt : blaming();
}

// A matrix loses an edge that closes a cycle. In a list, that edge is led to one of the next few vertices if
// any will do, and else to the lowest that will.
void break_cycles(Figure& figure, Supplies&) {
    const Span labels = figure.labels;
    Components components;
    std::vector<Point> kept;
    Wide lowest = labels.low;  // all up to it are joined, so the search never goes back
    for (auto [from, to] : figure.edges()) {
        from = labels.clamp(from);
        to = labels.clamp(to);
        bool is_new = components.join(from, to);
        for (Wide left = std::min<Wide>(labels.width(), 50); !is_new && !figure.is_matrix && left > 0;
             --left) {
            to = to == labels.high ? labels.low : to + 1;
            is_new = components.join(from, to);
        }
        while (!is_new && !figure.is_matrix && lowest <= labels.high) {
            is_new = components.join(from, to = lowest);
            if (!is_new) ++lowest;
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
    std::vector<Point> edges = figure.is_matrix ? std::vector<Point>() : figure.edges();
    if (figure.labels.is_empty() || (!figure.is_matrix && figure.labels.width() > edges.size())) return;
    lay_tree(edges, figure.labels, supplies.random);
    figure.set_edges(std::move(edges));
}

using Ranks = std::unordered_map<Wide, Wide, WideHash>;

// Numbers the vertices so that edges run forward, as far as the cycles allow.
Ranks topological_ranks(const std::vector<Point>& edges) {
    std::unordered_map<Wide, std::vector<Wide>, WideHash> successors;
    Ranks ranks;
    for (const auto& [from, to] : edges) successors[from].push_back(to);
    Wide finished = 0;
    for (const Point& edge : edges) {
        std::vector<Wide> path;
        if (ranks.emplace(edge.first, 0).second) path.push_back(edge.first);
        while (!path.empty()) {
            std::vector<Wide>& next = successors[path.back()];
            if (next.empty()) {
                ranks[path.back()] = --finished;
                path.pop_back();
                continue;
            }
            if (ranks.emplace(next.back(), 0).second) path.push_back(next.back());
            next.pop_back();
        }
    }
    return ranks;
}

Blame backward_edge(const Figure& figure) {
    const std::vector<Point> edges = figure.points();
    const Ranks ranks = topological_ranks(edges);
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (ranks.at(edges[at].first) >= ranks.at(edges[at].second)) return blaming({at});
    }
    return std::nullopt;
}

void turn_edges_forward(Figure& figure, Supplies& supplies) {
    const Ranks ranks = topological_ranks(figure.points());
    std::vector<Point> edges;
    for (auto [from, to] : figure.points()) {
        if (ranks.at(from) > ranks.at(to)) std::swap(from, to);
        if (from == to && figure.is_matrix) continue;
        edges.emplace_back(from, from == to ? floor_of(supplies.draw(1).number) : to);
    }
    figure.set_points(edges);
}

}  // namespace

void lay_tree(std::vector<Point>& edges, Span labels, Random& random) {
    std::vector<std::uint32_t> order(static_cast<std::size_t>(labels.width()) + 1);
    std::iota(order.begin(), order.end(), 0);
    const std::size_t style = random.below(6);
    const bool is_scrambled = !random.one_in(4);
    if (is_scrambled) random.shuffle(order);
    edges.resize(std::max(edges.size(), order.size() - 1));
    for (std::size_t child = 1; child < order.size(); ++child) {
        const std::uint32_t ends[] = {order[parent_in(style, child, random)], order[child]};
        const std::size_t first = is_scrambled && random.one_in(2) ? 1 : 0;
        edges[child - 1] = {labels.low + ends[first], labels.low + ends[1 - first]};
    }
    if (is_scrambled) random.shuffle(edges);
}

const Shape connected = {"connected", "form a connected graph", connected_fault, join_components,
                         make_connected};
const Shape forest = {"forest", "form no cycle", edge_in_cycle, break_cycles};
const Shape tree = {"tree", "form a tree", tree_fault, mend_tree, make_tree};
const Shape acyclic = {"acyclic", "form no directed cycle", backward_edge, turn_edges_forward};

}  // namespace tckit::rules

// Undirected edges that join every vertex.
#include "hunt/rules/components.h"
#include "hunt/rules/shape.h"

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

}  // namespace

const Shape connected = {"connected", "form a connected graph", connected_fault, join_components,
                         make_connected};

}  // namespace tckit::rules

// Directed edges without a cycle.
#include <map>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

// Numbers the vertices so that edges run forward, as far as the cycles allow.
std::map<Wide, Wide> topological_ranks(const std::vector<Point>& edges) {
    std::map<Wide, std::vector<Wide>> successors;
    std::map<Wide, Wide> ranks;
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
    const std::map<Wide, Wide> ranks = topological_ranks(edges);
    for (std::size_t at = 0; at < edges.size(); ++at) {
        if (ranks.at(edges[at].first) >= ranks.at(edges[at].second)) return blaming({at});
    }
    return std::nullopt;
}

void turn_edges_forward(Figure& figure, Supplies& supplies) {
    const std::map<Wide, Wide> ranks = topological_ranks(figure.points());
    std::vector<Point> edges;
    for (auto [from, to] : figure.points()) {
        if (ranks.at(from) > ranks.at(to)) std::swap(from, to);
        if (from == to && figure.is_matrix) continue;
        edges.emplace_back(from, from == to ? floor_of(supplies.draw(1).number) : to);
    }
    figure.set_points(edges);
}

}  // namespace

const Shape acyclic = {"acyclic", "form no directed cycle", backward_edge, turn_edges_forward};

}  // namespace tckit::rules

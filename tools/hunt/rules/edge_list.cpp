#include "hunt/rules/edge_list.h"

namespace tckit::rules {

std::optional<Place> edge_list_in(const Formula& claim) {
    if (claim.shape != &tree || claim.operands.size() != 3 || claim[0].op != Op::Over) return std::nullopt;
    const Formula &count = claim[0][0], &ends = claim[0][1];
    if (count.op != Op::Size || count[0].op != Op::Parameter || ends.op != Op::Tuple) return std::nullopt;
    const auto is_column = [&](std::size_t at) {
        const Formula& end = ends[at];
        return (end.op == Op::Field ? end.which == at : end.op == Op::Item && end[1] == constant(at)) &&
               end[0].op == Op::Item && end[0][0] == count[0] && end[0][1].op == Op::Index;
    };
    return ends.operands.size() == 2 && is_column(0) && is_column(1) ? std::optional(count[0].place)
                                                                     : std::nullopt;
}

// A tree loses all its edges as its leaves are plucked, and a cycle never does. Each vertex keeps the sum of
// its neighbours, of which a leaf has one.
bool has_tree(const Formula& claim, const Arguments& args, const Reach& reach) {
    if (!edge_list_in(claim) || claim[1].op != Op::Constant) return false;
    const Value::Values& edges = args[claim[0][0][0].which].values();
    const Span labels = {floor_of(claim[1].constant), floor_of(claim[1].constant) + edges.size()};
    if (!reach.settles(equal(claim[2], constant(labels.high)))) return false;
    std::vector<std::uint32_t> degrees(edges.size() + 1), neighbours(edges.size() + 1);
    for (const Value& edge : edges) {
        const Integers& ends = edge.integers();
        if (ends.size() < 2 || !labels.contains(ends[0]) || !labels.contains(ends[1])) return false;
        const auto a = static_cast<std::uint32_t>(ends[0] - labels.low);
        const auto b = static_cast<std::uint32_t>(ends[1] - labels.low);
        ++degrees[a], ++degrees[b], neighbours[a] += b, neighbours[b] += a;
    }
    std::size_t plucked = 0;
    for (std::uint32_t first = 0; first < degrees.size(); ++first) {
        for (std::uint32_t leaf = first; degrees[leaf] == 1; leaf = neighbours[leaf], ++plucked)
            degrees[leaf] = 0, --degrees[neighbours[leaf]], neighbours[neighbours[leaf]] -= leaf;
    }
    return plucked == edges.size();
}

bool follows_from(const Formula& claim, const Formula& tree_claim) {
    const Formula& edges = tree_claim[0];
    if (claim.shape == &distinct || claim.shape == &distinct_unordered) return claim[0] == edges;
    const Formula no_loop = for_all(edges.which, edges[0], negated(equal(edges[1][0], edges[1][1])));
    return claim == tree_claim || claim == no_loop;
}

}  // namespace tckit::rules

// Each label occurs equally often, as a rule once, and nothing else does.
#include <algorithm>
#include <map>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

Wide uses_of_a_label(const Figure& figure) {
    return std::max<Wide>(1, figure.rows.size() / std::max<Wide>(1, figure.labels.width() + 1));
}

Blame permutation_fault(const Figure& figure) {
    const Wide share = uses_of_a_label(figure);
    if (share * (figure.labels.width() + 1) != figure.rows.size()) return blaming();
    std::map<Wide, std::vector<std::size_t>> uses;
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const Wide label = floor_of(figure.rows[at][0].number);
        uses[label].push_back(at);
        if (!figure.labels.contains(label) || uses[label].size() > share) return uses[label];
    }
    return std::nullopt;
}

// Each value becomes its rank, which keeps their order.
void rank_values(Figure& figure, Supplies&) {
    std::vector<Point> order = figure.points();
    for (std::size_t at = 0; at < order.size(); ++at) order[at].second = at;
    std::sort(order.begin(), order.end());
    Wide rank = 0;
    for (const auto& [value, at] : order)
        figure.rows[static_cast<std::size_t>(at)][0].number =
            figure.labels.low + rank++ / uses_of_a_label(figure);
}

void make_permutation(Figure& figure, Supplies& supplies) {
    rank_values(figure, supplies);
    if (supplies.random.one_in(2)) supplies.random.shuffle(figure.rows);
}

}  // namespace

const Shape permutation = {"permutation", "are a permutation", permutation_fault, rank_values,
                           make_permutation};
const Shape equally_often = {"equally-often", "have each value equally often", permutation_fault, rank_values,
                             make_permutation};

}  // namespace tckit::rules

// Each label occurs exactly once, and nothing else does.
#include <algorithm>

#include "rules/shape.h"

namespace tckit::rules {
namespace {

Blame permutation_fault(const Figure& figure) {
    if (figure.labels.width() + 1 != figure.rows.size()) return blaming();
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        if (!figure.labels.contains(floor_of(figure.rows[at][0].number))) return blaming({at});
    }
    return distinct.fault(figure);
}

// Each value becomes its rank, which keeps their order.
void rank_values(Figure& figure, Supplies&) {
    std::vector<Point> order = figure.points();
    for (std::size_t at = 0; at < order.size(); ++at) order[at].second = at;
    std::sort(order.begin(), order.end());
    Wide label = figure.labels.low;
    for (const auto& [value, at] : order) figure.rows[static_cast<std::size_t>(at)][0].number = label++;
}

void make_permutation(Figure& figure, Supplies& supplies) {
    rank_values(figure, supplies);
    if (supplies.random.one_in(2)) supplies.random.shuffle(figure.rows);
}

}  // namespace

const Shape permutation = {"permutation", "are a permutation", permutation_fault, rank_values,
                           make_permutation};

}  // namespace tckit::rules

// No two rows are equal: distinct elements, points or pairs.
#include <algorithm>
#include <set>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

template <bool is_unordered>
Row key_of(Row row) {
    if (is_unordered && row.back() < row.front()) std::swap(row.front(), row.back());
    return row;
}

template <bool is_unordered>
Blame first_repeat(const Figure& figure) {
    std::set<Row> seen;
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const Row key = key_of<is_unordered>(figure.rows[at]);
        if (seen.insert(key).second) continue;
        std::size_t first = 0;
        while (key_of<is_unordered>(figure.rows[first]) != key) ++first;
        return blaming({first, at});
    }
    return std::nullopt;
}

// The last free value of n takes about n draws to find, and all of them about n log n.
template <bool is_unordered>
void redraw_repeats(Figure& figure, Supplies& supplies) {
    std::set<Row> seen;
    std::vector<Row*> repeats;
    for (Row& row : figure.rows) {
        if (!seen.insert(key_of<is_unordered>(row)).second) repeats.push_back(&row);
    }
    std::size_t draws_left = 100 + 15 * figure.rows.size();
    for (Row* row : repeats) {
        do {
            if (draws_left-- == 0) return;
            const std::size_t column = supplies.random.below(row->size());
            (*row)[column] = supplies.draw(column);
        } while (!seen.insert(key_of<is_unordered>(*row)).second);
    }
}

}  // namespace

const Shape distinct = {"distinct", "are all different", first_repeat<false>, redraw_repeats<false>};
const Shape distinct_unordered = {"distinct-unordered", "are all different, also when turned round",
                                  first_repeat<true>, redraw_repeats<true>};

}  // namespace tckit::rules

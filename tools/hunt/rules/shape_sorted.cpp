// The rows are in order. Ties are allowed: a strict order is this and distinctness.
#include <algorithm>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

template <bool falls>
Blame first_out_of_order(const Figure& figure) {
    const std::vector<Row>& rows = figure.rows;
    for (std::size_t at = 1; at < rows.size(); ++at) {
        if (falls ? rows[at - 1] < rows[at] : rows[at] < rows[at - 1]) return blaming({at - 1, at});
    }
    return std::nullopt;
}

template <bool falls>
void put_in_order(Figure& figure, Supplies&) {
    std::sort(figure.rows.begin(), figure.rows.end());
    if (falls) std::reverse(figure.rows.begin(), figure.rows.end());
}

}  // namespace

const Shape ascending = {"ascending", "never fall", first_out_of_order<false>, put_in_order<false>};
const Shape descending = {"descending", "never rise", first_out_of_order<true>, put_in_order<true>};

}  // namespace tckit::rules

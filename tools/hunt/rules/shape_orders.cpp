// Orders other than a plain one: rotated, up and then down, and intervals that follow each other.
#include <algorithm>
#include <numeric>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

// Solutions fail at the ends, so those are favoured.
std::size_t place_or_end(Span places, Random& random) {
    return static_cast<std::size_t>(!random.one_in(4)  ? random.within(places)
                                    : random.one_in(2) ? places.low
                                                       : places.high);
}

// Sorts the values, and moves each up or down as little as leaves it that far above the one before.
void space_out(std::vector<Wide>& values, const std::vector<Wide>& gaps, Wide highest) {
    std::sort(values.begin(), values.end());
    for (std::size_t at = 1; at < values.size(); ++at)
        values[at] = std::max(values[at], values[at - 1] + gaps[at]);
    for (std::size_t at = values.size(); at-- > 0; highest = values[at] - gaps[at])
        values[at] = std::min(values[at], highest);
}

// Seen as a ring, the list falls at most once.
Blame second_fall(const Figure& figure) {
    const std::vector<Row>& rows = figure.rows;
    for (std::size_t at = 0, falls = 0; at < rows.size(); ++at) {
        const std::size_t next = (at + 1) % rows.size();
        if (rows[next] < rows[at] && ++falls == 2) return blaming({at, next});
    }
    return std::nullopt;
}

void sort_from(std::size_t start, std::vector<Row>& rows) {
    std::sort(rows.begin(), rows.end());
    std::rotate(rows.begin(), rows.end() - static_cast<std::ptrdiff_t>(start), rows.end());
}

// The turn stays at the deepest fall.
void mend_rotation(Figure& figure, Supplies&) {
    std::vector<Row>& rows = figure.rows;
    const auto step = [&](std::size_t at) {
        return rows[at][0].number - rows[(at == 0 ? rows.size() : at) - 1][0].number;
    };
    std::size_t start = 0;
    for (std::size_t at = 1; at < rows.size(); ++at) start = step(at) < step(start) ? at : start;
    sort_from(start, rows);
}

void make_rotation(Figure& figure, Supplies& supplies) {
    sort_from(place_or_end({0, figure.rows.size() - 1}, supplies.random), figure.rows);
}

Blame off_the_slope(const Figure& figure) {
    const std::vector<Row>& rows = figure.rows;
    std::size_t at = 1;
    while (at + 1 < rows.size() && rows[at - 1] < rows[at]) ++at;
    if (rows.size() < 3) return blaming();
    if (at == 1) return blaming({0, 1});
    while (at < rows.size() && rows[at] < rows[at - 1]) ++at;
    return at == rows.size() ? std::nullopt : blaming({at - 1, at});
}

void raise_peak_at(std::size_t peak, Figure& figure, Wide highest) {
    std::vector<Row>& rows = figure.rows;
    std::swap(rows[peak], *std::max_element(rows.begin(), rows.end()));
    Wide top = floor_of(rows[peak][0].number);
    for (const bool is_left : {true, false}) {
        std::vector<Wide> slope(is_left ? peak : rows.size() - 1 - peak);
        const auto value = [&](std::size_t at) -> Number& {
            return rows[is_left ? at : rows.size() - 1 - at][0].number;
        };
        for (std::size_t at = 0; at < slope.size(); ++at) slope[at] = floor_of(value(at));
        space_out(slope, std::vector<Wide>(slope.size(), 1), highest - 1);
        for (std::size_t at = 0; at < slope.size(); ++at) value(at) = slope[at];
        top = std::max(top, slope.back() + 1);
    }
    rows[peak][0].number = top;
}

template <bool is_afresh>
void pile_up(Figure& figure, Supplies& supplies) {
    const std::vector<Row>& rows = figure.rows;
    if (rows.size() < 3) return;
    const Span places = {1, rows.size() - 2};
    const Wide peak = is_afresh ? place_or_end(places, supplies.random)
                                : places.clamp(std::max_element(rows.begin(), rows.end()) - rows.begin());
    raise_peak_at(static_cast<std::size_t>(peak), figure, supplies.spans[0].high);
}

std::vector<std::size_t> from_left_to_right(const std::vector<Point>& intervals) {
    std::vector<std::size_t> order(intervals.size());
    std::iota(order.begin(), order.end(), 0);
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return intervals[a] < intervals[b]; });
    return order;
}

Blame first_overlap(const Figure& figure) {
    const std::vector<Point> intervals = figure.points();
    const std::vector<std::size_t> order = from_left_to_right(intervals);
    for (std::size_t at = 1; at < order.size(); ++at) {
        if (intervals[order[at]].first < intervals[order[at - 1]].second + figure.labels.low)
            return blaming({order[at - 1], order[at]});
    }
    return std::nullopt;
}

// All the ends are dealt out again in order. Only an interval that was a point may be one.
void line_up(Figure& figure, Supplies& supplies) {
    std::vector<Point> intervals = figure.points();
    const std::vector<std::size_t> order = from_left_to_right(intervals);
    std::vector<Wide> ends, gaps;
    for (const std::size_t at : order) {
        ends.insert(ends.end(), {intervals[at].first, intervals[at].second});
        gaps.insert(gaps.end(), {figure.labels.low, intervals[at].first == intervals[at].second ? 0 : 1});
    }
    space_out(ends, gaps, supplies.spans[1].high);
    for (std::size_t at = 0; at < order.size(); ++at) intervals[order[at]] = {ends[2 * at], ends[2 * at + 1]};
    figure.set_points(intervals);
}

}  // namespace

const Shape rotated = {"rotated", "never fall, once they are rotated", second_fall, mend_rotation,
                       make_rotation};
const Shape mountain = {"mountain", "rise and then fall, both strictly", off_the_slope, pile_up<false>,
                        pile_up<true>};
const Shape disjoint_intervals = {"disjoint-intervals", "are intervals at least % apart", first_overlap,
                                  line_up};

}  // namespace tckit::rules

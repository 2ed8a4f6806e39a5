// How often the values of a list occur, and which of them it has.
//
// A census is the number of times that each value occurs, the commonest first. Most of these shapes only say
// which census is the nearest that they allow; one routine checks that, and one brings it about.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "base/lists.h"
#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

using Group = std::vector<std::size_t>;  // the rows that have one value
using Census = std::vector<Wide>;
using NearestCensus = Census (*)(Census present, Wide rows, Span labels);

std::vector<Group> groups_in(const Figure& figure) {
    Group order(figure.rows.size());
    std::iota(order.begin(), order.end(), 0);
    const auto value = [&](std::size_t at) -> const Atom& { return figure.rows[at][0]; };
    std::stable_sort(order.begin(), order.end(),
                     [&](std::size_t a, std::size_t b) { return value(a) < value(b); });
    std::vector<Group> groups;
    for (const std::size_t at : order) {
        if (groups.empty() || value(groups.back()[0]) != value(at)) groups.emplace_back();
        groups.back().push_back(at);
    }
    return groups;
}

// Puts the groups in its order.
Census census_of(std::vector<Group>& groups) {
    std::stable_sort(groups.begin(), groups.end(),
                     [](const Group& a, const Group& b) { return a.size() > b.size(); });
    return mapped(groups, [](const Group& group) { return static_cast<Wide>(group.size()); });
}

template <NearestCensus nearest>
Blame census_fault(const Figure& figure) {
    std::vector<Group> groups = groups_in(figure);
    const Census present = census_of(groups), wanted = nearest(present, figure.rows.size(), figure.labels);
    return present == wanted ? std::nullopt : blaming();
}

// Rows that a value has too many of go to those that lack some, and then to new values.
template <NearestCensus nearest>
void fit_census(Figure& figure, Supplies& supplies) {
    std::vector<Group> groups = groups_in(figure);
    supplies.random.shuffle(groups);  // or else the odd one out would always be the greatest
    const Census wanted = nearest(census_of(groups), figure.rows.size(), figure.labels);
    if (std::accumulate(wanted.begin(), wanted.end(), Wide{0}) != figure.rows.size()) return;
    Group spare;
    std::set<Atom> used;
    for (std::size_t at = 0; at < groups.size(); ++at) {
        if (at < wanted.size()) used.insert(figure.rows[groups[at][0]][0]);
        for (; groups[at].size() > (at < wanted.size() ? wanted[at] : 0); groups[at].pop_back())
            spare.push_back(groups[at].back());
    }
    supplies.random.shuffle(spare);
    groups.resize(wanted.size());
    std::size_t draws_left = 100 + 15 * figure.rows.size();
    for (std::size_t at = 0; at < groups.size(); ++at) {
        Atom value = groups[at].empty() ? supplies.draw(0) : figure.rows[groups[at][0]][0];
        for (; groups[at].empty() && !used.insert(value).second; value = supplies.draw(0))
            if (draws_left-- == 0) return;
        for (Wide lack = wanted[at] - groups[at].size(); lack > 0; --lack, spare.pop_back())
            figure.rows[spare.back()][0] = value;
    }
}

void append_counts(Census& census, Wide values, Wide times) {
    census.resize(census.size() + static_cast<std::size_t>(std::max<Wide>(values, 0)), times);
}

Census in_groups(Census wanted, Wide rows, Span labels) {
    wanted.clear();
    append_counts(wanted, (rows - labels.high) / labels.low, labels.low);
    append_counts(wanted, labels.high, 1);
    return wanted;
}

Census with_few_repeats(Census census, Wide rows, Span labels) {
    census.resize(static_cast<std::size_t>(labels.low));
    for (Wide& times : census) rows -= times = Span{2, labels.high}.clamp(times);
    append_counts(census, rows, 1);
    return census;
}

// What is cut off goes to the values that are there, as there may be no others.
Census capped(Census census, Wide rows, Span labels) {
    for (Wide& times : census) rows -= times = std::min(times, labels.high);
    for (std::size_t at = 0; rows > 0; ++at) {
        if (at == census.size()) census.push_back(0);
        const Wide more = std::min(rows, labels.high - census[at]);
        census[at] += more;
        rows -= more;
    }
    return census;
}

Census with_majority(Census census, Wide rows, Span) {
    if (census.empty()) return {1};
    for (; 2 * census[0] <= rows; ++census[0])
        if (--census.back() == 0) census.pop_back();
    return census;
}

// The first few pairs of rows that add up to the total.
std::vector<Group> pairs_in(const Figure& figure, std::size_t most) {
    std::multimap<Number, std::size_t> earlier;
    std::vector<Group> pairs;
    for (std::size_t at = 0; at < figure.rows.size() && pairs.size() < most; ++at) {
        const Number& value = figure.rows[at][0].number;
        for (auto [other, end] = earlier.equal_range(figure.labels.low - value); other != end; ++other)
            pairs.push_back({other->second, at});
        earlier.emplace(value, at);
    }
    return pairs;
}

Blame second_pair(const Figure& figure) {
    const std::vector<Group> pairs = pairs_in(figure, 2);
    return pairs.size() == 1 ? std::nullopt : blaming(pairs.empty() ? Group() : pairs[1]);
}

// Two equal halves are a case of their own to a solution.
Group planted_pair(Figure& figure, Supplies& supplies) {
    const std::size_t count = figure.rows.size(), first = supplies.random.below(count);
    const std::size_t second = (first + 1 + supplies.random.below(count - 1)) % count;
    const Wide total = figure.labels.low;
    const Span values = supplies.spans[0];
    Number& value = figure.rows[first][0].number;
    value = values.shared_with({total - values.high, total - values.low})
                .clamp(supplies.random.one_in(6) ? total / 2 : floor_of(value));
    figure.rows[second][0].number = total - value;
    return {first, second};
}

void leave_one_pair(Figure& figure, Supplies& supplies) {
    if (figure.rows.size() < 2) return;
    const std::vector<Group> pairs = pairs_in(figure, 1);
    const Group pair = pairs.empty() ? planted_pair(figure, supplies) : pairs[0];
    std::set<Number> kept = {figure.rows[pair[0]][0].number, figure.rows[pair[1]][0].number};
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        Atom& value = figure.rows[at][0];
        for (int tries = 0;
             tries < 50 && !has_item(pair, at) && kept.contains(figure.labels.low - value.number); ++tries)
            value = supplies.draw(0);
        kept.insert(value.number);
    }
}

// A row is a value and its side: 0 for the part, 1 for the whole.
std::set<Atom> values_on(const Figure& figure, Wide side) {
    std::set<Atom> values;
    for (const Row& row : figure.rows)
        if (row[1].number == side) values.insert(row[0]);
    return values;
}

Blame first_stranger(const Figure& figure) {
    const std::set<Atom> whole = values_on(figure, 1);
    for (std::size_t at = 0; at < figure.rows.size(); ++at)
        if (!whole.contains(figure.rows[at][0])) return blaming({at});
    return std::nullopt;
}

// Values that the part lacks come first, as it may have to be distinct.
void replace_strangers(Figure& figure, Supplies& supplies) {
    const std::set<Atom> part = values_on(figure, 0), whole = values_on(figure, 1);
    std::vector<Atom> all, unused;
    for (const Atom& value : whole) {
        if (!value.text.empty() || supplies.spans[0].contains(floor_of(value.number))) all.push_back(value);
        if (!all.empty() && all.back() == value && !part.contains(value)) unused.push_back(value);
    }
    if (all.empty()) return figure.rows.back()[0] = figure.rows[0][0], void();
    supplies.random.shuffle(unused);
    for (Row& row : figure.rows) {
        if (whole.contains(row[0])) continue;
        row[0] = unused.empty() ? supplies.random.among(all) : unused.back();
        if (!unused.empty()) unused.pop_back();
    }
}

}  // namespace

const Shape grouped = {"grouped", "each occur % times, but for % that occur once", census_fault<in_groups>,
                       fit_census<in_groups>};
const Shape few_repeats = {"few-repeats", "each occur once, but for % that occur from 2 to % times",
                           census_fault<with_few_repeats>, fit_census<with_few_repeats>};
const Shape rare = {"rare", "each occur from % to % times", census_fault<capped>, fit_census<capped>};
const Shape majority = {"majority", "have one value more than half of the time", census_fault<with_majority>,
                        fit_census<with_majority>};
const Shape one_pair = {"one-pair", "have exactly one pair that adds up to %", second_pair, leave_one_pair};
const Shape included = {"included", "have each value that is marked 0 among those marked 1", first_stranger,
                        replace_strangers};

}  // namespace tckit::rules

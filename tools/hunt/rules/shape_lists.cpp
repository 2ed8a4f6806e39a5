// The shapes of a list: distinct, in order, a permutation, the same members as another, balanced brackets.
//
// An order allows ties; a strict one is also distinct. In a permutation each label occurs equally often, as a
// rule once.
#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "hunt/rules/shape.h"

namespace tckit::rules {
namespace {

// Rows that differ share a digest once in 2^64, so a set of digests will do for a set of rows.
template <bool is_unordered>
std::uint64_t digest_of(const Row& row) {
    std::uint64_t digest = 0;
    for (const Atom& atom : row) {
        const std::uint64_t own =
            atom.text.empty() ? atom.number.digest() : std::hash<std::string>()(atom.text);
        digest = is_unordered ? digest + Random(own).bits() : Random(digest + Random(own).bits()).bits();
    }
    return digest;
}

template <bool is_unordered>
Blame first_repeat(const Figure& figure) {
    std::unordered_map<std::uint64_t, std::size_t> first_at(figure.rows.size());
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const auto [first, is_new] = first_at.try_emplace(digest_of<is_unordered>(figure.rows[at]), at);
        if (!is_new) return blaming({first->second, at});
    }
    return std::nullopt;
}

// The last free value of n takes about n draws to find, and all of them about n log n.
template <bool is_unordered>
void redraw_repeats(Figure& figure, Supplies& supplies) {
    std::unordered_set<std::uint64_t> seen(figure.rows.size());
    std::vector<Row*> repeats;
    for (Row& row : figure.rows) {
        if (!seen.insert(digest_of<is_unordered>(row)).second) repeats.push_back(&row);
    }
    std::size_t draws_left = 100 + 15 * figure.rows.size();
    for (Row* row : repeats) {
        do {
            if (draws_left-- == 0) return;
            const std::size_t column = supplies.random.below(row->size());
            (*row)[column] = supplies.draw(column);
        } while (!seen.insert(digest_of<is_unordered>(*row)).second);
    }
}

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

Wide uses_of_a_label(const Figure& figure) {
    return std::max<Wide>(1, figure.rows.size() / std::max<Wide>(1, figure.labels.width() + 1));
}

Blame permutation_fault(const Figure& figure) {
    const Wide share = uses_of_a_label(figure);
    if (share * (figure.labels.width() + 1) != figure.rows.size()) return blaming();
    std::vector<Wide> uses(figure.rows.size());
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const Wide label = floor_of(figure.rows[at][0].number);
        if (!figure.labels.contains(label) ||
            ++uses[static_cast<std::size_t>(label - figure.labels.low)] > share)
            return blaming({at});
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

int step_of(const Row& row) {
    return row[0].number == '(' ? 1 : row[0].number == ')' ? -1 : 0;
}

Blame unpaired_bracket(const Figure& figure) {
    std::vector<std::size_t> open;
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const int step = step_of(figure.rows[at]);
        if (step < 0 && open.empty()) return blaming({at});
        if (step < 0) open.pop_back();
        if (step > 0) open.push_back(at);
    }
    return open.empty() ? std::nullopt : blaming({open.back()});
}

// Turns a bracket only where it must. Of an odd number, one is drawn anew.
void turn_brackets(Figure& figure, Supplies& supplies) {
    std::vector<Row*> brackets;
    for (Row& row : figure.rows) {
        if (step_of(row) != 0) brackets.push_back(&row);
    }
    if (brackets.size() % 2 == 1) {
        (*brackets.back())[0] = supplies.draw(0);
        brackets.pop_back();
    }
    std::size_t depth = 0, left = brackets.size();
    for (Row* bracket : brackets) {
        const bool opens = depth == 0 || (depth < left && step_of(*bracket) > 0);
        (*bracket)[0].number = opens ? '(' : ')';
        depth = opens ? depth + 1 : depth - 1;
        --left;
    }
}

// The rows whose second value is left over, once each is paired with an equal first one; and the first values
// left.
std::pair<std::vector<std::size_t>, std::vector<Atom>> unpaired_members(const Figure& figure) {
    std::unordered_map<std::uint64_t, std::ptrdiff_t> surplus;
    for (const Row& row : figure.rows)
        ++surplus[digest_of<false>({row[0]})], --surplus[digest_of<false>({row[1]})];
    std::pair<std::vector<std::size_t>, std::vector<Atom>> left;
    for (std::size_t at = 0; at < figure.rows.size(); ++at) {
        const Row& row = figure.rows[at];
        if (std::ptrdiff_t& count = surplus[digest_of<false>({row[1]})]; count < 0)
            ++count, left.first.push_back(at);
        if (std::ptrdiff_t& count = surplus[digest_of<false>({row[0]})]; count > 0)
            --count, left.second.push_back(row[0]);
    }
    return left;
}

Blame unpaired_member(const Figure& figure) {
    const std::vector<std::size_t> rows = unpaired_members(figure).first;
    return rows.empty() ? std::nullopt : blaming({rows[0]});
}

void pair_members(Figure& figure, Supplies& supplies) {
    auto [rows, values] = unpaired_members(figure);
    supplies.random.shuffle(values);
    for (std::size_t at = 0; at < rows.size(); ++at) figure.rows[rows[at]][1] = values[at];
}

}  // namespace

const Shape distinct = {"distinct", "are all different", first_repeat<false>, redraw_repeats<false>};
const Shape distinct_unordered = {"distinct-unordered", "are all different, also when turned round",
                                  first_repeat<true>, redraw_repeats<true>};
const Shape ascending = {"ascending", "never fall", first_out_of_order<false>, put_in_order<false>};
const Shape descending = {"descending", "never rise", first_out_of_order<true>, put_in_order<true>};
const Shape permutation = {"permutation", "are a permutation", permutation_fault, rank_values,
                           make_permutation};
const Shape equally_often = {"equally-often", "have each value equally often", permutation_fault, rank_values,
                             make_permutation};
const Shape balanced = {"balanced", "have balanced brackets", unpaired_bracket, turn_brackets};
const Shape same_members = {"same-members", "have the same values on each side, as often", unpaired_member,
                            pair_members};

}  // namespace tckit::rules

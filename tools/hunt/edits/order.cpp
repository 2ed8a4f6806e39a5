// Edits that move, repeat and drop items. Arrays and strings are alike to them.
#include <algorithm>
#include <numeric>

#include "hunt/edits/editor.h"

namespace tckit::edits {
namespace {

constexpr std::size_t most_characters = 1 << 22;  // in an array, lest repeats multiply past all memory

// An array, or one string.
struct Row {
    std::size_t param;
    std::optional<std::size_t> string;
};

// A new row, as the old positions of its items. One order can so be given to parallel arrays, or to
// every line of a grid.
using Order = std::vector<std::size_t>;

template <class Action>
void with_items(Arguments& args, Row row, const Action& action) {
    Value& value = args[row.param];
    if (row.string) return action(value.strings()[*row.string]);
    if (value.type().is_text()) return action(value.strings());
    return value.type().is_double() ? action(value.doubles()) : action(value.integers());
}

std::size_t size_of(const Arguments& args, Row row) {
    return row.string ? args[row.param].strings()[*row.string].size() : args[row.param].size();
}

std::optional<Row> any_row(const Edit& edit) {
    const std::optional<std::size_t> param = edit.any_param(
        [](const Value& value) { return value.type().is_array() || value.type().scalar == Scalar::String; });
    if (!param) return std::nullopt;
    const Value& value = edit.args[*param];
    Row row = {*param, std::nullopt};
    if (value.type().is_text() && (!value.type().is_array() || edit.random.one_in(2)))
        row.string = edit.random.below(value.size());
    return size_of(edit.args, row) > 0 ? std::optional(row) : std::nullopt;
}

void reorder(Arguments& args, Row row, const Order& order) {
    if (!row.string && args[row.param].type().is_text()) {
        std::size_t characters = 0;
        for (const std::size_t at : order) characters += args[row.param].strings()[at].size();
        if (characters > most_characters) return;
    }
    with_items(args, row, [&](auto& items) {
        const auto old = items;
        items.resize(order.size());
        for (std::size_t at = 0; at < order.size(); ++at) items[at] = old[order[at]];
    });
}

Order same_order(std::size_t size) {
    Order order(size);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

Order sorted_order(Arguments& args, Row row) {
    Order order = same_order(size_of(args, row));
    with_items(args, row, [&](const auto& items) {
        std::stable_sort(order.begin(), order.end(),
                         [&](std::size_t a, std::size_t b) { return items[a] < items[b]; });
    });
    return order;
}

// The same items: reversed, rotated, shuffled, or with two swapped.
Order permuted_order(std::size_t size, Random& random) {
    Order order = same_order(size);
    const std::size_t at = random.below(size);
    const std::size_t turns[] = {1, size - 1, at};
    switch (random.below(5)) {
        case 0: std::reverse(order.begin(), order.end()); break;
        case 1: std::rotate(order.data(), order.data() + random.among(turns), order.data() + size); break;
        case 2: random.shuffle(order); break;
        case 3: std::swap(order[at], order[(at + 1) % size]); break;
        default: std::swap(order[at], order[random.below(size)]);
    }
    return order;
}

// Some items repeated or dropped. Short runs are likelier than long ones.
Order uneven_order(std::size_t size, std::size_t most, Random& random) {
    Order order = same_order(size);
    const std::size_t length = 1 + random.below(random.one_in(3) ? size : std::min<std::size_t>(size, 2));
    const std::size_t from = random.below(size - length + 1);
    const auto place = [&](std::size_t at) { return order.begin() + static_cast<std::ptrdiff_t>(at); };
    const Order run(place(from), place(from + length));
    switch (random.below(8)) {
        case 0: std::fill_n(place(from), length, random.below(size)); break;
        case 1: std::copy(run.begin(), run.end(), place(random.below(size - length + 1))); break;
        case 2: order.insert(place(from), run.begin(), run.end()); break;
        case 3: order.insert(place(random.below(size + 1)), run.begin(), run.end()); break;
        case 4: order.erase(place(from), place(from + length)); break;
        case 5:  // a palindrome
            for (std::size_t at = 0; at < size / 2; ++at) order[size - 1 - at] = at;
            break;
        case 6:  // a period
            for (std::size_t& at : order) at = from + at % length;
            break;
        default:  // as long as it may be, by repeating the run
            for (order.resize(from); order.size() + size - from < most;)
                order.push_back(from + (order.size() - from) % length);
            for (std::size_t at = from; at < size; ++at) order.push_back(at);
    }
    return order;
}

}  // namespace

bool rearrange(const Edit& edit) {
    const std::optional<Row> row = any_row(edit);
    if (!row) return false;
    Random& random = edit.random;
    const std::size_t size = size_of(edit.args, *row);
    const Extent& extent = edit.envelope[row->param];
    Order order;
    if (random.one_in(10)) {
        order = sorted_order(edit.args, *row);
        if (random.one_in(2)) std::reverse(order.begin(), order.end());
    } else if (random.one_in(3)) {
        order = permuted_order(size, random);
    } else {
        order = uneven_order(size, row->string ? extent.lengths.most : extent.sizes.most, random);
    }
    if (random.one_in(2)) return reorder(edit.args, *row, order), true;

    // Rows of one size may belong together, and so may the rows and columns of a square.
    const bool both_ways = random.one_in(2);
    for (std::size_t param = 0; param < edit.args.size(); ++param) {
        const Value& value = edit.args[param];
        if ((!row->string || both_ways) && value.type().is_array() && value.size() == size)
            reorder(edit.args, {param, std::nullopt}, order);
        if (!(row->string || both_ways) || value.type().scalar != Scalar::String) continue;
        if (value.size() * order.size() > most_characters) continue;
        for (std::size_t at = 0; at < value.size(); ++at)
            if (value.strings()[at].size() == size) reorder(edit.args, {param, at}, order);
    }
    return true;
}

bool copy_rearranged(const Edit& edit) {
    const std::optional<Row> from = any_row(edit);
    const std::optional<Row> to = any_row(edit);
    if (!from || !to || from->string.has_value() != to->string.has_value()) return false;
    if (from->param == to->param && from->string == to->string) return false;
    const Value& source = edit.args[from->param];
    Value& target = edit.args[to->param];
    if (from->string) {
        target.strings()[*to->string] = source.strings()[*from->string];
    } else if (source.type() == target.type()) {
        target = source;
    } else {
        return false;
    }
    if (!edit.random.one_in(6)) reorder(edit.args, *to, permuted_order(size_of(edit.args, *to), edit.random));
    return true;
}

// Takes one of the donor's arguments whole, or else the end of each of its arrays and lone strings.
bool splice(const Edit& edit) {
    const std::optional<Row> row = any_row(edit);
    if (!row || edit.random.one_in(3)) {
        const std::size_t param = edit.random.below(edit.args.size());
        edit.args[param] = edit.donor[param];
        return true;
    }
    const std::size_t kept = edit.random.below(size_of(edit.args, *row) + 1);
    const std::size_t skipped = edit.random.one_in(2) ? kept : 0;
    const auto join = [&](auto& items, const auto& more) {
        items.resize(std::min(kept, items.size()));
        for (std::size_t at = skipped; at < more.size(); ++at) items.push_back(more[at]);
    };
    for (std::size_t param = 0; param < edit.args.size(); ++param) {
        Value& value = edit.args[param];
        const Value& other = edit.donor[param];
        if (value.type() == Type{Scalar::String}) join(value.strings()[0], other.strings()[0]);
        if (!value.type().is_array()) continue;
        if (value.type().is_text()) join(value.strings(), other.strings());
        if (value.type().is_double()) join(value.doubles(), other.doubles());
        if (value.type().is_integer()) join(value.integers(), other.integers());
    }
    return true;
}

}  // namespace tckit::edits

// Edits that move, repeat and drop items. Lists and strings are alike to them: each is a row.
#include <algorithm>
#include <numeric>
#include <utility>

#include "hunt/edits/edit.h"
#include "hunt/inputs/draw.h"

namespace tckit::edits {
namespace {

bool is_row(const Format& format) {
    return format.has_items() || format.kind == Format::Kind::Text;
}

std::size_t size_of(const Node& row) {
    return row.items.empty() ? row.text.size() : row.items.size();
}

// In characters, of which a node is worth several.
Wide bulk_in(const Node& node) {
    Wide bulk = 3 + node.text.size();
    for (const Node& item : node.items) bulk += bulk_in(item);
    for (const Node& field : node.fields) bulk += bulk_in(field);
    return bulk;
}

// A new row, as the old positions of its items. One order can so be given to parallel arrays, or to
// every line of a grid.
struct Reordering {
    Reordering(Bench& bench, const Pick& pick) : row(pick.node()), random(bench.random) {
        const Place place = pick.format.place;
        most = bench.most_after(pick.format.has_items() ? size_slot(place) : length_slot(place), size);
        std::iota(order.begin(), order.end(), 0);
    }

    auto at(std::size_t position) { return order.begin() + static_cast<std::ptrdiff_t>(position); }

    // It is left undone if repeats would multiply past all memory. `rows` are given this order.
    void apply(Node& node, std::size_t rows) const {
        std::vector<std::size_t> uses(size);
        for (const std::size_t from : order) ++uses[from];
        Wide growth = order.size() - Wide{size};
        for (std::size_t from = 0; from < node.items.size(); ++from)
            if (uses[from] != 1) growth += bulk_in(node.items[from]) * (Wide{uses[from]} - 1);
        if (growth * rows > 4 * most_cells) return;
        Node old = std::exchange(node, {});
        node.items.reserve(old.items.empty() ? 0 : order.size());
        for (const std::size_t from : order) {
            if (old.items.empty()) node.text += old.text[from];
            if (!old.items.empty())
                node.items.push_back(--uses[from] == 0 ? std::move(old.items[from]) : old.items[from]);
        }
    }

    const Node& row;
    Random& random;
    Wide most;
    std::size_t size = size_of(row);
    std::vector<std::size_t> order = std::vector<std::size_t>(size);

    // A run of positions, short ones being likelier, and another place where it would fit.
    std::size_t length = 1 + random.below(random.one_in(3) ? size : std::min<std::size_t>(size, 2));
    std::size_t start = random.below(size - length + 1);
    std::size_t elsewhere = random.below(size - length + 1);

    void repeat_run(std::size_t position, std::size_t count) {
        order.insert(at(position), count, 0);
        for (std::size_t step = 0; step < count; ++step) order[position + step] = start + step % length;
    }
};

// Rows of one size may belong together, and so may the rows and columns of a square.
Edit reordering(std::string_view name, std::size_t weight, void (*change)(Reordering&)) {
    return {name, weight, is_row, [change](Bench& bench, const Pick& pick) {
                if (size_of(pick.node()) == 0) return;
                Reordering reordering(bench, pick);
                change(reordering);
                if (bench.random.one_in(2)) return reordering.apply(pick.node(), 1);
                const bool both_ways = bench.random.one_in(2);
                for (const Format* format : bench.formats(is_row)) {
                    const std::vector<Node*> rows = bench.nodes(*format);
                    if (!both_ways && (format->kind != pick.format.kind || rows.size() != pick.nodes.size()))
                        continue;
                    for (Node* row : rows)
                        if (row->fits && size_of(*row) == reordering.size)
                            reordering.apply(*row, rows.size());
                }
            }};
}

void sort_row(Reordering& r) {
    std::stable_sort(r.order.begin(), r.order.end(), [&](std::size_t a, std::size_t b) {
        if (r.row.items.empty()) return r.row.text[a] < r.row.text[b];
        const Node &one = r.row.items[a], &other = r.row.items[b];
        return one.number == other.number ? one.text < other.text : one.number < other.number;
    });
    if (r.random.one_in(2)) std::reverse(r.order.begin(), r.order.end());
}

void rotate_row(Reordering& r) {
    const std::size_t turns[] = {1, r.size - 1, r.start};
    std::rotate(r.at(0), r.at(r.random.among(turns)), r.at(r.size));
}

constexpr void (*permutations[])(Reordering&) = {
    rotate_row,
    [](Reordering& r) { std::reverse(r.order.begin(), r.order.end()); },
    [](Reordering& r) { r.random.shuffle(r.order); },
    [](Reordering& r) { std::swap(r.order[r.start], r.order[(r.start + 1) % r.size]); },
    [](Reordering& r) { std::swap(r.order[r.start], r.order[r.elsewhere]); },
};

bool are_alike(const Format& a, const Format& b) {
    return a.kind == b.kind && (a.type == b.type || !(has_depths(a.type) || has_depths(b.type))) &&
           std::equal(a.parts.begin(), a.parts.end(), b.parts.begin(), b.parts.end(), are_alike);
}

void copy_permuted(Bench& bench, const Pick& to) {
    const Pick from = bench.pick(is_row).value_or(to);
    if (&from.node() == &to.node() || !are_alike(from.format, to.format)) return;
    to.node() = from.node();
    if (size_of(to.node()) == 0 || bench.random.one_in(6)) return;
    Reordering reordering(bench, to);
    bench.random.among(permutations)(reordering);
    reordering.apply(to.node(), 1);
}

// Takes one of the donor's arguments whole, or else the end of each that is a row.
void splice(Bench& bench, const Pick& pick) {
    const Formats& formats = bench.domain.book().formats;
    if (bulk_of(bench.donor) > 300'000) return;  // two such inputs would take too much memory
    const Input donor = input_from(formats, bench.donor);
    const std::size_t whole = bench.random.below(donor.size());
    if (!is_row(pick.format) || bench.random.one_in(3)) return void(bench.input[whole] = donor[whole]);
    const std::size_t kept = bench.random.below(size_of(pick.node()) + 1);
    const std::size_t skipped = bench.random.one_in(2) ? kept : 0;
    const auto join = [&](auto& items, const auto& more) {
        items.resize(std::min(kept, items.size()));
        for (std::size_t at = skipped; at < more.size(); ++at) items.push_back(more[at]);
    };
    for (std::size_t at = 0; at < formats.size(); ++at) {
        if (formats[at].has_items()) join(bench.input[at].items, donor[at].items);
        if (formats[at].kind == Format::Kind::Text) join(bench.input[at].text, donor[at].text);
    }
}

bool is_linked_by_depths(const Format& format) {
    return has_depths(format.type);
}

// Two nodes swap their depths, which turns the tree about them but keeps its nodes in order.
void lift_node(Bench& bench, const Pick& pick) {
    std::vector<Node>& nodes = pick.node().items;
    if (nodes.empty()) return;
    Node& node = nodes[bench.random.below(nodes.size())];
    std::swap(node.depth, nodes[bench.random.below(nodes.size())].depth);
}

}  // namespace

std::vector<Edit> order_edits() {
    using Row = Reordering&;
    return {
        {"copy a row", 36, is_row, copy_permuted},
        {"splice", 18, [](const Format&) { return true; }, splice},
        {"turn a tree", 18, is_linked_by_depths, lift_node, true},
        {"reshape a tree", 9, is_linked_by_depths,
         [](Bench& bench, const Pick& pick) { draw_depths(bench.random, pick.node().items); }},
        reordering("sort", 5, sort_row),
        reordering("permute", 16, [](Row r) { r.random.among(permutations)(r); }),
        reordering("level a run", 4, [](Row r) { std::fill_n(r.at(r.start), r.length, r.elsewhere); }),
        reordering("copy a run", 4,
                   [](Row r) { std::iota(r.at(r.elsewhere), r.at(r.elsewhere + r.length), r.start); }),
        reordering("double a run", 4, [](Row r) { r.repeat_run(r.start, r.length); }),
        reordering("insert a run", 4, [](Row r) { r.repeat_run(r.random.below(r.size + 1), r.length); }),
        reordering("drop a run", 4, [](Row r) { r.order.erase(r.at(r.start), r.at(r.start + r.length)); }),
        reordering("mirror", 4, [](Row r) { std::copy_n(r.order.begin(), r.size / 2, r.order.rbegin()); }),
        reordering("make periodic", 4, [](Row r) { r.order.clear(), r.repeat_run(0, r.size); }),
        reordering("fill up with a run", 4,
                   [](Row r) {
                       r.repeat_run(r.start, static_cast<std::size_t>(std::max<Wide>(r.most - r.size, 0)));
                   }),
    };
}

}  // namespace tckit::edits

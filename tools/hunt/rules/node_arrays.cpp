// Nodes of any class as a plain array of their values, each with a `depth` that says how it is linked. Every
// such array makes nodes of the class, so one may drop, add or change any item.
#include "hunt/rules/binary_tree.h"
#include "problem/nodes.h"

namespace tckit::rules {
namespace {

using Items = std::vector<Node>;

// As the site's statements have them.
constexpr std::size_t deepest_nary_tree = 1000;
constexpr int deepest_quad_tree = 9;

void add_item(Items& items, std::int64_t number, std::int64_t depth) {
    Node& item = items.emplace_back();
    item.number = number;
    item.depth = static_cast<std::uint32_t>(depth);
    item.is_number = true;
}

std::int64_t number_of_item(const Node& item) {
    return static_cast<std::int64_t>(item.number.integer());
}

// A depth, as one of so many choices.
NodeRow choice_of(std::uint32_t depth, std::ptrdiff_t count) {
    return static_cast<NodeRow>(depth % count);
}

// ---- A binary tree, from left to right: see binary_tree.h

NodeRow grow_binary_tree(const Items& items, NodeTable& table) {
    const Branching branching(items);
    const auto row = [](std::size_t at) { return at == Branching::none ? no_row : static_cast<NodeRow>(at); };
    for (NodeRow at = 0; at < table.rows(); ++at) {
        table.at(at, 1) = row(branching.left[static_cast<std::size_t>(at)]);
        table.at(at, 2) = row(branching.right[static_cast<std::size_t>(at)]);
    }
    return row(branching.root);
}

void list_binary_tree(const NodeTable& table, Items& items) {
    std::vector<std::pair<NodeRow, int>> waiting;  // with their depths
    const auto go_left_from = [&](NodeRow row, int depth) {
        for (; row != no_row; row = table.at(row, 1)) waiting.emplace_back(row, depth++);
    };
    for (go_left_from(0, 0); !waiting.empty();) {
        const auto [row, depth] = waiting.back();
        waiting.pop_back();
        add_item(items, table.at(row, 0), depth);
        go_left_from(table.at(row, 2), depth + 1);
    }
}

// ---- Parents before their children. The depth chooses the parent on the way to the node before.

NodeRow grow_nary_tree(const Items& items, NodeTable& table) {
    std::vector<std::vector<NodeRow>> children(items.size());
    std::vector<std::size_t> way = {0};
    for (std::size_t at = 1; at < items.size(); ++at) {
        way.resize(1 + items[at].depth % std::min(way.size(), deepest_nary_tree - 1));
        children[way.back()].push_back(static_cast<NodeRow>(at));
        way.push_back(at);
    }
    for (NodeRow row = 0; const std::vector<NodeRow>& rows : children) table.set_list(row++, 1, rows);
    return 0;
}

void list_nary_tree(const NodeTable& table, Items& items) {
    for (std::vector<std::pair<NodeRow, int>> waiting = {{0, -1}}; !waiting.empty();) {
        const auto [row, depth] = waiting.back();
        waiting.pop_back();
        add_item(items, table.at(row, 0), std::max(depth, 0));
        const std::span<const NodeRow> children = table.list(row, 1);
        for (std::size_t at = children.size(); at-- > 0;) waiting.emplace_back(children[at], depth + 1);
    }
}

// ---- Each half of the depth names an earlier node as a neighbour; the upper half may name none.

NodeRow grow_graph(const Items& items, NodeTable& table) {
    std::vector<std::vector<NodeRow>> neighbors(items.size());
    for (std::size_t at = 1; at < items.size(); ++at) {
        const std::size_t first = (items[at].depth & 0xFFFF) % at,
                          second = (items[at].depth >> 16) % (at + 1);
        for (const std::size_t other : {first, second == 0 || second - 1 == first ? at : second - 1}) {
            if (other == at) continue;
            neighbors[at].push_back(static_cast<NodeRow>(other));
            neighbors[other].push_back(static_cast<NodeRow>(at));
        }
    }
    for (NodeRow row = 0; row < table.rows(); ++row) {
        table.at(row, 0) = row + 1;
        table.set_list(row, 1, neighbors[static_cast<std::size_t>(row)]);
    }
    return 0;
}

void list_graph(const NodeTable& table, Items& items) {
    for (NodeRow row = 0; row < table.rows(); ++row) {
        const std::span<const NodeRow> others = table.list(row, 1);
        const bool has_two = others.size() > 1 && others[1] < row;
        add_item(items, row + 1, (others.empty() ? 0 : others[0]) + (has_two ? (others[1] + 1) << 16 : 0));
    }
}

// ---- The depth is 0 for no random link, or 1 more than its index.

NodeRow grow_random_list(const Items& items, NodeTable& table) {
    for (NodeRow row = 0; const Node& item : items) {
        table.at(row, 1) = row + 1 < table.rows() ? row + 1 : no_row;
        table.at(row++, 2) = choice_of(item.depth, table.rows() + 1) - 1;
    }
    return 0;
}

void list_random_list(const NodeTable& table, Items& items) {
    for (NodeRow row = 0; row < table.rows(); ++row) add_item(items, table.at(row, 0), table.at(row, 2) + 1);
}

// ---- A depth of 4k + 1 starts a level below the k-th node of the last.

NodeRow grow_multilevel_list(const Items& items, NodeTable& table) {
    for (NodeRow row = 1, level = 0; row < table.rows(); ++row) {
        const std::uint32_t depth = items[static_cast<std::size_t>(row)].depth;
        if (depth % 4 == 1) {
            table.at(level + choice_of(depth / 4, row - level), 3) = row;
            level = row;
        } else {
            table.at(row, 1) = row - 1;
            table.at(row - 1, 2) = row;
        }
    }
    return 0;
}

void list_multilevel_list(const NodeTable& table, Items& items) {
    for (NodeRow row = 0, level = 0, parent = 0; row < table.rows(); ++row) {
        const bool starts_level = row > 0 && table.at(row, 1) == no_row;
        add_item(items, table.at(row, 0), starts_level ? 4 * (parent - level) + 1 : 0);
        if (starts_level) level = row;
        if (table.at(row, 3) != no_row) parent = row;
    }
}

// ---- Parents before their quarters. An odd depth splits a node, unless its quarters are all alike.

NodeRow grow_quarter(const Items& items, std::size_t& next, int level, NodeTable& table) {
    const Node* item = next < items.size() ? &items[next++] : nullptr;
    const NodeRow row = table.add(item != nullptr ? number_of_item(*item) & 1 : table.rows() % 3 % 2);
    table.at(row, 1) = 1;
    if (item == nullptr || item->depth % 2 == 0 || level == deepest_quad_tree) return row;
    NodeRow quarters[4];
    for (NodeRow& quarter : quarters) quarter = grow_quarter(items, next, level + 1, table);
    if (every_item(quarters, [&](NodeRow one) {
            return table.at(one, 1) == 1 && table.at(one, 0) == table.at(quarters[0], 0);
        }))
        return quarters[0];
    table.at(row, 1) = 0;
    for (std::size_t at = 0; at < 4; ++at) table.at(row, 2 + at) = quarters[at];
    return row;
}

NodeRow grow_quad_tree(const Items& items, NodeTable& table) {
    std::size_t next = 0;
    return grow_quarter(items, next, 0, table);
}

void list_quad_tree(const NodeTable& table, Items& items) {
    for (std::vector<NodeRow> waiting = {0}; !waiting.empty();) {
        const NodeRow row = waiting.back();
        waiting.pop_back();
        add_item(items, table.at(row, 0), 1 - table.at(row, 1));
        for (std::size_t field = 6; field-- > 2;)
            if (table.at(row, field) != no_row) waiting.push_back(table.at(row, field));
    }
}

struct Linking {
    Scalar scalar;
    NodeRow (*grow)(const Items&, NodeTable&);  // which has a row for each item, and no links yet
    void (*list)(const NodeTable&, Items&);     // whose first row is the root
};

constexpr Linking linkings[] = {
    {Scalar::TreeNode, grow_binary_tree, list_binary_tree},
    {Scalar::NextNode, grow_binary_tree, list_binary_tree},
    {Scalar::NaryNode, grow_nary_tree, list_nary_tree},
    {Scalar::GraphNode, grow_graph, list_graph},
    {Scalar::RandomNode, grow_random_list, list_random_list},
    {Scalar::MultilevelNode, grow_multilevel_list, list_multilevel_list},
    {Scalar::QuadNode, grow_quad_tree, list_quad_tree},
};

const Linking* linking_of(Type type) {
    for (const Linking& linking : linkings)
        if (type == Type{linking.scalar}) return &linking;
    return nullptr;
}

// ---- A nested integer's depths are brackets: two bits for those that open before the number, two for those
// that close after it, and two that put an empty list in its place.

constexpr std::uint32_t hollow = 48;

void add_brackets(const Items& items, Integers& marks) {
    std::size_t open = 0;
    for (const Node& item : items) {
        marks.resize(marks.size() + item.depth % 4, open_mark);
        marks.push_back((item.depth & hollow) == hollow ? open_mark : number_of_item(item));
        if (marks.back() == open_mark) marks.push_back(close_mark);
        const std::size_t closed = std::min<std::size_t>(open += item.depth % 4, item.depth / 4 % 4);
        marks.resize(marks.size() + closed, close_mark);
        open -= closed;
    }
    marks.resize(marks.size() + open, close_mark);
}

void list_bracketed(const Integers& marks, Items& items) {
    std::int64_t depth = 0;
    for (std::size_t at = marks.size() > 1 ? 1 : 0; at < marks.size(); ++at) {
        const bool is_empty_list = marks[at] == open_mark && marks[at + 1] == close_mark;
        if (is_number_mark(marks[at])) add_item(items, marks[at], std::exchange(depth, 0));
        if (marks[at] == open_mark && !is_empty_list && depth % 4 < 3) ++depth;
        if (marks[at] == close_mark && !items.empty() && items.back().depth % 16 < 12)
            items.back().depth += 4;
        if (is_empty_list) add_item(items, 0, std::exchange(depth, 0) | hollow), ++at;
    }
}

}  // namespace

bool has_depths(Type type) {
    return linking_of(type) != nullptr || type == Type{Scalar::NestedInteger};
}

Node nodes_from(const Value& value) {
    Node nodes;
    nodes.items.reserve(value.size());
    if (const Linking* linking = linking_of(value.type())) {
        NodeTable table = {&form_of(linking->scalar).nodes};
        if (link_nodes(value, table) != no_row) linking->list(table, nodes.items);
    } else if (has_depths(value.type())) {
        list_bracketed(value.integers(), nodes.items);
    } else {
        for (const std::int64_t mark : value.integers())
            if (is_number_mark(mark)) add_item(nodes.items, mark, 0);
    }
    return nodes;
}

Value value_of_nodes(Type type, const Node& nodes) {
    const Items& items = nodes.items;
    if (const Linking* linking = linking_of(type)) {
        NodeTable table = {&form_of(type.scalar).nodes};
        for (const Node& item : items) table.add(number_of_item(item));
        const bool is_null = items.empty() && type.scalar != Scalar::QuadNode;
        return written_nodes(type.scalar, table, is_null ? no_row : linking->grow(items, table));
    }
    Value value(type);
    Integers& marks = value.integers();
    if (has_depths(type) &&
        (items.size() != 1 || items[0].depth % 4 != 0 || (items[0].depth & hollow) == hollow)) {
        marks.push_back(open_mark);
        add_brackets(items, marks);
        marks.push_back(close_mark);
        return value;
    }
    for (const Node& item : items) marks.push_back(number_of_item(item));
    if (type.scalar != Scalar::Employee) return value;
    marks.resize(std::max<std::size_t>(marks.size(), 2), 1);
    marks.insert(marks.begin() + 2, &open_mark, &open_mark + 1);
    marks.push_back(close_mark);
    return value;
}

}  // namespace tckit::rules

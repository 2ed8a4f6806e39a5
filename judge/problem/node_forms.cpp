// How LeetCode writes each class of nodes. Nothing else knows level order or looks for a cycle, and nothing
// here recurses.
#include <algorithm>

#include "base/strings.h"
#include "problem/nodes.h"

namespace tckit {
namespace {

using NodeRows = std::vector<NodeRow>;

constexpr std::size_t max_written_nodes = 8 << 20;

// Takes a value's marks in turn. What is not as `pattern` shows it is an Error.
class Marks {
public:
    Marks(const Integers& marks, const char* pattern)
        : at_(marks.begin()), end_(marks.end()), pattern_(pattern) {}

    bool is_done() const { return at_ == end_; }
    bool take(std::int64_t mark) { return !is_done() && *at_ == mark && (++at_, true); }
    void need(std::int64_t mark) { require(take(mark)); }

    std::int32_t number() {
        require(!is_done() && is_number_mark(*at_));
        return static_cast<std::int32_t>(*at_++);
    }

    // In brackets.
    std::vector<std::int32_t> numbers() {
        std::vector<std::int32_t> items;
        for (need(open_mark); !take(close_mark);) items.push_back(number());
        return items;
    }

    void require(bool holds) const {
        if (!holds) throw Error(std::string("expected ") + pattern_);
    }

private:
    const std::int64_t* at_;
    const std::int64_t* end_;
    const char* pattern_;
};

void write_bracketed(std::initializer_list<std::int64_t> items, Integers& marks) {
    marks.push_back(open_mark);
    marks.insert(marks.end(), items.begin(), items.end());
    marks.push_back(close_mark);
}

// The fields from `first` to before `last`, which are those that a walk follows.
struct Branching {
    std::size_t first;
    std::size_t last;
    const char* whole;
};

constexpr Branching of_list = {1, 2, "list"};
constexpr Branching of_tree = {1, 3, "tree"};
constexpr Branching of_quad_tree = {2, 6, "tree"};

bool has_cycle(const NodeTable& table, NodeRow root, Branching branches) {
    enum class Seen : std::uint8_t { Never, Above, Done };
    std::vector<Seen> seen(static_cast<std::size_t>(table.rows()));
    for (NodeRows waiting = {root}; !waiting.empty();) {
        const NodeRow row = waiting.back();
        Seen& state = seen[static_cast<std::size_t>(row)];
        if (state != Seen::Never) {
            state = Seen::Done;
            waiting.pop_back();
            continue;
        }
        state = Seen::Above;
        for (std::size_t field = branches.first; field < branches.last; ++field) {
            for (const NodeRow child : table.links(row, field)) {
                if (child != no_row && seen[static_cast<std::size_t>(child)] == Seen::Above) return true;
                if (child != no_row) waiting.push_back(child);
            }
        }
    }
    return false;
}

// Counts the nodes that a walk meets. One may be met twice, since subtrees may be shared, so only a walk
// that is longer than the table is searched for a cycle.
class Walk {
public:
    Walk(const NodeTable& table, NodeRow root, Branching branches)
        : table_(table), root_(root), branches_(branches), rows_(static_cast<std::size_t>(table.rows())) {}

    void step() {
        if (steps_++ == rows_ && has_cycle(table_, root_, branches_))
            throw Error(std::string("the resulting ") + branches_.whole + " has a cycle");
        if (steps_ > max_written_nodes)
            throw Error("the result has more than " + std::to_string(max_written_nodes) + " nodes");
    }

private:
    const NodeTable& table_;
    NodeRow root_;
    Branching branches_;
    std::size_t rows_;
    std::size_t steps_ = 0;
};

// ---- Level order: each node that is there has a place for each branch, after those of the nodes before it.

NodeRow link_levels(Marks marks, NodeTable& table, Branching branches,
                    NodeRow (*take_node)(Marks&, NodeTable&)) {
    const NodeRow root = table.rows();
    NodeRow parent = root;
    for (std::size_t item = 0, field = branches.first; !marks.is_done(); ++item) {
        const NodeRow row = marks.take(no_node) ? no_row : take_node(marks, table);
        if (item == 0) continue;
        if (row != no_row && parent >= row)
            throw Error("item " + std::to_string(item) + " of this tree has no parent");
        if (row != no_row) table.at(parent, field) = row;
        if (++field == branches.last) field = branches.first, ++parent;
    }
    return table.rows() == root ? no_row : root;
}

NodeRows level_order(const NodeTable& table, NodeRow root, Branching branches) {
    NodeRows places = {root};
    Walk walk(table, root, branches);
    for (std::size_t at = 0; at < places.size(); ++at) {
        if (places[at] == no_row) continue;
        walk.step();
        for (std::size_t field = branches.first; field < branches.last; ++field)
            places.push_back(table.at(places[at], field));
    }
    while (places.back() == no_row) places.pop_back();
    return places;
}

template <const Branching& branches>
NodeRow link_values(const Integers& marks, NodeTable& table) {
    table.cells.reserve(table.cells.size() + marks.size() * table.of->fields.size());
    return link_levels({marks, "numbers"}, table, branches,
                       [](Marks& rest, NodeTable& nodes) { return nodes.add(rest.number()); });
}

template <const Branching& branches>
void write_values(const NodeTable& table, NodeRow root, Integers& marks) {
    const NodeRows places = level_order(table, root, branches);
    marks.reserve(places.size());
    for (const NodeRow row : places) marks.push_back(row == no_row ? no_node : table.at(row, 0));
}

NodeRow link_quad_tree(const Integers& marks, NodeTable& table) {
    const auto take_node = [](Marks& rest, NodeTable& nodes) {
        const std::vector<std::int32_t> pair = rest.numbers();
        rest.require(pair.size() == 2 && (pair[0] | pair[1] | 1) == 1);
        nodes.at(nodes.add(pair[1]), 1) = pair[0];
        return nodes.rows() - 1;
    };
    return link_levels({marks, "[isLeaf,val], each 0 or 1, or null"}, table, of_quad_tree, take_node);
}

// The value of an inner node means nothing.
void write_quad_tree(const NodeTable& table, NodeRow root, Integers& marks) {
    for (const NodeRow row : level_order(table, root, of_quad_tree)) {
        if (row == no_row) marks.push_back(no_node);
        if (row != no_row)
            write_bracketed({table.at(row, 1), table.at(row, 1) ? table.at(row, 0) : 1}, marks);
    }
}

// ---- [1,null,3,2,null,5]: the root, and then each node's children, with a null after each group.

NodeRow link_nary_tree(const Integers& all, NodeTable& table) {
    Marks marks(all, "the root, and then each node's children after a null");
    const NodeRow root = marks.is_done() ? no_row : table.add(marks.number());
    for (NodeRow parent = root; !marks.is_done(); ++parent) {
        marks.need(no_node);
        NodeRows children;
        for (Marks ahead = marks; !ahead.is_done() && !ahead.take(no_node); marks = ahead)
            children.push_back(table.add(ahead.number()));
        marks.require(children.empty() || parent < children[0]);
        if (!children.empty()) table.set_list(parent, 1, children);
    }
    return root;
}

void write_nary_tree(const NodeTable& table, NodeRow root, Integers& marks) {
    Walk walk(table, root, {1, 2, "tree"});
    marks.push_back(table.at(root, 0));
    NodeRows order = {root};
    for (std::size_t at = 0; at < order.size(); ++at) {
        marks.push_back(no_node);
        for (const NodeRow child : table.list(order[at], 1)) {
            if (child == no_row) throw WrongAnswer("a list of children has a null in it");
            walk.step();
            marks.push_back(table.at(child, 0));
            order.push_back(child);
        }
    }
}

// ---- Lists

NodeRow link_circle(const Integers& marks, NodeTable& table) {
    const NodeRow head = link_values<of_list>(marks, table);
    if (head != no_row) table.at(table.rows() - 1, 1) = head;
    return head;
}

void write_circle(const NodeTable& table, NodeRow head, Integers& marks) {
    for (NodeRow row = head; row != head || marks.empty(); row = table.at(row, 1)) {
        if (row == no_row || std::ssize(marks) == table.rows())
            throw WrongAnswer("the resulting list does not come back to its head");
        marks.push_back(table.at(row, 0));
    }
}

// The nodes along one field.
NodeRows chain_of(const NodeTable& table, NodeRow head, std::size_t next) {
    return level_order(table, head, {next, next + 1, "list"});
}

// [[7,null],[13,0]]: each value, with the index that its random link points to.
NodeRow link_random_list(const Integers& all, NodeTable& table) {
    Marks marks(all, "[val,index] or [val,null], with an index of the list");
    const NodeRow head = table.rows();
    const auto count = static_cast<NodeRow>(all.size() / 4);
    for (; !marks.is_done(); marks.need(close_mark)) {
        marks.need(open_mark);
        const NodeRow row = table.add(marks.number());
        if (row != head) table.at(row - 1, 1) = row;
        if (marks.take(no_node)) continue;
        const NodeRow index = marks.number();
        marks.require(index >= 0 && index < count);
        table.at(row, 2) = head + index;
    }
    return count == 0 ? no_row : head;
}

void write_random_list(const NodeTable& table, NodeRow head, Integers& marks) {
    const NodeRows chain = chain_of(table, head, 1);
    NodeRows index_of(static_cast<std::size_t>(table.rows()), no_row);
    for (NodeRow index = 0; const NodeRow row : chain) index_of[static_cast<std::size_t>(row)] = index++;
    for (const NodeRow row : chain) {
        const NodeRow target = table.at(row, 2);
        const std::int64_t index = target == no_row ? no_node : index_of[static_cast<std::size_t>(target)];
        if (index == no_row) throw WrongAnswer("a random link points to a node that is not in the list");
        write_bracketed({table.at(row, 0), index}, marks);
    }
}

// [1,2,3,null,null,7]: a null ends a level, and further ones say which of its nodes has the next as a child.
NodeRow link_multilevel_list(const Integers& all, NodeTable& table) {
    Marks marks(all, "levels, each with a null after it and one more for each node before the parent");
    const NodeRow head = marks.is_done() ? no_row : table.rows();
    for (NodeRow parent = no_row; !marks.is_done();) {
        const NodeRow first = table.add(marks.number());
        marks.require(parent < first);
        if (parent != no_row) table.at(parent, 3) = first;
        while (!marks.is_done() && !marks.take(no_node)) {
            const NodeRow row = table.add(marks.number());
            table.at(row, 1) = row - 1;
            table.at(row - 1, 2) = row;
        }
        for (parent = first; marks.take(no_node);) ++parent;
    }
    return head;
}

void write_multilevel_list(const NodeTable& table, NodeRow head, Integers& marks) {
    Walk walk(table, head, {2, 4, "list"});
    for (NodeRow level = head; level != no_row;) {
        const NodeRows chain = chain_of(table, std::exchange(level, no_row), 2);
        std::size_t nulls = 1;
        for (std::size_t at = 0; at < chain.size(); ++at) {
            walk.step();
            marks.push_back(table.at(chain[at], 0));
            const auto node = [&] { return "the node with the value " + std::to_string(marks.back()); };
            if (table.at(chain[at], 1) != (at == 0 ? no_row : chain[at - 1]))
                throw WrongAnswer(node() + " has the wrong prev");
            if (table.at(chain[at], 3) == no_row) continue;
            if (level != no_row) throw WrongAnswer(node() + " still has a child");
            level = table.at(chain[at], 3);
            nulls += at;
        }
        marks.resize(marks.size() + nulls, no_node);
    }
}

// [1,#,2,3,#]: a tree's rows, read along `next`. The next row starts at the first child of this one.
NodeRow link_rows(const Integers& all, NodeTable& table) {
    Marks marks(all, "rows of values, each with a # after it");
    const NodeRow root = marks.is_done() ? no_row : table.rows();
    for (NodeRow above = no_row; !marks.is_done();) {
        const NodeRow first = table.add(marks.number());
        if (above != no_row) table.at(above, 1) = first;
        for (above = first; !marks.take(row_mark);) {
            const NodeRow row = table.add(marks.number());
            table.at(row - 1, 3) = row;
        }
    }
    return root;
}

void write_rows(const NodeTable& table, NodeRow root, Integers& marks) {
    Walk walk(table, root, {1, 4, "tree"});
    for (NodeRow first = root; first != no_row; marks.push_back(row_mark)) {
        for (const NodeRow row : chain_of(table, std::exchange(first, no_row), 3)) {
            walk.step();
            marks.push_back(table.at(row, 0));
            if (first == no_row) first = table.at(row, table.at(row, 1) == no_row ? 2 : 1);
        }
    }
}

// ---- [[2],[1]]: the neighbours of each node. Their values are 1 to n, and the first is the one in hand.

void write_graph(const NodeTable& table, NodeRow first, Integers& marks) {
    NodeRows with_value(static_cast<std::size_t>(table.rows()), no_row);
    std::size_t count = 0;
    for (NodeRows waiting = {first}; !waiting.empty();) {
        const NodeRow row = waiting.back();
        waiting.pop_back();
        if (row == no_row) throw WrongAnswer("a list of neighbors has a null in it");
        const std::size_t index = static_cast<std::size_t>(table.at(row, 0)) - 1;
        if (index < with_value.size() && with_value[index] == row) continue;
        if (index >= with_value.size() || with_value[index] != no_row || (row == first && index != 0))
            throw WrongAnswer(
                "the nodes should have the values 1 to n, once each and from the first, but one has " +
                std::to_string(table.at(row, 0)));
        with_value[index] = row;
        count = std::max(count, index + 1);
        waiting.insert(waiting.end(), table.list(row, 1).begin(), table.list(row, 1).end());
    }
    for (std::size_t index = 0; index < count; ++index) {
        if (with_value[index] == no_row)
            throw WrongAnswer("node " + std::to_string(index + 1) + " cannot be reached");
        marks.push_back(open_mark);
        const std::size_t start = marks.size();
        for (const NodeRow other : table.list(with_value[index], 1)) marks.push_back(table.at(other, 0));
        std::sort(marks.begin() + start, marks.end());
        marks.push_back(close_mark);
    }
}

NodeRow link_graph(const Integers& all, NodeTable& table) {
    Marks marks(all, "a list of neighbors for each of the nodes 1 to n");
    const NodeRow first = table.rows();
    const std::ptrdiff_t count = std::count(all.begin(), all.end(), open_mark);
    while (!marks.is_done()) {
        NodeRows neighbors = marks.numbers();
        for (NodeRow& other : neighbors) {
            marks.require(other >= 1 && other <= count);
            other += first - 1;
        }
        table.set_list(table.add(table.rows() - first + 1), 1, neighbors);
    }
    return count == 0 ? no_row : first;
}

// ---- The site's objects

// 5 or [1,[2,[]]]. It alone has its outermost brackets among its marks.
NodeRow link_nested_integer(const Integers& all, NodeTable& table) {
    Marks marks(all, "an integer, or a list of such values");
    const NodeRow root = table.rows();
    std::vector<NodeRows> open;  // each list's own row, and then its items
    do {
        if (!open.empty() && marks.take(close_mark)) {
            table.set_list(open.back()[0], 2, std::span(open.back()).subspan(1));
            open.pop_back();
            continue;
        }
        const bool is_list = marks.take(open_mark);
        const NodeRow row = table.add(is_list ? 0 : marks.number());
        table.at(row, 1) = is_list ? 0 : 1;
        if (!open.empty()) open.back().push_back(row);
        if (is_list) open.push_back({row});
    } while (!open.empty());
    return root;
}

void write_nested_integer(const NodeTable& table, NodeRow root, Integers& marks) {
    Walk walk(table, root, {2, 3, "list"});
    for (NodeRows waiting = {root}; !waiting.empty();) {  // no_row closes a list
        const NodeRow row = waiting.back();
        waiting.pop_back();
        marks.push_back(row == no_row ? close_mark : table.at(row, 1) ? table.at(row, 0) : open_mark);
        if (marks.back() != open_mark) continue;
        walk.step();
        const std::span<const NodeRow> items = table.list(row, 2);
        if (std::count(items.begin(), items.end(), no_row) > 0) throw WrongAnswer("a list has a null in it");
        waiting.push_back(no_row);
        waiting.insert(waiting.end(), items.rbegin(), items.rend());
    }
}

NodeRow link_employee(const Integers& all, NodeTable& table) {
    Marks marks(all, "[id,importance,[subordinates]]");
    const NodeRow row = table.add(marks.number());
    table.at(row, 1) = marks.number();
    table.set_list(row, 2, marks.numbers());
    marks.require(marks.is_done());
    return row;
}

void write_employee(const NodeTable& table, NodeRow row, Integers& marks) {
    marks = {table.at(row, 0), table.at(row, 1), open_mark};
    for (const std::int32_t id : table.list(row, 2)) marks.push_back(id);
    marks.push_back(close_mark);
}

// What an interface hides is a list of numbers.
NodeRow link_hidden(const Integers& marks, NodeTable& table) {
    const NodeRow row = table.add();
    table.set_list(row, 0, std::vector<std::int32_t>(marks.begin(), marks.end()));
    return row;
}

void write_hidden(const NodeTable& table, NodeRow row, Integers& marks) {
    for (const std::int32_t number : table.list(row, 0)) marks.push_back(number);
}

using Holds = NodeField::Holds;

constexpr NodeField val = {"val", Holds::Number};
constexpr NodeField link_to(std::string_view name) {
    return {name, Holds::Link};
}

constexpr NodeField list_fields[] = {val, link_to("next")};
constexpr NodeField tree_fields[] = {val, link_to("left"), link_to("right")};
constexpr NodeField graph_fields[] = {val, {"neighbors", Holds::Links}};
constexpr NodeField random_fields[] = {val, link_to("next"), link_to("random")};
constexpr NodeField next_fields[] = {val, link_to("left"), link_to("right"), link_to("next")};
constexpr NodeField nary_fields[] = {val, {"children", Holds::Links}};
constexpr NodeField multilevel_fields[] = {val, link_to("prev"), link_to("next"), link_to("child")};
constexpr NodeField quad_fields[] = {{"val", Holds::Flag}, {"isLeaf", Holds::Flag}, link_to("topLeft"),
                                     link_to("topRight"),  link_to("bottomLeft"),   link_to("bottomRight")};
constexpr NodeField employee_fields[] = {
    {"id", Holds::Number}, {"importance", Holds::Number}, {"subordinates", Holds::Numbers}};
constexpr NodeField nested_fields[] = {
    {"tckit_value", Holds::Number}, {"tckit_is_integer", Holds::Flag}, {"tckit_list", Holds::Links}};
constexpr NodeField hidden_fields[] = {
    {"tckit_data", Holds::Numbers}, {"tckit_calls", Holds::Number}, {"tckit_found", Holds::Flag}};

constexpr NodeForm interface_named(std::string_view name) {
    return {{name, hidden_fields, NodeClass::Make::Interface}, link_hidden, write_hidden};
}

// In the order of Scalar.
constexpr NodeForm node_forms[] = {
    {{"ListNode", list_fields}, link_values<of_list>, write_values<of_list>},
    {{"TreeNode", tree_fields}, link_values<of_tree>, write_values<of_tree>},
    {{"ListNode", list_fields}, link_circle, write_circle},
    {{"Node", list_fields}, link_circle, write_circle},
    {{"Node", graph_fields}, link_graph, write_graph, true, true},
    {{"Node", random_fields}, link_random_list, write_random_list, true},
    {{"Node", next_fields}, link_values<of_tree>, write_values<of_tree>},
    {{"Node", next_fields}, link_rows, write_rows},
    {{"Node", nary_fields}, link_nary_tree, write_nary_tree},
    {{"Node", multilevel_fields}, link_multilevel_list, write_multilevel_list},
    {{"Node", quad_fields}, link_quad_tree, write_quad_tree, true, true},
    {{"Node", {}}, nullptr, nullptr},
    {{"Employee", employee_fields}, link_employee, write_employee, true},
    {{"NestedInteger", nested_fields, NodeClass::Make::Value},
     link_nested_integer,
     write_nested_integer,
     true},
    interface_named("Iterator"),
    interface_named("MountainArray"),
    interface_named("Master"),
    interface_named("CustomFunction"),
    interface_named("HiddenApi"),
};

}  // namespace

const NodeForm& form_of(Scalar scalar) {
    return node_forms[static_cast<std::size_t>(scalar) - static_cast<std::size_t>(Scalar::ListNode)];
}

// A place that is empty, or past the end, has a way too.
std::string way_to_node(const Value& tree, std::size_t index) {
    constexpr std::size_t most_steps = 8;
    std::vector<std::size_t> places;  // of the rows
    for (std::size_t at = 0; at < index; ++at)
        if (tree.integers()[at] != no_node) places.push_back(at);
    std::string way;
    std::size_t steps = 0;
    for (; index > 0 && (index - 1) / 2 < places.size(); index = places[(index - 1) / 2])
        if (++steps <= most_steps) way.insert(0, index % 2 == 1 ? ".left" : ".right");
    return steps <= most_steps ? "root" + way : "a node " + std::to_string(steps) + " below the root";
}

}  // namespace tckit

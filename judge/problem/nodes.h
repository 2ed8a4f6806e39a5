// Nodes as a table: a row for each, with its values and the rows that its links point to. That is how they
// travel to and from a program, whose harness knows only the names of the fields.
#pragma once

#include <span>
#include <string_view>

#include "base/error.h"
#include "problem/value.h"

namespace tckit {

struct NodeField {
    enum class Holds : std::uint8_t { Number, Flag, Link, Numbers, Links };

    std::string_view name;
    Holds holds;

    bool is_list() const { return holds >= Holds::Numbers; }
    bool has_links() const { return holds == Holds::Link || holds == Holds::Links; }
};

struct NodeClass {
    // A record is only its fields, so each language makes it from them. The others are in its runtime.
    enum class Make : std::uint8_t { Record, Value, Interface };

    std::string_view name;
    std::span<const NodeField> fields;
    Make make = Make::Record;
};

using NodeRow = std::int32_t;
constexpr NodeRow no_row = -1;

struct NodeTable {
    const NodeClass* of;
    std::vector<std::int32_t> cells = {};   // row by row; a list's cell is its place in `lists`
    std::vector<std::int32_t> lists = {0};  // each is a count, and then the items
    std::vector<NodeRow> sent = {};         // in a program's answer, what became of each row that it was sent

    NodeRow rows() const { return static_cast<NodeRow>(cells.size() / of->fields.size()); }

    // With that in its first field, and the others empty.
    NodeRow add(std::int64_t value = 0);

    std::int32_t& at(NodeRow row, std::size_t field) { return cells[cell_of(row, field)]; }
    std::int32_t at(NodeRow row, std::size_t field) const { return cells[cell_of(row, field)]; }
    std::span<const std::int32_t> list(NodeRow row, std::size_t field) const;
    void set_list(NodeRow row, std::size_t field, std::span<const std::int32_t> items);

    // Of a link, or of a list of them.
    std::span<const NodeRow> links(NodeRow row, std::size_t field) const;

    // Whether every link and list is within the table.
    bool is_sound() const;

private:
    std::size_t cell_of(NodeRow row, std::size_t field) const {
        return static_cast<std::size_t>(row) * of->fields.size() + field;
    }
};

// Nodes that break what was asked of them. From a solution that is a WA, and any other Error an RE.
class WrongAnswer : public Error {
public:
    using Error::Error;
};

// A class of nodes, and how the site writes them. A Value holds that text, with a mark for each sign.
struct NodeForm {
    NodeClass nodes;
    NodeRow (*link)(const Integers& marks, NodeTable&);
    void (*write)(const NodeTable&, NodeRow root, Integers& marks);
    bool has_brackets = false;  // inside, so a mark is not an item
    bool has_twins = false;     // two texts may mean the same nodes, and `write` gives one of them
};

// For a linked scalar.
const NodeForm& form_of(Scalar scalar);

inline bool has_brackets(Type type) {
    return type.is_linked() && !type.is_array() && form_of(type.scalar).has_brackets;
}

// Adds the value's nodes, and returns the first. Throws Error if the marks spell none.
NodeRow link_nodes(const Value& value, NodeTable& table);

// Throws Error if they cannot be written: they have a cycle, or are too many.
Value written_nodes(Scalar scalar, const NodeTable& table, NodeRow root);

// One of the texts for these nodes, and the same for all its twins.
Value rewritten(const Value& value);

// "root.left.right", for the place in a tree's level order.
std::string way_to_node(const Value& tree, std::size_t index);

}  // namespace tckit

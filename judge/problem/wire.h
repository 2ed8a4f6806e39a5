// Values as they travel to and from a program, in the machine's own byte order.
//
//   int                4 bytes; long and double 8; char and boolean 1; void none
//   String, an array   a 4-byte count, then the items
//   a node             its row in the table of its class, as an int; -1 is null
//   a table            the `cells` and the `lists` of nodes.h, each an int[]; from a program, `sent` too
//   a run of calls     for each, its method's number as an int, and then its arguments; last comes -1
//   their results      the same, with a result in place of the arguments
//
// An input is a table for each class of nodes that the program has, and then its arguments or a run of calls.
// Each call gives its result and the arguments that are read back, and if any of those can hold nodes, the
// tables of all that they reach. A program may be sent several inputs, end to end.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/nodes.h"
#include "problem/signature.h"

namespace tckit {

// What a program's calls take and give. Its types may be narrower than the case's: an int for a long.
struct Interface {
    std::vector<Method> heads;    // the one function or method; or a constructor, and then methods
    std::vector<Method> methods;  // of the runs of calls that it takes as values

    // One scalar for each, in the order of the tables.
    std::vector<Scalar> node_classes() const;
};

// Whether a call's outputs have tables, if the program has any.
bool gives_nodes(const Method& head);

// Writes one input. Throws Error for a value that the program's type cannot hold.
class WireWriter {
public:
    explicit WireWriter(const Interface& interface);

    // In a run, each call starts with this.
    void call(std::size_t head);

    // These give the next argument.
    void put(const Value& value);
    void put_node(NodeRow row);

    NodeRow link(const Value& value) { return link_nodes(value, table(value.type().scalar)); }
    NodeTable& table(Scalar scalar);

    // At least 1.
    std::size_t calls() const { return calls_ + (calls_ == 0 ? 1 : 0); }

    void finish_onto(std::string& bytes);

private:
    void put_as(Type type, const Value& value);
    void put_calls(const Value& value);

    const Interface& interface_;
    std::vector<NodeTable> tables_;
    std::string bytes_;
    const Parameter* next_;
    const Value* names_ = nullptr;  // of the run that the arguments have
    std::size_t calls_ = 0;
};

// What one call gave. A node is still only its row, as the one item of its Value.
struct Outputs {
    Value returned;
    Arguments read_back = {};
    std::vector<NodeTable> tables = {};

    const NodeTable& table(Scalar scalar) const;

    // With its nodes as the site writes them.
    Value written(Value value) const;
};

inline NodeRow row_of(const Value& node) {
    return static_cast<NodeRow>(node.integers()[0]);
}

// Reads what a program gave. Throws Error if the bytes are damaged.
class WireReader {
public:
    // Values get the types of `wanted`.
    WireReader(std::string_view bytes, const Interface& given, const Interface& wanted);

    Outputs outputs(std::size_t head);
    void finish() const;

private:
    Value value(Type given, Type wanted);
    Value calls();
    std::vector<std::int32_t> ints();

    std::string_view rest_;
    const Interface& given_;
    const Interface& wanted_;
    std::vector<Scalar> node_classes_;
    std::vector<std::pair<Scalar, NodeRow>> unchecked_rows_;  // to be checked against the tables that follow
};

// A String[], which is how a harness and the cache hold their parts. Damaged bytes give nothing.
std::string encoded_texts(const std::vector<std::string>& texts);
std::optional<std::vector<std::string>> decoded_texts(std::string_view bytes);

}  // namespace tckit

// The form of a parameter, down to the fields inside its strings, and its value taken apart by that form.
//
// Rules, generation and shrinking all work on these trees, so a number in "U V W" is treated like any other.
// Every type is made of the same few kinds, in such a way that any change of items leaves a value of the
// type:
//
//   boolean    an Integer from 0 to 1
//   char[][]   an Array of Text, like a String[]
//   ListNode   an Array of its values
//   TreeNode   an Array of its values from left to right, each with a depth: see binary_tree.h
//   other nodes likewise, with depths that say how they are linked: see node_arrays.cpp
//   int[][]    an Array of Arrays; or of Records, where the rules give every row the same few columns
//   a design   the constructor's parameters, and then `calls`: an Array of a Variant with a Record for each
//   method
#pragma once

#include <vector>

#include "base/lists.h"
#include "hunt/rules/characters.h"
#include "hunt/rules/number.h"
#include "problem/problem.h"

namespace tckit::rules {

// Stands for all the values at one spot of a format: every element of A, or every V in roads.
using Place = std::size_t;

struct Format {
    enum class Kind : std::uint8_t {
        Integer,
        Real,
        Array,     // of parts[0]; if there is a parts[1], the elements' concatenation has that format
        Record,    // a value of each part
        Variant,   // a value of one of the parts
        Text,      // any characters
        Numeral,   // an integer, written out
        Literal,   // `text`
        Sequence,  // of the parts
        List,      // of parts[0], with `text` between them
        Choice,    // one of the parts
    };

    Kind kind = Kind::Text;
    Place place = 0;
    std::string name = {};
    std::string text = {};
    std::vector<Format> parts = {};
    bool is_loose = false;         // a list may have further separators, anywhere
    Type type = {Scalar::String};  // of a parameter or its items
    Span limits = {};              // of an Integer's type

    // What the rules say of every text here. They tell where a field ends, and how to cut up a concatenation.
    CharSet alphabet = CharSet().set();
    Span lengths = {0, INT32_MAX};

    bool is_string() const { return kind >= Kind::Text; }
    bool is_number() const { return kind < Kind::Array || kind == Kind::Numeral; }
    bool has_items() const { return kind == Kind::Array || kind == Kind::List; }
    bool has_fields() const { return kind == Kind::Record || kind == Kind::Sequence; }
    bool is_choice() const { return kind == Kind::Variant || kind == Kind::Choice; }
    bool is_tree() const { return type == Type{Scalar::TreeNode} || type == Type{Scalar::NextNode}; }
    bool is_calls() const { return kind == Kind::Array && parts[0].kind == Kind::Variant; }
    bool is_concatenated() const { return kind == Kind::Array && parts.size() == 2; }
    bool holds(Place other) const;  // at any depth
};

struct Node {
    Number number = {};
    std::string text = {};
    std::vector<Node> items = {};   // of an array or a list
    std::vector<Node> fields = {};  // one for each part; or an array's concatenation
    std::uint32_t depth = 0;        // of a tree's node
    bool is_number = false;
    bool fits = true;        // if not, only the text is there, or a row's items
    bool is_absent = false;  // the choice fell on another part
};

// One for each parameter.
using Formats = std::vector<Format>;
using Input = std::vector<Node>;

Formats plain_formats(const Signature& signature);

// Numbers the format and its parts, outer before inner.
void give_places(Format& format, Place& next);

// All of them, outer before inner, and found by place.
std::vector<const Format*> formats_by_place(const Formats& formats);

// The nodes at one place, in order.
std::vector<Node*> nodes_at(const Formats& formats, Input& input, Place place);

Node node_from(const Format& format, std::string text);
Node node_of_value(const Format& format, const Value& value);
Input input_from(const Formats& formats, const Arguments& args);
Arguments arguments_from(const Signature& signature, const Input& input);

// To and from a Value of nodes, and whether the depths of such an array's items mean anything.
Node nodes_from(const Value& value);
Value value_of_nodes(Type type, const Node& nodes);
bool has_depths(Type type);

// Makes every part of a choice absent but that one, which is left empty.
Node& choose(const Format& format, Node& node, std::size_t part);

// A numeral is padded with zeros to its least length.
inline void set_number(const Format& format, Node& node, const Number& number) {
    node.number = number;
    node.is_number = node.fits = true;
    if (format.kind == Format::Kind::Numeral)
        node.text = digits_of(number.integer(), static_cast<std::size_t>(format.lengths.low));
}

// Writes every text anew from its parts, after those have changed.
void rewrite(const Format& format, Node& node);

}  // namespace tckit::rules

// A rule is a formula over an input: for each i, 1 <= A[i] and A[i] <= size(B).
#pragma once

#include <functional>

#include "hunt/rules/format.h"

namespace tckit::rules {

struct Shape;

// clang-format off
enum class Op : std::uint8_t {
    // Paths, which lead to a part of the input. Item and Character take the whole and an index.
    Parameter, Item, Field, Character,

    // Values.
    Constant, Text, Index, Size, Length,
    Depth,   // of a tree's node, as binary_tree.h has it
    Method,  // the number of a call's
    Add, Subtract, Multiply, Divide, Remainder, Power, Min, Max, Gcd, Abs, Floor,
    Root, Log,  // both rounded down; Log takes the number and the base
    Digit,      // of (integer, position from the right), as a character
    Sum, Product, Least, Greatest, Variety,  // of a collection; Variety counts its different members

    // Truths, which count as 1 and 0.
    Less, AtMost, Equal, Between, Among, Prime, PowerOfTwo,
    Fits,    // the text has its format
    Padded,  // a number in the text has a leading zero
    Not, And, Or,
    All,     // of (count, truth), with an index from 0 to count - 1
    Shaped,  // a collection has a shape; a graph or a permutation then gives its least and greatest member

    // Collections. Any other formula is a collection of one.
    Over,   // (count, collection), with an index as for All
    When,   // (truth, collection)
    Join,   // any number of collections
    Tuple,  // one member with several values
};
// clang-format on

// How deep indexes may nest.
constexpr std::size_t most_indexes = 5;

struct Formula {
    Op op = Op::Constant;
    std::vector<Formula> operands = {};
    std::size_t which = 0;  // parameter, field or index. In a finished rule an index is known by its depth.
    Place place = 0;        // of a path; a character has its string's
    Number constant = {};
    std::string text = {};
    CharSet set = {};  // for Among
    const Shape* shape = nullptr;

    bool operator==(const Formula&) const;
    const Formula& operator[](std::size_t at) const { return operands[at]; }
    bool is_path() const { return op <= Op::Character; }
    bool is_truth() const { return op >= Op::Less && op <= Op::Shaped; }
    bool is_fold() const { return op >= Op::Sum && op <= Op::Variety; }
    bool is_character() const { return op == Op::Character || op == Op::Digit; }
    bool binds_index() const { return op == Op::All || op == Op::Over; }
};

// These simplify as they build, so that one meaning mostly has one formula.
Formula constant(Number number);
Formula quotation(std::string text);
Formula index(std::size_t which);
Formula formula(Op op, std::vector<Formula> operands);
Formula operator+(Formula a, Formula b);
Formula operator-(Formula a, Formula b);
Formula operator+(Formula value, const Number& offset);  // a difference if that is negative
Formula operator-(Formula value, const Number& offset);
Formula length_of(Formula text);
Formula equal(Formula a, Formula b);
Formula less(Formula a, Formula b);
Formula at_most(Formula a, Formula b);
Formula truth(bool value);
Formula negated(Formula claim);
Formula both(Formula a, Formula b);
Formula either(Formula a, Formula b);
Formula among(Formula character, const CharSet& set);
Formula for_all(std::size_t which, Formula count, Formula claim);
Formula over(std::size_t which, Formula count, Formula collection);
Formula shaped(const Shape& shape, std::vector<Formula> operands);

// The claims that `claim_of` makes of the items, in their order.
template <class Items, class ClaimOf>
Formula every(const Items& items, const ClaimOf& claim_of) {
    Formula all = truth(true);
    for (const auto& item : items) all = both(std::move(all), claim_of(item));
    return all;
}

// `format` is that of the whole.
Formula parameter(const Formats& formats, std::size_t which);
Formula item_of(Formula whole, const Format& format, Formula at);
Formula field_of(Formula whole, const Format& format, std::size_t which);
Formula character_of(Formula text, Formula at);

bool mentions(const Formula& formula, const std::function<bool(const Formula&)>& test);
bool mentions(const Formula& formula, Op op);
bool has_free_index(const Formula& formula, std::size_t which);
Formula substituted(Formula formula, std::size_t which, const Formula& value);

// The claims that the formula makes one by one, with indexes numbered by depth. Nothing if they nest too
// deep.
std::optional<std::vector<Formula>> finished_rules(const Formula& claim);

// What a rule claims inside its "for each".
const Formula& core_of(const Formula& rule);

// Whether the path has an index of its own at each step, so that a rule on it covers its whole place.
bool covers_place(const Formula& path);

}  // namespace tckit::rules

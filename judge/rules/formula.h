// Formulas over the measurable things in an input: 1 <= A[i] and A[i] <= count(B) - 1.
//
// They are evaluated over ranges. With single values that is validation; with what is still open
// to the generator, it tells whether a choice can yet come out right.
#pragma once

#include <bitset>
#include <cstdint>
#include <vector>

#include "rules/number.h"

namespace tckit::rules {

using CharSet = std::bitset<256>;

CharSet characters_in(std::string_view text);
CharSet characters_from(char first, char last);
std::string text_of(const CharSet& set);
inline bool has(const CharSet& set, char character) {
    return set[static_cast<unsigned char>(character)];
}

// Which item of a variable, or which character of an item: an index from 0, or one of these.
using Position = int;
constexpr Position at_last = -1;
constexpr Position at_each = -2;
constexpr Position at_whole = -3;  // all of them, taken as one

bool selects(Position position, std::size_t index, std::size_t size);

enum class Measure : std::uint8_t {
    Count,        // of an array's items
    Length,       // of a string
    Value,        // of a number, or of a string of digits
    Sum,          // of an array's items
    Words,        // separated by spaces
    Occurrences,  // of certain characters, or of certain integers in an array
    Index,        // the i of A[i]
};

struct Quantity {
    std::size_t variable = 0;
    Measure measure = Measure::Value;
    Position item = 0;     // a scalar is item 0
    CharSet counted = {};  // for Occurrences in text
    Span among = {};       // for Occurrences among integers

    bool operator==(const Quantity&) const = default;
    bool is_size() const {
        return measure == Measure::Count || measure == Measure::Length || measure == Measure::Words;
    }
};

// clang-format off
enum class Op : std::uint8_t {
    Constant, Quantity,
    Blank,  // stands for the subject while a phrase such as "between 1 and 50" is read
    Add, Subtract, Multiply, Divide, Power, Min, Max, Gcd, Abs,
    Less, AtMost, Equal, MultipleOf, Prime, PowerOfTwo, And, Or, Not,  // these give 1 or 0
};
// clang-format on

struct Formula {
    Op op = Op::Constant;
    std::vector<Formula> operands = {};
    Number constant = {};
    Quantity quantity = {};
    std::size_t slot = 0;  // the quantity's place in RuleBook::quantities
};

Formula constant(Number number);
Formula measured(const Quantity& quantity);
Formula blank();
Formula formula(Op op, Formula operand);
Formula formula(Op op, Formula left, Formula right);
Formula between(Formula low, Formula high);  // of the blank
Formula filled(Formula pattern, const Formula& subject);

bool mentions(const Formula& formula, Op op);
std::vector<Quantity> quantities_in(const Formula& formula);
std::size_t size_of(const Formula& formula);

struct Range {
    Number low;
    Number high;

    bool is_point() const { return !(low < high); }
    bool may_be_true() const { return 0 < high; }
};

// Covers every result that the formula can have while each quantity stays in `ranges[slot]`.
Range evaluate(const Formula& formula, const std::vector<Range>& ranges);

}  // namespace tckit::rules

// The types of arguments and results, and their values.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "problem/integers.h"

namespace tckit {

// What an array is made of, in the end. A Tuple's parts each have a type of their own: it holds one call's
// arguments, or the results of a design problem's calls.
enum class Scalar : std::uint8_t {
    Int,
    Long,
    Double,
    Char,
    String,
    Boolean,
    Void,
    Tuple,

    // A class of nodes, with a way to write them: see nodes.h.
    ListNode,
    TreeNode,
    CircularList,
    CircularNode,
    GraphNode,
    RandomNode,
    NextNode,
    NextRows,
    NaryNode,
    MultilevelNode,
    QuadNode,
    SomeNode,  // what a source calls Node, until its statement says which
    Employee,
    NestedInteger,
    Iterator,
    MountainArray,
    Master,
    CustomFunction,
    HiddenApi,  // what isBadVersion, guess and rand7 ask
};

// Of arrays in arrays. Code that recurses on a value goes no deeper than its type.
constexpr std::uint8_t max_type_depth = 16;

struct Type {
    Scalar scalar = Scalar::Int;
    std::uint8_t depth = 0;  // 2 for int[][]

    bool operator==(const Type&) const = default;
    bool is_array() const { return depth > 0; }
    Type item() const { return {scalar, static_cast<std::uint8_t>(depth - 1)}; }
    Type array() const { return {scalar, static_cast<std::uint8_t>(depth + 1)}; }

    // These ask about the scalar, at any depth.
    bool is_integer() const { return scalar == Scalar::Int || scalar == Scalar::Long; }
    bool is_double() const { return scalar == Scalar::Double; }
    bool is_text() const { return scalar == Scalar::Char || scalar == Scalar::String; }
    bool is_linked() const { return scalar >= Scalar::ListNode; }

    // Of ints or of longs, which a Python head does not tell apart.
    bool is_integers(int at_depth) const { return is_integer() && depth == at_depth; }

    // Whether its items are values in turn, and not numbers or strings.
    bool is_nested() const { return scalar == Scalar::Tuple || depth > (is_linked() ? 0 : 1); }
};

using TypeNamer = std::string (*)(Type);

std::string name_of(Type type);      // as a statement and the JSON spell it: String[]
std::string cpp_name_of(Type type);  // as a solution spells it: vector<string>

// The marks among the integers of nodes, for null, #, [ and ].
constexpr std::int64_t no_node = INT64_MIN;
constexpr std::int64_t row_mark = no_node + 2;
constexpr std::int64_t open_mark = no_node + 3;
constexpr std::int64_t close_mark = no_node + 4;

constexpr bool is_number_mark(std::int64_t mark) {
    return mark > close_mark;
}

// A scalar is held as an array of one, so most code has few cases to handle. Only the accessor that suits
// the type may be used:
//
//   values()    a nested type
//   doubles()   double
//   strings()   String; a char is a string of one byte
//   integers()  the rest. A boolean is 0 or 1, and void has no items. Nodes are flat too: what the site
//               writes between their outermost brackets, less any nulls at the end.
class Value {
public:
    using Integers = tckit::Integers;
    using Doubles = std::vector<double>;
    using Strings = std::vector<std::string>;
    using Values = std::vector<Value>;

    // Has no items yet. A scalar needs exactly one.
    explicit Value(Type type);

    Type type() const { return type_; }
    std::size_t size() const;
    void keep_first(std::size_t count);

    Integers& integers() { return std::get<Integers>(items_); }
    Doubles& doubles() { return std::get<Doubles>(items_); }
    Strings& strings() { return std::get<Strings>(items_); }
    Values& values() { return std::get<Values>(items_); }
    const Integers& integers() const { return std::get<Integers>(items_); }
    const Doubles& doubles() const { return std::get<Doubles>(items_); }
    const Strings& strings() const { return std::get<Strings>(items_); }
    const Values& values() const { return std::get<Values>(items_); }

    // Exact. Whether an answer is right is the verdict's question.
    bool operator==(const Value& other) const;

private:
    [[no_unique_address]] std::variant<Integers, Doubles, Strings, Values> items_;
    Type type_;  // in the variant's padding
};

using Arguments = std::vector<Value>;

}  // namespace tckit

// The nine types of TopCoder, and their values.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace tckit {

enum class Scalar : std::uint8_t { Int, Long, Double, Char, String };

struct Type {
    Scalar scalar = Scalar::Int;
    bool is_array = false;  // never of Char

    bool operator==(const Type&) const = default;
    bool is_integer() const { return scalar == Scalar::Int || scalar == Scalar::Long; }
    bool is_double() const { return scalar == Scalar::Double; }
    bool is_text() const { return scalar == Scalar::Char || scalar == Scalar::String; }
};

std::string name_of(Type type);      // as a statement and the JSON spell it: String[]
std::string cpp_name_of(Type type);  // as a solution spells it: vector<string>

// A scalar is held as an array of one, so most code has three cases to handle instead of nine.
// Of the three accessors, only the one that suits the type may be used. A char is a one-byte string.
class Value {
public:
    using Integers = std::vector<std::int64_t>;
    using Doubles = std::vector<double>;
    using Strings = std::vector<std::string>;

    // Has no items yet. A scalar needs exactly one.
    explicit Value(Type type);

    Type type() const { return type_; }
    std::size_t size() const;

    Integers& integers() { return std::get<Integers>(items_); }
    Doubles& doubles() { return std::get<Doubles>(items_); }
    Strings& strings() { return std::get<Strings>(items_); }
    const Integers& integers() const { return std::get<Integers>(items_); }
    const Doubles& doubles() const { return std::get<Doubles>(items_); }
    const Strings& strings() const { return std::get<Strings>(items_); }

    // Exact. Whether an answer is right is the verdict's question.
    bool operator==(const Value& other) const;

private:
    Type type_;
    std::variant<Integers, Doubles, Strings> items_;
};

using Arguments = std::vector<Value>;

}  // namespace tckit

// Numbers as they are written, before a type gives them a value.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/value.h"

namespace tckit {

struct Numeral {
    bool negative = false;
    std::string digits;  // those before and after any point
    int power = 0;       // of ten, that the digits are multiplied by
    bool has_exponent = false;
    bool has_long_suffix = false;
    std::string_view name;  // "nan" or "inf", in place of digits

    // An integer may be written 2.5e3, but not 2.5, nor 2.000: some write their thousands so.
    bool suits(Scalar scalar) const;

    // Exactly, for an integer. False if the number is out of the type's range.
    bool append_to(Value& value) const;
};

// False likewise.
bool append_integer(std::uint64_t size, bool negative, Value& value);

// Takes as much of -1_000.5e+3, 7LL or 2⁵ as starts `text`.
Numeral take_numeral(std::string_view& text);

// Takes \xe9 or \u00e9: the prefix and this many hexadecimal digits.
std::optional<unsigned> take_hex(std::string_view& text, std::string_view prefix, std::size_t length);

// A character that changes the number before it: ⁹, ½, %, ! and the like.
bool is_number_sign(std::string_view character);

// The rest of the line is such a sign and more of a number, as after the 10 of `10 ^ 9` or
// `10 million`.
bool goes_on_as_number(std::string_view text);

}  // namespace tckit

// Values as they travel to and from a program, in the machine's own byte order.
//
//   int 4 bytes, long 8, double 8, char 1;  String and arrays: a 4-byte count, then the items
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/value.h"

namespace tckit {

void encode_onto(std::string& bytes, const Value& value);
std::string encoded(const Arguments& values);

// Nothing, unless the bytes are exactly one value of each type.
std::optional<Arguments> decoded(std::string_view bytes, const std::vector<Type>& types);

}  // namespace tckit

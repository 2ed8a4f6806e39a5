// Values as they travel to and from a program, in the machine's own byte order.
//
//   int                  4 bytes; long and double 8; char and boolean 1; void none
//   String, an array     a 4-byte count, then the items
//   ListNode, TreeNode   as the long[] that a Value holds
//   Tuple                a count, then each part: a byte for its Scalar, one for its depth, and its value
//
// A program is sent the inputs of one call, or of several end to end, and gives their outputs likewise.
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

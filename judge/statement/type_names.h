#pragma once

#include <optional>
#include <string_view>

#include "problem/value.h"

namespace tckit {

// The type that a statement in Java, C++, C#, Python or Visual Basic spells so, if it is one of the nine.
std::optional<Type> type_named(std::string_view spelling);

// Whether a word can name a class or a method in a C++ solution.
bool is_identifier(std::string_view word);
}  // namespace tckit

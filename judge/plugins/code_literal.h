// Literals as C++ and Java write them. Unlike a statement's, 010 is eight and \n is a line end.
#pragma once

#include <optional>

#include "plugins/tokens.h"
#include "problem/value.h"

namespace tckit {

// Nothing unless the tokens are one literal that fits the type. No tokens are an empty array or string.
std::optional<Value> code_literal(Tokens tokens, Type type);

}  // namespace tckit

// Words that the grammar cannot read are passed over only where they could demand nothing.
#pragma once

#include "hunt/grammar/tokens.h"

namespace tckit::grammar {

// Without brackets that only gloss or permit: "(an asterisk)", "(leading zeros are allowed)".
std::vector<Token> without_asides(const std::vector<Token>& tokens);

}  // namespace tckit::grammar

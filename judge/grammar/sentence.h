// Reads one constraint.
#pragma once

#include "grammar/parser.h"

namespace tckit::rules {

// If the sentence is understood, the names and fields that it defines are added to the scope.
Meaning read_sentence(const std::vector<Token>& tokens, Scope& scope);

}  // namespace tckit::rules

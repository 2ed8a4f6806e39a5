// The grammar of alphabets: "lowercase letters ('a'-'z'), '?' or a space".
#pragma once

#include <optional>

#include "grammar/tokens.h"
#include "rules/formula.h"

namespace tckit::rules {

// Takes the longest such phrase, or nothing.
std::optional<CharSet> read_characters(Cursor& cursor);

}  // namespace tckit::rules

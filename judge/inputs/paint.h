// Which strings to wish for: few letters or many, runs, periods, palindromes, rows that are alike.
#pragma once

#include <vector>

#include "rules/characters.h"
#include "rules/random.h"

namespace tckit::rules {

// Strings of these lengths, in one style.
std::vector<std::string> paint(Random& random, const CharSet& alphabet, const std::vector<Wide>& lengths);

}  // namespace tckit::rules

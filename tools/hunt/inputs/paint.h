// Which strings to wish for: few letters or many, runs, periods, palindromes, rows that are alike.
#pragma once

#include <vector>

#include "hunt/rules/characters.h"
#include "hunt/rules/random.h"

namespace tckit::inputs {

using namespace rules;

// Strings of these lengths, in one style.
std::vector<std::string> paint(Random& random, const CharSet& alphabet, const std::vector<Wide>& lengths);

}  // namespace tckit::inputs

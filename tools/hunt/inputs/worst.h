// The shapes on which programs are slowest: those that break a missing memo, an unbalanced structure, a
// repeated scan or a deep recursion. Chance seldom draws them, so they are numbered and taken in turn.
//
// In the first round, all parameters have the same shape. Then each has a round in which the others are
// level, as a text is for a word that nearly fits it everywhere. After that, shapes are mixed at random.
#pragma once

#include "hunt/inputs/domain.h"

namespace tckit::inputs {

constexpr std::size_t turns_a_round = 20;

// Lays the shapes of that turn over a draft. It knows no rules, so mending comes after.
void lay_worst(const Domain& domain, Random& random, std::size_t turn, Input& draft);

}  // namespace tckit::inputs

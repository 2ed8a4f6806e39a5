// Where a sentence is not understood, what the known inputs have in common stands in for it.
#pragma once

#include "hunt/grammar/constraints.h"

namespace tckit::habits {

// The constraints and, as further rules, the habits that all the known inputs share in the parameters that an
// unread sentence may concern. Constraints::assumed() puts them in words. The known inputs must keep the
// constraints, and keep the result.
grammar::Constraints with_habits(const Problem& problem, const grammar::Constraints& constraints,
                                 const std::vector<Arguments>& known);

}  // namespace tckit::habits

// Most rules are plain bounds, and the extremes of an array settle those without a node for each item.
#pragma once

#include "hunt/rules/formula.h"

namespace tckit::rules {

// True only if the arguments keep the claim. False settles nothing: the Evaluator must then decide.
bool holds_at_extremes(const Formula& claim, const Arguments& args);

}  // namespace tckit::rules

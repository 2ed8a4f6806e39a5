// The JSON that scripts rely on. docs/commands.md lists the keys. Each text ends in a line end.
#pragma once

#include "grammar/constraints.h"
#include "verdict/trial.h"

namespace tckit {

std::string problem_json(const Problem& problem, const Constraints& constraints);
std::string trials_json(const std::vector<Trial>& trials);
std::string input_json(const Arguments& args);

}  // namespace tckit

// What the hunt adds to the judge.
#pragma once

#include "cli/command.h"

namespace tckit {

Command gen_command();
Command stress_command();
Command validate_command();

ConstraintReading read_constraints(const Problem& problem);

}  // namespace tckit

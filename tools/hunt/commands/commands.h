// What the hunt adds to the judge.
#pragma once

#include "cli/command.h"

namespace tckit::commands {

Command gen_command();
Command stress_command();
Command validate_command();
Command verify_command();

}  // namespace tckit::commands

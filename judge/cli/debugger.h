#pragma once

#include "verdict/trial.h"

namespace tckit {

// Starts gdb or lldb on the one case that is left in the trials, stopped at the top of the method.
int open_in_debugger(const std::vector<Trial>& trials, bool legacy);

}  // namespace tckit

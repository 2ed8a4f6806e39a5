#pragma once

#include "plugins/tokens.h"

namespace tckit {

// The expression of an #if, with its macros expanded. A name is 0, as is whatever is more than logic, a
// comparison or a sum, or is very long.
bool condition_holds(Tokens expression);

}  // namespace tckit

// A reference from the library, for a problem that has none of its own.
#pragma once

#include "verdict/trial.h"

namespace tckit {

// Takes the first of the solutions that the user has allowed to be run which this machine can build and which
// is right on the examples. Returns a warning for each that was passed over.
std::vector<std::string> borrow_reference(Trial& trial, Builder& builder);

}  // namespace tckit

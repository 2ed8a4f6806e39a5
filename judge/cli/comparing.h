#pragma once

#include "verdict/trial.h"

namespace tckit {

// For --compare: each case that has no expected value gets the reference's answer, or a warning. If the
// reference is missing, does not compile or answers none, that is the trial's `error`.
void expect_as_reference_does(Trial& trial, Builder& builder, std::size_t workers);

}  // namespace tckit

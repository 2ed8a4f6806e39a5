// The former names of verdict/callable.h, until their users have moved.
#pragma once

#include "verdict/callable.h"

namespace tckit {

using Program = Callable;
inline constexpr auto& optional_program = optional_helper;

}  // namespace tckit

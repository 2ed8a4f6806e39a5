#pragma once

#include "program/language.h"

namespace tckit {

// gdb, else lldb. Throws Error if there is neither.
Launch cpp_debugger(const Build& build, const Signature& signature, std::string_view input,
                    const Limits& limits);

}  // namespace tckit

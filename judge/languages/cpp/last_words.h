// What `assert`, the library or a sanitizer printed as a case died.
#pragma once

#include <string>
#include <vector>

#include "program/language.h"

namespace tckit {

// Empty unless the case died in a way that prints, so a solution's own output cannot pass for a report.
LastWords cpp_last_words(const Measurement& measured, const Build& build);

// The output with the stacks in a sanitizer's report cut down to the calls in the user's files.
// Unless `in_full`, the stack of the fault is all that is left of the report.
std::string without_sanitizer_noise(const std::string& output, const std::vector<std::string>& files,
                                    bool in_full);

}  // namespace tckit

// What `assert`, the library or a sanitizer printed as a case died.
#pragma once

#include <string>
#include <vector>

#include "process/case_runner.h"

namespace tckit {

struct LastWords {
    std::string fault;  // "assertion `n > 0` failed", "heap-buffer-overflow"
    std::string place;  // " at solution/A.cpp:7", the innermost line in the user's files
    bool overflowed_stack = false;
    bool ran_out_of_memory = false;
};

// Empty unless the case died in a way that prints, so a solution's own output cannot pass for a report.
LastWords last_words(const Measurement& measured, bool sanitized, const std::vector<std::string>& files);

// The output with the stacks in a sanitizer's report cut down to the calls in the user's files.
// Unless `in_full`, the stack of the fault is all that is left of the report.
std::string without_sanitizer_noise(const std::string& output, const std::vector<std::string>& files,
                                    bool in_full);

}  // namespace tckit

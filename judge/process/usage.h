#pragma once

#include <optional>

#include "process/case_runner.h"
#include "process/platform.h"
#include "process/temp_folder.h"

namespace tckit {

// What a running case has used so far. Time spent waiting for a free core is not counted, so a busy machine
// slows a run down without changing its verdicts.
struct CaseUsage {
    // For a process that serves other cases too: its figures before this one. It has threads of its own at
    // work, so its CPU counts only as far as the wall clock has moved.
    std::optional<platform::Sample> shared = {};

    double wall_s = 0;
    double user_s = 0;
    double cpu_s = 0;
    double waited_s = 0;
    std::int64_t resident_kb = 0;

    void add(const platform::Sample& now, double elapsed_s);

    // `folder` is the case's own.
    Stop limit_passed(const Limits& limits, const TempFolder& folder) const;
};

}  // namespace tckit

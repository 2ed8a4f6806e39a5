#pragma once

#include <sys/types.h>

#include <chrono>

#include "process/case_runner.h"
#include "process/platform.h"
#include "process/temp_folder.h"

namespace tckit {

// Decides when a running case must be stopped. Time spent waiting for a free core is not counted,
// so a busy machine slows a run down without changing its verdicts.
class Watchdog {
public:
    static constexpr int tick_ms = 10;

    // `folder` is the case's own. Time counts from `before`, for a process that did other work first.
    Watchdog(const Limits& limits, const TempFolder& folder, const platform::Sample& before = {})
        : limits_(limits), folder_(folder), before_(before) {}

    // Call at least once a tick. Returns the signal to send to the case now, or 0.
    int look_at(pid_t pid);

    Stop stop() const { return stop_; }

private:
    using Clock = std::chrono::steady_clock;

    Limits limits_;
    const TempFolder& folder_;
    platform::Sample before_;
    Clock::time_point last_look_ = Clock::now();
    double cpu_s_ = 0;
    double waited_s_ = 0;
    int ticks_since_stop_ = 0;
    Stop stop_ = Stop::None;
};

}  // namespace tckit

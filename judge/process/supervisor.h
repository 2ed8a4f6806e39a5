// Seeing a case to its end, whether a fork server or a host runs it.
#pragma once

#include <sys/types.h>

#include <functional>
#include <optional>

#include "process/case_runner.h"
#include "process/platform.h"
#include "process/temp_folder.h"

namespace tckit {

constexpr int tick_ms = 10;

struct Supervised {
    enum class State : std::uint8_t { Starting, Running, Ended, Hopeless };

    std::function<State()> await;          // blocks for a tick at most
    std::function<pid_t()> pid;            // once it is running
    std::function<void(int signal)> send;  // to the case
    int patience_s = 0;                    // for it to begin, or to end once it has been killed

    // For a process that serves other cases too: its figures before this one. It has threads of its own at
    // work, so its CPU counts only as far as the wall clock has moved.
    std::optional<platform::Sample> shared = {};
};

// Stops the case if it passes a limit. Time spent waiting for a free core is not counted, so a busy machine
// slows a run down without changing its verdicts. `folder` is the case's own.
//
// Nothing if it never began. Throws Error if it cannot be stopped.
std::optional<Stop> supervise(const Supervised& one, const Limits& limits, const TempFolder& folder);

// `status` is as from wait.
void read_status(int status, Measurement& measured);

}  // namespace tckit

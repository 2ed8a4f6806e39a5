#include "process/watchdog.h"

#include <algorithm>

namespace tckit {

int Watchdog::look_at(pid_t pid) {
    const Clock::time_point now = Clock::now();
    const double elapsed_s = std::chrono::duration<double>(now - last_look_).count();
    if (elapsed_s < tick_ms / 1000.0) return 0;
    last_look_ = now;

    // SIGXCPU lets the harness flush the case's output. SIGKILL follows, for those that ignore it.
    constexpr int ticks_to_flush = 15;
    if (stop_ != Stop::None) return ++ticks_since_stop_ % ticks_to_flush == 0 ? SIGKILL : 0;

    const platform::Sample sample = platform::sample(pid);
    const double user_s = sample.user_s - before_.user_s;
    const double used_s = std::max(user_s + sample.system_s - before_.system_s - cpu_s_, 0.0);
    cpu_s_ += used_s;
    // A long gap means that the judge itself was held up, and says little about the case.
    if (!sample.runnable) waited_s_ += std::max(std::min(elapsed_s, 0.05) - used_s, 0.0);

    if (user_s > limits_.time_s) {
        stop_ = Stop::Cpu;
    } else if (waited_s_ > limits_.time_s + waiting_grace_s) {
        stop_ = Stop::Waiting;
    } else if (cpu_s_ + waited_s_ > limits_.time_s + wall_grace_s) {
        stop_ = Stop::Wall;
    } else if (sample.resident_bytes >> 10 > (std::int64_t{limits_.memory_mb} << 10) + library_kb) {
        stop_ = Stop::Memory;  // only where the address space cannot be limited
    } else if (folder_.holds_more_than(max_written_bytes)) {
        stop_ = Stop::Disk;
    }
    return stop_ == Stop::None ? 0 : SIGXCPU;
}

}  // namespace tckit

#include "process/supervisor.h"

#include <sys/wait.h>

#include <algorithm>
#include <chrono>

#include "base/error.h"
#include "process/interrupt.h"

namespace tckit {
namespace {

// What a case has used so far.
struct Usage {
    double wall_s = 0;
    double user_s = 0;
    double cpu_s = 0;
    double waited_s = 0;
    std::int64_t resident_kb = 0;

    void add(const Supervised& one, double elapsed_s) {
        const platform::Sample now = platform::sample(one.pid());
        const platform::Sample before = one.shared.value_or(platform::Sample());
        wall_s += elapsed_s;
        const auto counted = [&](double used_s) { return one.shared ? std::min(used_s, wall_s) : used_s; };
        user_s = counted(now.user_s - before.user_s);
        const double more_s =
            std::max(counted(now.user_s - before.user_s + now.system_s - before.system_s) - cpu_s, 0.0);
        cpu_s += more_s;
        // A long gap means that the judge itself was held up, and says little about the case.
        if (!now.runnable) waited_s += std::max(std::min(elapsed_s, 0.05) - more_s, 0.0);
        resident_kb = now.resident_bytes >> 10;
    }

    Stop limit_passed(const Limits& limits, const TempFolder& folder) const {
        if (user_s > limits.time_s) return Stop::Cpu;
        if (waited_s > limits.time_s + waiting_grace_s) return Stop::Waiting;
        if (cpu_s + waited_s > limits.time_s + wall_grace_s) return Stop::Wall;
        if (resident_kb > (std::int64_t{limits.memory_mb} << 10) + library_kb) return Stop::Memory;
        return folder.holds_more_than(max_written_bytes) ? Stop::Disk : Stop::None;
    }
};

}  // namespace

std::optional<Stop> supervise(const Supervised& one, const Limits& limits, const TempFolder& folder) {
    using State = Supervised::State;
    using Clock = std::chrono::steady_clock;
    // SIGXCPU lets the harness flush the case's output. SIGKILL follows, for those that ignore it.
    constexpr int ticks_to_flush = 15;

    Usage usage;
    Stop stop = Stop::None;
    int ticks_since_stop = 0;
    double idle_s = 0;
    Clock::time_point last_look = Clock::now();
    for (State state = one.await(); state != State::Ended; state = one.await()) {
        throw_if_interrupted();
        if (state == State::Hopeless) return std::nullopt;
        const double elapsed_s = std::chrono::duration<double>(Clock::now() - last_look).count();
        if (elapsed_s < tick_ms / 1000.0) continue;
        last_look = Clock::now();
        if (state == State::Running && stop == Stop::None) {
            idle_s = 0;
            usage.add(one, elapsed_s);
            stop = usage.limit_passed(limits, folder);
            if (stop != Stop::None) one.send(SIGXCPU);
            continue;
        }
        if (stop != Stop::None && ++ticks_since_stop % ticks_to_flush == 0) one.send(SIGKILL);
        idle_s += std::min(elapsed_s, 0.1);  // in a long gap we were suspended too
        if (idle_s <= one.patience_s) continue;
        if (stop == Stop::None) return std::nullopt;
        throw Error("a case could not be stopped in " + std::to_string(one.patience_s) + " s");
    }
    return stop;
}

void read_status(int status, Measurement& measured) {
    measured.signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    measured.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 0;
}

}  // namespace tckit

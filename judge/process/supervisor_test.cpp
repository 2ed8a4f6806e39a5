#include "process/supervisor.h"

#include <doctest/doctest.h>

#include <chrono>

namespace tckit {

// This process stands in for a JVM whose threads have used a minute more than the clock shows.
TEST_CASE("a shared process's CPU counts only as far as the wall clock has moved") {
    using Clock = std::chrono::steady_clock;
    const TempFolder folder(system_temp_folder());
    const Clock::time_point start = Clock::now();
    std::optional<Clock::time_point> stopped;
    const auto await = [&] { return stopped ? Supervised::State::Ended : Supervised::State::Running; };
    const Supervised one = {await, getpid, [&](int) { stopped = Clock::now(); }, 5,
                            platform::Sample{.user_s = -60}};
    CHECK(supervise(one, {.time_s = 0.1, .memory_mb = 1 << 20}, folder) == Stop::Cpu);
    CHECK((stopped.value() - start >= std::chrono::milliseconds(100)));
}

}  // namespace tckit

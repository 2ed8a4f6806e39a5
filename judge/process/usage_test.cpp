#include "process/usage.h"

#include <doctest/doctest.h>

namespace tckit {

// As in a JVM whose threads have used a minute more than the clock shows.
TEST_CASE("a shared process's CPU counts only as far as the wall clock has moved") {
    const TempFolder folder(system_temp_folder());
    const platform::Sample busy = {.runnable = true, .user_s = 61};
    CaseUsage usage = {platform::Sample{.user_s = 1}};
    usage.add(busy, 0.09);
    CHECK(usage.limit_passed({.time_s = 0.1}, folder) == Stop::None);
    usage.add(busy, 0.02);
    CHECK(usage.limit_passed({.time_s = 0.1}, folder) == Stop::Cpu);
}

}  // namespace tckit

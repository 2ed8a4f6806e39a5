#include "hunt/stress/schedule.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "hunt/inputs/source.h"

namespace tckit::stress {

TEST_CASE("a hunt of any length goes from the tiniest inputs to the largest before a clock may end it") {
    for (const Schedule::Aim aim : {Schedule::Aim::Answers, Schedule::Aim::Limits, Schedule::Aim::Slowest}) {
        for (const std::uint64_t count : {2U, 5U, 20U, 64U, 1000U}) {
            CAPTURE(count);
            const Schedule schedule = {aim, count};
            const std::uint64_t sweep = std::min(count, schedule.fewest());
            CHECK(schedule.scale_of(0) == 0);
            for (std::uint64_t index = 1; index < sweep; ++index)
                CHECK(schedule.scale_of(index - 1) <= schedule.scale_of(index));
            CHECK(schedule.scale_of(sweep - 1) == inputs::largest_scale);
        }
    }
    CHECK(Schedule().scale_of(Schedule().fewest()) == 0);
}

TEST_CASE("with nothing to compare, only tiny inputs come before the largest") {
    const Schedule schedule = {Schedule::Aim::Limits};
    std::uint64_t index = 0;
    while (schedule.scale_of(index) < 0.15) ++index;
    CHECK(index < 10);
    CHECK(schedule.scale_of(index) == inputs::largest_scale);
}

}  // namespace tckit::stress

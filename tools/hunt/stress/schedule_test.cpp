#include "hunt/stress/schedule.h"

#include <doctest/doctest.h>

#include <algorithm>

#include "hunt/inputs/source.h"

namespace tckit::stress {

TEST_CASE("a hunt of any length starts with the tiniest inputs, and soon meets the largest") {
    for (const Schedule::Aim aim : {Schedule::Aim::Answers, Schedule::Aim::Limits, Schedule::Aim::Slowest}) {
        for (const std::uint64_t count : {2U, 5U, 20U, 64U, 300U, 320U, 1000U}) {
            CAPTURE(count);
            const Schedule schedule = {aim, count};
            CHECK(schedule.scale_of(0) == 0);
            std::uint64_t index = 0;
            while (schedule.scale_of(index) != inputs::largest_scale) ++index;
            CHECK(index < std::min<std::uint64_t>(count, 320));
        }
    }
}

TEST_CASE("with answers to compare, hundreds of small inputs come before any that may be slow") {
    for (std::uint64_t index = 0; index < 256; ++index) CHECK(Schedule().scale_of(index) <= 0.4);
}

TEST_CASE("with nothing to compare, only tiny inputs come before the largest") {
    const Schedule schedule = {Schedule::Aim::Limits};
    std::uint64_t index = 0;
    while (schedule.scale_of(index) < 0.15) ++index;
    CHECK(index < 10);
    CHECK(schedule.scale_of(index) == inputs::largest_scale);
}

}  // namespace tckit::stress

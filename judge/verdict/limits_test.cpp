#include "verdict/limits.h"

#include <doctest/doctest.h>

namespace tckit {

TEST_CASE("limits come from the flags, else the statement, else TopCoder's defaults") {
    const Limits usual = limits_for({}, {}, false);
    CHECK(usual.time_s == 2);
    CHECK(usual.memory_mb == 256);
    CHECK(usual.stack_mb == 256);

    const Limits stated = limits_for({3.0, 64, std::nullopt}, {0.5, std::nullopt, std::nullopt}, false);
    CHECK(stated.time_s == 0.5);
    CHECK(stated.memory_mb == 64);
    CHECK(stated.stack_mb == 64);
    CHECK(limits_for({3.0, 64, 8}, {std::nullopt, 512, std::nullopt}, false).stack_mb == 8);
}

TEST_CASE("sanitizers get more, but a flag means what it says") {
    const Limits relaxed = limits_for({}, {std::nullopt, std::nullopt, 16}, true);
    CHECK(relaxed.time_s == 20);
    CHECK(relaxed.memory_mb == 2048);
    CHECK(relaxed.stack_mb == 16);
}

}  // namespace tckit

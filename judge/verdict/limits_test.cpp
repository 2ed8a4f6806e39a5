#include "verdict/verdict.h"

#include <doctest/doctest.h>

#include "languages/table.h"

namespace tckit {
namespace {

Limits limits_under(const StatedLimits& stated, const StatedLimits& flags, bool sanitized = false,
                    const Site& site = topcoder, std::string_view language = "cpp") {
    Problem problem;
    problem.limits = stated;
    problem.signature.site = &site;
    return limits_for(problem, language_named(language), flags, sanitized);
}

}  // namespace

TEST_CASE("limits come from the flags, else the statement, else TopCoder's defaults") {
    const Limits usual = limits_under({}, {});
    CHECK(usual.time_s == 2);
    CHECK(usual.memory_mb == 256);
    CHECK(usual.stack_mb == 256);
    CHECK(limits_under({}, {}, false, topcoder, "python").time_s == 2);

    const Limits stated = limits_under({3.0, 64, std::nullopt}, {0.5, std::nullopt, std::nullopt});
    CHECK(stated.time_s == 0.5);
    CHECK(stated.memory_mb == 64);
    CHECK(stated.stack_mb == 64);
    CHECK(limits_under({3.0, 64, 8}, {std::nullopt, 512, std::nullopt}).stack_mb == 8);
}

TEST_CASE("LeetCode has more memory, and more time for Python") {
    CHECK(limits_under({}, {}, false, leetcode).memory_mb == 800);
    CHECK(limits_under({}, {}, false, leetcode, "java").time_s == 2);
    CHECK(limits_under({}, {}, false, leetcode, "python").time_s == 10);
}

TEST_CASE("sanitizers get more, but a flag means what it says") {
    const Limits relaxed = limits_under({}, {std::nullopt, std::nullopt, 16}, true);
    CHECK(relaxed.time_s == 20);
    CHECK(relaxed.memory_mb == 2048);
    CHECK(relaxed.stack_mb == 16);
}

}  // namespace tckit

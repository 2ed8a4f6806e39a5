#include "hunt/stress/growth.h"

#include <doctest/doctest.h>

namespace tckit::stress {

TEST_CASE("an exponent is given only where one power fits") {
    CHECK(exponent_of({{{900, 81}, {300, 9}, {100, 1}}}).value_or(0) == doctest::Approx(2));
    CHECK(exponent_of({{{900, 10}, {300, 3}, {100, 1.1}}}).value_or(0) == doctest::Approx(1).epsilon(0.01));
    CHECK_FALSE(exponent_of({{{27, 900}, {9, 0.004}, {3, 0.001}}}));
    CHECK_FALSE(exponent_of({{{900, 50}, {300, 49}, {100, 50}}}));
    CHECK_FALSE(exponent_of({{{900, 9}, {300, 3}, {100, -0.1}}}));
    CHECK_FALSE(exponent_of({{{50, 9}, {50, 3}, {50, 1}}}));
}

TEST_CASE("growth is told in one line, which marks an estimate") {
    CHECK(growth_text({"nums.length", 2.04, 100000, 41300, false}) ==
          "time grows as nums.length^2: about 41 s at 100,000");
    CHECK(growth_text({"n", 1.1, 1000000, 120, true}) == "time grows as n: 120 ms at 1,000,000");
    CHECK(growth_text({"calls", 1.5, 500, 1500, true}) == "time grows as calls^1.5: 1.50 s at 500");
}

}  // namespace tckit::stress

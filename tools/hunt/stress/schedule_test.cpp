#include "hunt/stress/schedule.h"

#include <doctest/doctest.h>

#include "hunt/stress/supply.h"

namespace tckit::stress {

TEST_CASE("a hunt of any length goes from the tiniest inputs to the largest") {
    for (const std::uint64_t count : {2U, 5U, 64U, 1000U}) {
        CAPTURE(count);
        const std::uint64_t sweep = std::min(count, first_sweep);
        CHECK(scale_of(0, count) == 0);
        for (std::uint64_t index = 1; index < sweep; ++index)
            CHECK(scale_of(index - 1, count) <= scale_of(index, count));
        CHECK(scale_of(sweep - 1, count) == inputs::largest_scale);
    }
    CHECK(scale_of(first_sweep, 1000) == 0);
}

}  // namespace tckit::stress

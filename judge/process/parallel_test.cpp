#include "process/parallel.h"

#include <doctest/doctest.h>

#include <vector>

#include "base/error.h"

namespace tckit {

TEST_CASE("parallel work is done once each, and an exception comes back to the caller") {
    std::vector<int> visits(1000);
    parallel_for(visits.size(), 4, [&](std::size_t index, std::size_t) { ++visits[index]; });
    CHECK(visits == std::vector<int>(1000, 1));

    const auto fail_on_one_thread = [](std::size_t worker) {
        return worker == 2 ? throw Error("stop") : true;
    };
    CHECK_THROWS_WITH(parallel_until(3, fail_on_one_thread), "stop");
}

}  // namespace tckit

#include "problem/integers.h"

#include <doctest/doctest.h>

#include <random>
#include <vector>

namespace tckit {

TEST_CASE("Integers does what a vector does, on both sides of its inner room") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        std::mt19937 random(seed);
        Integers mine;
        std::vector<std::int64_t> twin;
        for (int step = 0; step < 30; ++step) {
            const auto number = static_cast<std::int64_t>(random());
            const std::size_t count = random() % 7;
            const auto at = static_cast<std::ptrdiff_t>(random() % (twin.size() + 1));
            const std::vector<std::int64_t> more(count, number);
            switch (random() % 4) {
                case 0: mine.push_back(number), twin.push_back(number); break;
                case 1: mine.resize(count, number), twin.resize(count, number); break;
                case 2: mine = Integers(mine); break;
                default:
                    mine.insert(mine.begin() + at, more.data(), more.data() + count);
                    twin.insert(twin.begin() + at, more.begin(), more.end());
            }
            REQUIRE(std::vector(mine.begin(), mine.end()) == twin);
        }
    }
}

}  // namespace tckit

#include <doctest/doctest.h>

#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "knight/random_board.h"
#include "testing/run.h"

// NOLINTBEGIN(bugprone-suspicious-include): a solution has no header
#include "solution/KnightsTour.cpp"
namespace naive {
#include "cases/KnightsTour/reference.cpp"
}
// NOLINTEND(bugprone-suspicious-include)

TEST_CASE("the solution agrees with its naive twin, from empty boards to full ones") {
    std::mt19937 random(447);
    for (unsigned round = 0; round < 3000; ++round) {
        const knight::Board board = knight::random_board(random, round % 101);
        std::string shown;
        for (const std::string& row : board) shown += "\n" + row;
        INFO(shown);
        REQUIRE(KnightsTour().visitedPositions(board) == naive::KnightsTour().visitedPositions(board));
    }
}

TEST_CASE("the solution compiles alone, with no warning, under TopCoder's flags") {
    using namespace tckit::testing;
    const Scratch scratch;
    for (const std::string standard : {"-std=c++11", "-std=c++17", "-std=c++20"}) {
        // The shell splits CXX, which may be several words.
        const Finished compiler =
            run({{"sh", "-c", R"(${CXX:-c++} "$@")", "sh", standard, "-W", "-Wall", "-Wno-sign-compare",
                  "-O2", "-c", source_path("solution/KnightsTour.cpp"), "-o", scratch.path("solution.o")}});
        INFO(standard);
        CHECK(compiler.status == 0);
        CHECK(compiler.err == "");
    }
}

#include "knight/walk.h"

#include <doctest/doctest.h>

#include "knight/walk_report.h"
#include "testing/scratch.h"

using namespace knight;
using tckit::testing::contains;

namespace {

// Example 2 of the statement: two candidates in one row, then one, then none.
const Board three_steps = {"********", "*******.", "********", "**.***.*",
                           "********", "***.*.**", "********", "****K***"};

}  // namespace

TEST_CASE("the board shows steps, blocked cells and cells not reached") {
    CHECK(numbered_board(record_walk(three_steps)) ==
          "  *  *  *  *  *  *  *  *\n"
          "  *  *  *  *  *  *  *  .\n"
          "  *  *  *  *  *  *  *  *\n"
          "  *  *  3  *  *  *  .  *\n"
          "  *  *  *  *  *  *  *  *\n"
          "  *  *  *  2  *  .  *  *\n"
          "  *  *  *  *  *  *  *  *\n"
          "  *  *  *  *  1  *  *  *\n"
          "\n"
          "3 visited, 58 blocked (*), 3 not reached (.)\n");
}

TEST_CASE("the explanation names the part of the rule that decided") {
    CHECK(explanation(record_walk(three_steps)) ==
          "step  at     goes to  why                           candidates, each with its open neighbours\n"
          "   1  (7,4)  (5,3)    tie: lowest row, then column  (5,3) 1   (5,5) 1\n"
          "   2  (5,3)  (3,2)    the only candidate            (3,2) 0\n"
          "   3  (3,2)  stops    no open cell in reach\n");

    const Board example = {"........", ".*.*....", ".*......", "..K...*.",
                           "*...*...", "...*....", "...*.*..", "........"};
    const std::string text = explanation(record_walk(example));
    CHECK(contains(text, "1  (3,2)  (2,0)    fewest open neighbours        (2,0) 3   (2,4) 6   (5,1) 4\n"));
    CHECK(contains(text, "2  (2,0)  (0,1)    fewest open neighbours        (0,1) 1   (1,2) 5   (4,1) 4\n"));
    CHECK(contains(text, "4  (2,2)  (0,3)    tie: lowest row               (0,3) 2   (1,0) 2   (1,4) 5"));
}

TEST_CASE("JSON gives the path, and the candidates on request") {
    const RecordedWalk walk = record_walk(three_steps);
    CHECK(walk_json(walk, false) == "{\"path\": [[7, 4], [5, 3], [3, 2]]}\n");
    CHECK(walk_json(walk, true) ==
          R"({"path": [[7, 4], [5, 3], [3, 2]], "candidates": [)"
          R"([{"cell": [5, 3], "open_neighbours": 1}, {"cell": [5, 5], "open_neighbours": 1}], )"
          R"([{"cell": [3, 2], "open_neighbours": 0}], []]})"
          "\n");
}

#include "base/strings.h"

#include <doctest/doctest.h>

namespace tckit {

TEST_CASE("a name is suggested for a slip, and not for a different word") {
    const std::vector<std::string> names = {"check", "pack", "parse", "KnightsTour"};
    for (const char* slip : {"chekc", "chck", "Check", "checks", "che"})
        CHECK(suggestion(slip, names) == "; did you mean `check`?");
    CHECK(suggestion("knighttour", names) == "; did you mean `KnightsTour`?");
    CHECK(suggestion("submit", names).empty());
    CHECK(suggestion(std::string(100000, 'c'), names).empty());
}

}  // namespace tckit

#include <doctest/doctest.h>

#include "base/strings.h"
#include "testing/kit.h"

namespace tckit::testing {

TEST_CASE("list names each problem that has a solution or a folder once, in order, and safely") {
    const Kit kit;
    const Finished outside = kit.tckit({"list"});
    CHECK(outside.status == 2);
    CHECK(contains(outside.err, "no workspace here or above"));

    for (const char* file : {"solution/two-sum.py", "solution/Both.cpp", "solution/Both.java",
                             "cases/Both/a.txt", "cases/Alone/statement.txt", "solution/lib.h",
                             "solution/.Hidden.cpp", "solution/Old.cpp~", "cases/notes.txt"})
        kit.write(file, "");
    const Finished done = kit.tckit({"list"});
    CHECK(done.status == 0);
    CHECK(done.out == "Alone\nBoth\ntwo-sum\n");
    kit.write("solution/\x1b[2J.py", "");
    CHECK_FALSE(contains(kit.tckit({"list"}).out, "\x1b"));
}

}  // namespace tckit::testing

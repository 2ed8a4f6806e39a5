#include <doctest/doctest.h>

#include "base/strings.h"
#include "testing/run.h"
#include "testing/scratch.h"

namespace tckit::testing {

TEST_CASE("the order of modules binds every file but the tests, whatever it is called") {
    const auto checked = [](const std::string& file, const std::string& header) {
        const Scratch tree;
        tree.write("judge/low/low.h", "");
        tree.write("judge/high/high.cpp", "#include \"low/low.h\"\n");
        tree.write("judge/low/" + file, "#include \"" + header + "\"\n");
        return run({{source_path("tools/check-order"), "judge/low", "judge/high"}, tree.path()});
    };
    for (const char* file : {"low.cpp", "test_code.cpp", "plugin_tests.h"}) {
        const Finished done = checked(file, "high/high.h");
        CHECK(done.status == 1);
        CHECK(contains(done.out, file));
    }
    CHECK(checked("low_test.cpp", "high/high.h").status == 0);
    CHECK(checked("low_test.cpp", "hunt/rules/shape.h").status == 1);
}

}  // namespace tckit::testing

#include <doctest/doctest.h>

#include "testing/kit.h"

namespace tckit::testing {
namespace {

const Statement doubled = {"Doubled", "int of(int n)", {"2\nReturns: 4"}};
const std::string uses_library = "struct Doubled { int of(int n) { return twice(n); } };\n";
const std::string library_code =
    "inline int sum(int a, int b) { return a + b; }\ninline int twice(int n) { return sum(n, n); }\n";

// Its headers include each other from its root, in both ways.
void add_library(const Kit& kit) {
    kit.write("my lib/algo/sum.hpp", "#pragma once\ninline int sum(int a, int b) { return a + b; }\n");
    kit.write("my lib/algo/twice.hpp",
              "#pragma once\n#include <algo/sum.hpp>\n#include \"algo/sum.hpp\"\n"
              "inline int twice(int n) { return sum(n, n); }\n");
    kit.write("my lib/algo/all", "#include \"algo/twice.hpp\"\n");
}

}  // namespace

TEST_CASE("pack inlines a library from any folder that the user names") {
    for (const char* setting : {"TCKIT_CXXFLAGS=-I 'my lib'", "TCKIT_CXXFLAGS='-isystemmy lib'",
                                "CPATH=absent:my lib", "CPLUS_INCLUDE_PATH=my lib"}) {
        Kit kit;
        kit.environment.emplace_back(setting);
        add_library(kit);
        kit.add_problem(doubled, "#include <algo/all>\n" + uses_library);
        CHECK_MESSAGE(kit.tckit({"pack", "Doubled", "--force"}).out == library_code + uses_library, setting);
    }
}

TEST_CASE("a library may be reached both by its path and by its folder, and the compiler's own is left") {
    Kit kit;
    kit.environment.emplace_back("CPLUS_INCLUDE_PATH=my lib:standard");
    add_library(kit);
    kit.write("standard/cstddef", "#include_next <cstddef>\n");
    kit.add_problem(
        doubled,
        "#include <cstddef>\n#include \"../my lib/algo/sum.hpp\"\n#include <algo/all>\n" + uses_library);
    CHECK(kit.tckit({"check"}).status == 0);
    CHECK(kit.tckit({"pack", "Doubled"}).out == "#include <cstddef>\n" + library_code + uses_library);
}

TEST_CASE("pack refuses a header of a library that it could not inline") {
    for (const char* setting : {"CPATH=my lib", "CPLUS_INCLUDE_PATH=my lib"}) {
        Kit kit;
        kit.environment.emplace_back(setting);
        add_library(kit);
        kit.add_problem(doubled, "#define LIBRARY <algo/all>\n#include LIBRARY\n" + uses_library);
        const Finished done = kit.tckit({"pack", "Doubled"});
        CHECK(done.status == 1);
        CHECK(contains(done.err, "algo/all"));
    }
}

}  // namespace tckit::testing

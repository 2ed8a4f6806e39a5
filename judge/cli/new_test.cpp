#include <doctest/doctest.h>

#include "testing/kit.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Statement pasted = {
    "Scale", "double[] apply(int[] signed, String[] signed_)", {"{1}\n{\"a\"}\nReturns: {0.5}"}};

}  // namespace

TEST_CASE("new makes a workspace whose statement reads the same and whose stub compiles") {
    const Kit kit;
    const Finished done = kit.tckit({"new"}, pasted.text());
    CHECK(done.status == 0);
    CHECK(contains(done.out, "vector<double> apply(vector<int> signed__, vector<string> signed_)"));
    CHECK(contains(done.out, "wrote solution/Scale.cpp"));
    CHECK(kit.tckit({"parse", "cases/Scale/statement.txt", "--json"}).out ==
          kit.tckit({"parse", "-", "--json"}, pasted.text()).out);
    CHECK(verdicts_on_screen(kit.tckit({"check"}).out) == "WA");
}

TEST_CASE("new overwrites nothing, and says what it kept") {
    const Kit kit;
    kit.write("solution/Scale.cpp", "mine");
    kit.write("cases/Scale/statement.html", "also mine");
    const Finished done = kit.tckit({"new", kit.write("page.txt", pasted.text())});
    CHECK(contains(done.out, "kept  cases/Scale/statement.html, which differs"));
    CHECK(contains(done.out, "kept  solution/Scale.cpp"));
    CHECK(kit.read("solution/Scale.cpp") == "mine");
    CHECK(visible_names(kit.path("cases/Scale")) == std::vector<std::string>{"statement.html"});
}

TEST_CASE("new writes nothing for a statement that it refuses") {
    const Kit kit;
    Statement escaping = pasted;
    escaping.class_name = "../../Outside";
    for (const std::string& text : {escaping.text(), std::string(), std::string("a shopping list")})
        CHECK(kit.tckit({"new"}, text).status == 2);
    CHECK(visible_names(kit.path()).empty());
}

TEST_CASE("new fills in the user's template") {
    const Kit kit;
    kit.write(".config/tckit/template.cpp",
              "// $5\nstruct $CLASSNAME$ { $RC$ $METHODNAME$($METHODPARMS$); };\n");
    const Finished misspelt =
        kit.tckit({"new", "--template", kit.write("other.cpp", "\n $CLASS$")}, pasted.text());
    CHECK(contains(misspelt.err, "other.cpp:2:2: unknown placeholder $CLASS$"));
    CHECK(kit.tckit({"new"}, pasted.text()).status == 0);
    CHECK(kit.read("solution/Scale.cpp") ==
          "// $5\nstruct Scale { vector<double> apply(vector<int> signed__, vector<string> signed_); };\n");
}

}  // namespace tckit::testing

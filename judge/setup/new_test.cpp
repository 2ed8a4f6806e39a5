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

TEST_CASE("a plugin's template is filled in, and no placeholder is dropped in silence") {
    const Kit kit;
    Statement awkward = {"Echo", "int of(int N)", {"1\nReturns: 0"}};
    awkward.prose = "A comment ends in */ and a line in \\";
    kit.write("fileedit.cpp",
              "$BEGINCUT$\n/*\n$PROBLEMDESC$*/\n$ENDCUT$\n#define N 50  // see ${HOME}\n"
              "struct ${ClassName} { $RC$ <%:method-name%>($METHODPARMS$) { $WRITERCODE$ return 0; "
              "}\n$TESTCODE$\n};\n"
              "$BEGINCUT$\nint main() { $RUNTEST$ }\n$ENDCUT$\n");
    const Finished done = kit.tckit({"new", "--template", "fileedit.cpp"}, awkward.text());
    CHECK(contains(done.out,
                   "left empty, as `tckit check` runs the tests: $WRITERCODE$ $TESTCODE$ $RUNTEST$\n"));
    CHECK(contains(kit.read("solution/Echo.cpp"), "Returns: 0"));
    CHECK(kit.tckit({"pack", "Echo"}).out ==
          "#define N 50  // see ${HOME}\nstruct Echo { int of(int N_) {  return 0; }\n\n};\n");

    kit.write("greed.cpp", "${foreach Method.Params p}");
    const Finished refused = kit.tckit({"new", "--template", "greed.cpp"}, pasted.text());
    CHECK(contains(refused.err, "greed.cpp:1:1: unknown placeholder ${foreach Method.Params p}"));
    CHECK_FALSE(kit.has("cases/Scale"));
}

TEST_CASE("new takes in a folder, prefers the try that passes, and changes nothing the second time") {
    const Kit kit;
    const Statement half = {"Half", "int of(int n)", {"4\nReturns: 2"}};
    const std::string right =
        "#include \"../lib/half.h\"\nstruct Half { int of(int n) { return half(n); } };\n";
    kit.write("old/pages/1.html", half.text());
    kit.write("old/pages/2.txt", pasted.text());
    kit.write("old/lib/half.h", "int half(int n) { return n / 2; }\n");
    kit.write("old/srm/Half.cpp", "struct Half { int of(int n) { return n; } };");
    kit.write("old/srm/Half.sample", "-- Example 0\n4\n\n2\n-- Example 7\n8\n\n4\n");
    kit.write("old/srm/second.cc", right);
    kit.write("old/srm/Same.cpp",
              "struct Same { int of(int n) { return n; } };\n// BEGIN CUT HERE\nverify_case(3, 1, of(1));");
    const Finished first = kit.tckit({"new", "."});
    CHECK(first.status == 0);
    CHECK(contains(first.out, "wrote solution/Half.cpp, from old/srm/second.cc with its headers inlined\n"));
    CHECK(contains(first.out, "left out old/srm/Half.cpp: solution/Half.cpp is there already"));
    CHECK(contains(first.out, "wrote solution/Scale.cpp\n"));
    CHECK(kit.read("cases/Half/sample.txt") == "7)\n8\nReturns: 4\n");
    CHECK(kit.read("cases/Same/test.txt") == "3)\n1\nReturns: 1\n");
    CHECK(kit.read("old/srm/second.cc") == right);
    CHECK(verdicts_on_screen(kit.tckit({"check", "Half", "Same"}).out) == "AC AC AC");

    const Finished second = kit.tckit({"new", "."});
    CHECK(second.status == 0);
    CHECK_FALSE(contains(second.out, "wrote"));
}

TEST_CASE("a source replaces an untouched stub, and one bad file stops no other") {
    const Kit kit;
    const std::string source =
        "/*\n" + pasted.text() + "*/\nstruct Scale { int apply(int a) { return a; } };";
    REQUIRE(kit.tckit({"new"}, pasted.text()).status == 0);
    const Finished done = kit.tckit({"new", "missing.html", kit.write("mine.cpp", source)});
    CHECK(done.status == 2);
    CHECK(contains(done.err, "missing.html"));
    CHECK(kit.read("solution/Scale.cpp") == source);
}

TEST_CASE("a page adds its further cases to a known problem, and leaves the statement alone") {
    const Kit kit;
    Statement page = {"Half", "int of(int n)", {"4\nReturns: 2"}};
    kit.add_problem(page, "");
    const std::string statement = page.text();
    page.examples.emplace_back("6\nReturns: 3");
    CHECK(contains(kit.tckit({"new"}, page.text()).out, "wrote cases/Half/system.txt with 1 case"));
    CHECK(kit.read("cases/Half/system.txt") == "1)\n6\nReturns: 3\n");
    CHECK(contains(kit.tckit({"add", "Half"}, page.text()).out, "nothing is added"));
    page.examples.emplace_back("8\nReturns: 4");
    CHECK(kit.tckit({"add", "Half", kit.write("page.html", page.text())}).status == 0);
    CHECK(kit.read("cases/Half/system-1.txt") == "2)\n8\nReturns: 4\n");
    CHECK(kit.read("cases/Half/statement.txt") == statement);

    page.declaration = "long of(int n)";
    for (const Finished& refused :
         {kit.tckit({"add", "Half"}, page.text()), kit.tckit({"new"}, page.text())}) {
        CHECK(refused.status == 2);
        CHECK(contains(refused.err, "another problem"));
    }
}

TEST_CASE("new starts a problem's own code, and keeps what is there") {
    const Kit kit;
    kit.add_problem({"Half", "int of(int n)", {}}, "");
    kit.write("cases/Half/Filter.cc", "mine");
    const Finished done = kit.tckit({"new", "--reference", "Half", "--checker", "--filter", "--generator"});
    CHECK(contains(done.out, "kept  cases/Half/Filter.cc\n"));
    CHECK(contains(kit.read("cases/Half/reference.cpp"), "int of(int n)"));
    CHECK(contains(kit.read("cases/Half/checker.cpp"), "string check(int n, int expected, int received)"));
    CHECK(contains(kit.read("cases/Half/generator.cpp"), "void generate(int& n, "));
}

TEST_CASE("a problem's own code is in the solution's language, where that can write it") {
    const Kit kit;
    for (const std::string name : {"Half", "Third"})
        kit.write("cases/" + name + "/statement.txt", Statement{name, "int of(int n)", {}}.text());
    kit.write("solution/Half.py", "class Half:\n    def of(self, n):\n        return n // 2\n");
    kit.write("solution/Third.java", "public class Third { public int of(int n) { return n / 3; } }\n");
    CHECK(kit.tckit({"new", "--reference", "--checker", "--filter", "Half"}).status == 0);
    CHECK(kit.tckit({"new", "--generator", "Half", "--lang", "cpp"}).status == 0);
    CHECK(joined(visible_names(kit.path("cases/Half")), " ") ==
          "checker.py filter.py generator.cpp reference.py statement.txt");
    CHECK(kit.tckit({"new", "--reference", "--filter", "Third"}).status == 0);
    CHECK(joined(visible_names(kit.path("cases/Third")), " ") == "filter.cpp reference.java statement.txt");
}

}  // namespace tckit::testing

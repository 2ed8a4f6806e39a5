// Files judged where they lie, as in a practice repository.
#include <doctest/doctest.h>

#include <filesystem>

#include "testing/kit.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Statement doubling = {
    "Doubling", "int of(int n)", {"1\nReturns: 2"}, {"n will be between 1 and 9, inclusive."}};

std::string doubling_as(const std::string& expression) {
    return "struct Doubling { int of(int n) { return " + expression + "; } };\n";
}

}  // namespace

TEST_CASE("check gives a line to each solution below a folder, and writes nothing") {
    const Kit kit;
    kit.write("srm/Doubling.html", doubling.text());
    kit.write("srm/Doubling.sample", "-- Example 0\n1\n\n2\n-- Example 1\n3\n\n6\n");
    kit.write("srm/right.cc", doubling_as("2 * n"));
    kit.write("srm/wrong.cpp", doubling_as("n + 1"));
    kit.write("tz/250.cpp", doubling_as("n") + "void t() { verify_case(0, 2, Doubling().of(1 + 0)); }");
    kit.write("tz/main.cpp", "int main() {}");
    const Finished done = kit.tckit({"check", "."});
    CHECK(done.status == 2);
    CHECK(done.out.starts_with(
        "srm/right.cc   AC   2 of 2 passed\n"
        "srm/wrong.cpp  WA   1 of 2 passed (1 WA); srm/Doubling.sample:5: sample 1: 4, expected 6\n"
        "tz/250.cpp     not judged: tz/250.cpp:2: cannot read this test: `n` must be a plain literal"));
    CHECK(contains(done.out, "3 problems: 1 AC, 1 WA, 1 not judged; see Doubling\n1 other file passed over"));
    CHECK(done.out.ends_with(" check srm/wrong.cpp\n"));
    CHECK(contains(kit.tckit({"check", ".", "--all"}).out, "  tz/main.cpp: it declares no class\n"));
    CHECK(contains(kit.tckit({"check", "srm", "--json"}).out, R"("file": "srm/wrong.cpp", "verdict": "WA")"));
    CHECK(contains(kit.tckit({"check", "srm/wrong.cpp"}).out, "\nsrm/Doubling.sample:5: sample 1: WA\n"));
    CHECK(list_below(kit.path()).files.size() == 6);
    CHECK(list_below(kit.path()).problem_folders.empty());
}

TEST_CASE("every command takes a file, and what it saves goes beside it") {
    const Kit kit;
    kit.write("srm/Doubling.txt", doubling.text());
    kit.write("srm/right.cc", doubling_as("2 * n"));
    kit.write("srm/wrong.cpp", doubling_as("n + 1"));
    CHECK(kit.tckit({"pack", "srm/right.cc"}).out == doubling_as("2 * n"));
    CHECK(verdicts_on_screen(kit.tckit({"check", "srm/wrong.cpp", "--input", "n = 7"}).out) == "RAN");
    CHECK(verdicts_on_screen(kit.tckit({"check", "srm/wrong.cpp", "--input", "7 Returns: 14"}).out) == "WA");
    CHECK_FALSE(kit.has("srm/Doubling.cases"));

    CHECK(kit.tckit({"add", "srm/wrong.cpp", "open"}, "10").status == 0);
    CHECK(kit.read("srm/Doubling.cases/open.txt") == "10");
    CHECK(contains(kit.tckit({"check", "srm/wrong.cpp", "--compare"}).err, "reference.cpp is missing"));
    const Finished compared =
        kit.tckit({"check", "srm/wrong.cpp", "--compare", "--reference", "srm/right.cc"});
    CHECK(contains(compared.out, "11, expected 20"));
    CHECK(contains(compared.out, "--case open --reference srm/right.cc --compare\n"));
    kit.write("srm/Doubling.cases/reference.cpp", doubling_as("2 * n"));
    CHECK(verdicts_on_screen(kit.tckit({"check", "srm/wrong.cpp", "--compare"}).out) == "AC WA");
}

TEST_CASE("a file among a problem's cases is judged and packed itself, and its crash has a place") {
    const Kit kit;
    const std::string brute = "#include <cassert>\n" + doubling_as("assert(n > 1), n");
    kit.add_problem(doubling, doubling_as("2 * n"));
    kit.write("cases/Doubling/brute.cc", brute);
    const Finished done = kit.tckit({"check", "cases/Doubling/brute.cc"});
    CHECK(contains(done.out, "\ncases/Doubling/brute.cc:2: example 0: RE, assertion"));
    CHECK(contains(done.out, "\ncases/Doubling/statement.txt:15: example 0: RE\n"));
    CHECK(kit.tckit({"pack", "cases/Doubling/brute.cc", "--force"}).out == brute);
}

TEST_CASE("a class's name means its one solution, in whatever language") {
    const Kit kit;
    REQUIRE(kit.tckit({"new", "--lang", "python"}, doubling.text()).status == 0);
    CHECK(contains(kit.tckit({"pack", "Doubling", "--force"}).out, "def of(self, n)"));
    REQUIRE(kit.tckit({"new", "--lang", "java"}, doubling.text()).status == 0);
    CHECK(contains(kit.tckit({"check", "Doubling"}).err,
                   "could mean solution/Doubling.py or solution/Doubling.java"));
    CHECK(contains(kit.tckit({"check", "solution/Doubling.py", "--gdb"}).err,
                   "--gdb means nothing for Python"));
    CHECK(kit.tckit({"new", "--checker", "Doubling", "--lang", "java"}).status == 2);
    const std::string brute = kit.write("cases/Doubling/reference.py", "class Doubling: pass\n");
    CHECK(kit.tckit({"pack", brute, "--force"}).out == "class Doubling: pass\n");
}

TEST_CASE("many problems in a workspace get a line each") {
    const Kit kit;
    kit.add_problem(doubling, doubling_as("2 * n"));
    for (const std::string name : {"A", "B", "C", "D", "E"}) kit.write("solution/" + name + ".cpp", "");
    const Finished done = kit.tckit({"check"});
    CHECK(contains(done.out, "\nsolution/Doubling.cpp  AC   1 of 1 passed\n"));
    CHECK(contains(done.out, "\n6 problems: 1 AC, 5 not judged"));
    CHECK(verdicts_on_screen(kit.tckit({"check", "--all"}).out) == "AC");
}

// The fixture is as the first release's new, add and stress left it. It must never be brought up to date.
TEST_CASE("a workspace that the first release wrote is judged as it was") {
    const Kit kit;
    std::filesystem::copy(source_path("judge/cli/fixtures/first-release"), kit.path(),
                          std::filesystem::copy_options::recursive);
    const Finished done = kit.tckit({"check", "--json"});
    CHECK(done.status == 1);
    CHECK(done.err.empty());
    CHECK(verdicts_in_json(done.out) == "AC AC AC RAN RAN WA");
    CHECK(contains(done.out, R"({"name": "quoted", "verdict": "AC", "expected": "say \"a\\b\"")"));
    CHECK(kit.tckit({"new", "cases/Longest/statement.txt", "--template", "template.cpp"}).status == 0);
}

}  // namespace tckit::testing

// What users stored with earlier releases opens whole. The fixtures are theirs, and are never brought up to
// date.
#include <doctest/doctest.h>

#include <filesystem>

#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

void copy_stored(const std::string& folder, const Kit& kit) {
    std::filesystem::copy(source_path("judge/cli/fixtures/" + folder), kit.path(),
                          std::filesystem::copy_options::recursive);
}

}  // namespace

TEST_CASE("the first release's case files lose no case") {
    const Kit kit;
    copy_stored("first-release/case-files", kit);
    CHECK(verdicts_in_json(kit.tckit({"check", "Code.cpp", "--json"}).out) == "AC AC");
    const Finished same = kit.tckit({"check", "Same.cpp", "--json"});
    CHECK(same.status == 0);
    CHECK(verdicts_in_json(same.out) == "AC RAN AC AC RAN AC AC AC AC AC");
    CHECK(contains(same.err, "stray.txt:2:11: "));
}

TEST_CASE("the second release's workspace opens whole") {
    if (!has_tool("python3", "a stored workspace")) return;
    const Kit kit;
    copy_stored("second-release", kit);
    const Finished rally = kit.tckit({"check", "Rally"});
    CHECK(verdicts_on_screen(rally.out) == "AC AC UNSURE");
    CHECK(contains(rally.out, "a race that was really driven"));
    const Finished stage = kit.tckit({"check", "practice/Stage.py", "--json"});
    CHECK(verdicts_in_json(stage.out) == "AC AC AC");
    CHECK(rally.err + stage.err == "");

    kit.write("Next.txt", Statement{"Next", "int of(int n)", {"1\nReturns: 2"}}.text());
    CHECK(kit.tckit({"new", "Next.txt", "--lang", "python", "--template", "template.py"}).status == 0);
    CHECK(kit.read("solution/Next.py")
              .starts_with("# Next, from my template\nclass Next:\n    def of(self, n):"));
    CHECK(kit.tckit({"new", "Next.txt", "--lang", "java", "--template", "template.java"}).status == 0);
    CHECK(contains(kit.read("solution/Next.java"), "public int of(int n)"));

    if (!has_tool("javac", "a stored Java solution")) return;
    CHECK(verdicts_in_json(kit.tckit({"check", "Echo", "--json"}).out) == "AC AC AC AC");
}

TEST_CASE("the third release's LeetCode problems open whole") {
    if (!has_tool("python3", "a stored workspace")) return;
    const Kit kit;
    copy_stored("third-release", kit);
    const std::vector<std::vector<std::string>> problems = {
        {"heavy-leaves", "AC AC WA", "not the leaves under 1"},
        {"odd-links", "AC AC RAN RAN", "[5,3,1]"},
        {"keep-evens", "AC WA", "[2], expected [0,2]"},
        {"parent-of", "AC AC", "deep       AC   1"},
        {"loop-length", "AC AC RAN RAN WA", "0, expected 2"},
        {"practice/lap-total.py", "AC AC UNSURE", "a race that was really run"}};
    for (const std::vector<std::string>& problem : problems) {
        const Finished checked = kit.tckit({"check", problem[0]});
        INFO(checked.out);
        CHECK(verdicts_on_screen(checked.out) == problem[1]);
        CHECK(contains(checked.out, problem[2]));
        CHECK(checked.err == "");
    }
    const Finished jar = kit.tckit({"check", "coin-jar"});
    CHECK(verdicts_on_screen(jar.out) == "AC RAN");
    CHECK(contains(jar.err, "filter.py refuses it"));

    CHECK(contains(kit.tckit({"gen", "heavy-leaves", "--count", "1"}).out, "\n[12,"));
    CHECK(contains(kit.tckit({"gen", "odd-links", "--count", "1"}).out, "\n[41,"));
    kit.write("cases/heavy-leaves/unlucky.txt", "[13]\n1\n");
    kit.write("cases/odd-links/unlucky.txt", "[13]\n");
    const Finished validated = kit.tckit({"validate", "heavy-leaves", "odd-links"});
    CHECK(contains(validated.out, "heavy-leaves: 3 of 4 cases valid"));
    CHECK(contains(validated.out, "odd-links: 4 of 5 cases valid"));
}

}  // namespace tckit::testing

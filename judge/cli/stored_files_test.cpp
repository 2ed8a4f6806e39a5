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
    CHECK(verdicts_on_screen(rally.out) == "AC AC WA");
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

}  // namespace tckit::testing

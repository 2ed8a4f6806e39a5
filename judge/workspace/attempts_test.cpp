// Several sources in one folder, and the files that tools keep beside them. Nothing here is run.
#include <doctest/doctest.h>

#include "base/lists.h"
#include "base/strings.h"
#include "testing/kit.h"
#include "workspace/selection.h"

namespace tckit::testing {
namespace {

const std::string peak_story =
    "Given an array nums, return the tallest peak in it.\n\nExample 1:\n\nInput: nums = [1,3]\nOutput: 3\n\n"
    "Constraints:\n\n1 <= nums.length <= 9\n";
const std::string peak_page = "41. Tallest Peak\n\n" + peak_story;

std::string solving(const std::string& method, const std::string& param = "nums") {
    return "class Solution:\n    def " + method + "(self, " + param +
           ": List[int]) -> int:\n        return " + param + "[0]\n";
}

// "FILE:METHOD" for each source; gives those that take the README.
std::string served(const Words& sources, const std::string& page = peak_page,
                   const std::string& folder = "mine") {
    const Scratch scratch;
    scratch.write(folder + "/README.md", page);
    for (const std::string& source : sources)
        scratch.write(folder + "/" + source.substr(0, source.find(':')),
                      solving(source.substr(source.find(':') + 1)));
    const Selection found = selection_named({scratch.path()});
    CHECK(found.problems.size() + found.passed_over.size() == sources.size());
    for (const PassedOver& file : found.passed_over) CHECK(file.kind == PassedOver::NoStatement);
    return joined(
        mapped(found.problems, [](const ProblemFolder& one) { return last_name_of(one.paths.solution); }),
        " ");
}

std::string names_of(const ProblemFolder& folder) {
    return joined(mapped(folder.cases, &Case::name), ", ");
}

}  // namespace

TEST_CASE("a README serves its own problem's sources, whatever else would fit it") {
    CHECK(served({"tallest-peak.py:best", "lowest-valley.py:other", "brute.py:best"}) ==
          "brute.py tallest-peak.py");
    CHECK(served({"a.py:tallestPeak", "b.py:countOdd", "c.py:tallestPeak"}) == "a.py c.py");
    CHECK(served({"a.py:tallestPeak", "b.py:countOdd"}, peak_story) == "a.py");
    CHECK(served({"solution.py:best", "solution2.py:countOdd", "solution3.py:bestSlow"}) ==
          "solution.py solution3.py");
    CHECK(served({"41.py:best", "42.py:best"}) == "41.py");
    CHECK(served({"0099-tallest-peak.py:best", "tallest-peak-ii.py:best", "tallest-peak_v2.py:best",
                  "tallest-peak-with-gaps.py:best"}) == "0099-tallest-peak.py tallest-peak_v2.py");
    CHECK(served({"two_pointers.py:best", "hash_map.py:best", "tallest-peak-ii.py:best"}, peak_page,
                 "41-tallest-peak") == "hash_map.py two_pointers.py");
    CHECK(served({"a.py:best", "b.py:best"}) == "a.py b.py");
    CHECK(served({"24-game.py:best", "24-game_v2.py:best", "25-other.py:best"}, peak_story, "0679-24-game") ==
          "24-game.py 24-game_v2.py");
    CHECK(served({"0041-in-my-words.py:best"}, peak_story, "41-tallest-peak") == "0041-in-my-words.py");
    CHECK(served({"anything.py:best"}) == "anything.py");
}

TEST_CASE("a README that nothing ties to a source serves none, and that is said") {
    CHECK(served({"a.py:best", "b.py:countOdd"}).empty());
    CHECK(served({"tallest-peak.py:best", "tallest-peak-ii.py:best"}, peak_story).empty());
    CHECK(served({"0053-count-odd.py:countOdd"}).empty());

    const Scratch scratch;
    scratch.write("README.md", peak_page);
    scratch.write("testcases.txt", "input:\n[4]\noutput:\n4\n");
    scratch.write("tallest-peak.py", solving("best"));
    const ProblemFolder other = problem_named(scratch.write("count-odd.py", solving("countOdd")));
    CHECK(other.cases.empty());
    CHECK(contains(other.problem.warnings.at(0), "README.md: not read; nothing shows that it is about"));
    CHECK(names_of(problem_named(scratch.path("README.md"))) == "example 1, testcases");
}

TEST_CASE("a lone source has the README, unless it is a helper or its id is another problem's") {
    const Scratch scratch;
    scratch.write("README.md", peak_page);
    const auto found = [&](const std::string& code) {
        scratch.write("some-long-name.py", code);
        return selection_named({scratch.path()}).problems.size();
    };
    CHECK(found("class Mine:\n    def f(self, a: List[int]) -> int:\n        return a[0]\n") == 1);
    CHECK(found("class Plot:\n    def show(self, a: str, b: str) -> str:\n        return a\n") == 0);
    CHECK(found("# @lc app=leetcode id=41 lang=python3\n" + solving("best")) == 1);
    CHECK(found("# @lc app=leetcode id=42 lang=python3\n" + solving("best")) == 0);
}

TEST_CASE("attempts at one problem share their cases and helpers, and no other problem does") {
    const Scratch scratch;
    const std::string commented = "'''\n" + peak_page + "'''\n" + solving("best");
    scratch.write("peak.txt", peak_page);
    scratch.write("peak.py", solving("best"));
    scratch.write("peak.cases/mine.txt", "Input: [7]\nOutput: 7\n");
    scratch.write("peak.cases/reference.py", solving("best"));
    for (const std::string& file :
         {scratch.write("peak_v2.py", solving("best")), scratch.write("x.py", commented)}) {
        const ProblemFolder folder = problem_named(file);
        CHECK(names_of(folder) == "example 1, mine");
        CHECK(folder.reference.path == scratch.path("peak.cases/reference.py"));
    }
    scratch.write("x.cases/stress-1.txt", "# unchecked: It is odd.\nInput: [8]\n");
    CHECK(names_of(problem_named(scratch.path("x.py"))) == "example 1, stress-1, mine");
    CHECK(problem_named(scratch.path("peak.py")).cases.at(2).doubts == Words{"It is odd."});

    const Kit kit;
    kit.write("README.md", peak_page);
    kit.write("a.cases/mine.txt", "[7]");
    for (const char* name : {"a.py", "b.py"}) kit.write(name, solving("best"));
    CHECK(contains(kit.tckit({"check", "./b.py", "--case", "none"}).err, "the cases are: example 1, mine"));

    scratch.write("sequel.txt", peak_page + "nums[i] > 0\n");
    CHECK(names_of(problem_named(scratch.write("sequel.py", solving("best")))) == "example 1");
    CHECK(problem_named(scratch.write("peak-2.py", solving("best"))).statement.empty());
}

TEST_CASE(
    "a source with no name of its own takes its folder's, but keeps cases that were saved under its own") {
    const Scratch scratch;
    scratch.write("41-peak/README.md", peak_page);
    const std::string file = scratch.write("41-peak/Solution2.py", solving("best"));
    CHECK(problem_named(file).paths.name == "41-peak");
    scratch.write("41-peak/Solution2.cases/old.txt", "[5]");
    CHECK(names_of(problem_named(file)) == "example 1, old");
}

TEST_CASE("JetBrains' page is found in doc/content, from the source and from the page") {
    const Scratch scratch;
    const std::string page = scratch.write("en/doc/content/[41]Tallest Peak.md", peak_story);
    const std::string file = scratch.write("en/[41]Tallest Peak.py", solving("best"));
    CHECK(problem_named(file).statement == page);
    CHECK(problem_named(page).paths.solution == file);
}

TEST_CASE("no case is dropped in silence: it is read, or its place is named") {
    const Scratch scratch;
    const auto block = [](const std::string& values) {
        return "# @lcpr case=start\r\n# " + values + "\r\n# @lcpr case=end\r\n";
    };
    const std::string file = scratch.write(
        "tag.py", "class Solution:\n    def tag(self, s: str, k: int) -> int:\n        return k\n" +
                      block(R"("a\nb"\n2\n)") + block(R"("a"\n[\n)") + block(R"("\\"\n3\n)"));
    scratch.write("tag.md", "Return the tag of s.\n\nExample 1:\n\nInput: s = \"\", k = 1\nOutput: 1\n");
    scratch.write("tag.txt", "Input: \"z\", 9\nOutput: 0\n");
    scratch.write(
        "testcases.txt",
        "input:\n\"p\"\n4\noutput:\n4\n\ninput:\n\"q\"\nfive\noutput:\n5\n\ninput:\n\"r\"\n6\noutput:\n6\n");
    for (const char* name : {"b.md", "c.html", "NOTES.md"})
        scratch.write(std::string("tag.cases/") + name, "\"y\", 8");

    const ProblemFolder folder = problem_named(file);
    REQUIRE(names_of(folder) == "example 1, testcases 1, testcases 3, lcpr 1, lcpr 3");
    CHECK(folder.cases[2].line == 13);
    CHECK(folder.cases[3].line == 5);
    CHECK(folder.cases[3].args[0].strings()[0] == "a\nb");
    REQUIRE(folder.problem.unread_tests.size() == 2);
    CHECK(contains(folder.problem.unread_tests[0], "testcases.txt:9:1: "));
    CHECK(contains(folder.problem.unread_tests[1], "tag.py:8:"));
    const auto named = mapped(folder.problem.warnings, [](const std::string& warning) {
        return last_name_of(warning.substr(0, warning.find(": not read")));
    });
    CHECK(named == Words{"tag.txt", "b.md", "c.html"});
}

}  // namespace tckit::testing

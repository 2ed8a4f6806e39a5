// LeetCode problems from end to end, in the folders that people keep them in.
#include <doctest/doctest.h>

#include <csignal>

#include "base/strings.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

const std::string mirror_page =
    "Given the root of a binary tree, mirror it.\n\nExample 1:\n\nInput: root = [5,3,8,null,4]\n"
    "Output: [5,8,3,null,null,4]\n\nExample 2:\n\nInput: root = []\nOutput: []\n\nConstraints:\n\n"
    "-9 <= Node.val <= 9\n";

std::string mirror_as(const std::string& body) {
    return "class Solution:\n    def mirror(self, root: Optional[TreeNode]) -> Optional[TreeNode]:\n       "
           " " +
           body + "\n";
}

const std::string right_mirror =
    mirror_as("return root and TreeNode(root.val, self.mirror(root.right), self.mirror(root.left))");

}  // namespace

TEST_CASE("a LeetCode problem is named by its file, and finds its statement wherever a tool put it") {
    const Kit kit;
    kit.write("a/mirror.py", "\"\"\"\n" + mirror_page + "\"\"\"\n" + right_mirror);
    kit.write("b/mirror.py", right_mirror);
    kit.write("b/mirror.txt", mirror_page);
    kit.write("0007-mirror/solution.py", right_mirror);
    kit.write("0007-mirror/question.md", mirror_page);
    kit.write("0007-mirror/testcases.txt", "input:\n[1,2]\noutput:\n[1,null,2]\n");
    kit.write("0007-mirror/plot.py",
              "class Plot:\n    def show(self, title: str) -> str:\n        return title\n");
    kit.write("README.md", "# My solutions\n");
    const Finished done = kit.tckit({"check", ".", "--json"});
    CHECK(done.status == 0);
    CHECK(contains(kit.tckit({"check", "."}).out,
                   "0007-mirror/solution.py  AC   3 of 3 passed\n"
                   "a/mirror.py              AC   2 of 2 passed\n"
                   "b/mirror.py              AC   2 of 2 passed\n"));
    CHECK(contains(done.out,
                   R"({"class": "Solution", "name": "0007-mirror", "file": "0007-mirror/solution.py")"));
    CHECK(contains(done.out,
                   R"({"file": "0007-mirror/plot.py", "reason": "it has no statement and no tests"})"));

    const std::string parsed = kit.tckit({"parse", "b/mirror.txt", "--json"}).out;
    CHECK(parsed.starts_with(R"({"site": "leetcode", "statement": "b/mirror.txt",)"));
    CHECK(kit.tckit({"add", "b/mirror.py", "leaf"}, "[1]\n").status == 0);
    CHECK(verdicts_on_screen(kit.tckit({"check", "b/mirror.cases"}).out) == "AC AC RAN");
}

TEST_CASE("a page that is named after the source is not passed over in silence") {
    const Kit kit;
    kit.write("mirror.py", right_mirror);
    kit.write("mirror.txt", "Given the root of a binary tree, mirror it.\n");
    CHECK(contains(kit.tckit({"check", "mirror.py"}).err, "mirror.txt: not read"));
}

TEST_CASE("a wrong tree is drawn beside the right one") {
    const Kit kit;
    kit.write("mirror.txt", mirror_page);
    const std::string report = kit.tckit({"check", kit.write("mirror.py", mirror_as("return root"))}).out;
    CHECK(contains(report,
                   "  expected  [5,8,3,null,null,4]\n"
                   "  received  [5,3,8,null,4]\n"
                   "               ^\n"
                   "            expected    received\n"
                   "            ┌─5───┐     ┌───5─┐\n"
                   "            8   ┌─3     3─┐   8\n"
                   "                4         4\n"));
}

TEST_CASE("a statement alone asks for the starter code, and with it starts a problem") {
    const Kit kit;
    kit.write("page.txt", mirror_page);
    for (const Finished& done : {kit.tckit({"new"}, mirror_page), kit.tckit({"new", "page.txt"}),
                                 kit.tckit({"check", "page.txt"}), kit.tckit({"parse", "page.txt"})}) {
        CHECK(done.status == 2);
        CHECK(contains(done.err, "starter code"));
    }
    const Finished started = kit.tckit({"new", "page.txt", kit.write("mirror.py", mirror_as(""))});
    CHECK(started.status == 0);
    CHECK(contains(started.out, "Next: edit solution/mirror.py"));
    kit.write("solution/mirror.py", right_mirror);
    CHECK(kit.tckit({"check"}).out.ends_with("mirror: AC, 2 of 2 passed\n"));
    CHECK(kit.tckit({"pack", "mirror"}).out == right_mirror);
}

TEST_CASE("a Solution with nothing around it is LeetCode's, but one with TopCoder's cases stays TopCoder's") {
    const Kit kit;
    kit.write("mirror.py", right_mirror);
    CHECK(verdicts_on_screen(kit.tckit({"check", "mirror.py", "--input", "[1,2]"}).out) == "RAN");
    kit.write("old.py",
              "# Example 1:\n# Input: n = 3\n# Output: three\nclass Solution:\n    def of(self, n: int) -> "
              "int:\n        return n\n");
    kit.write("Solution.cases/one.txt", "1\nReturns: 1\n");
    CHECK(kit.tckit({"parse", "old.py", "--json"}).out.starts_with(R"({"site": "topcoder")"));
}

TEST_CASE("a search never passes over a file that is plainly its folder's solution") {
    const Kit kit;
    const std::string box_page =
        "Design a box.\n\nExample "
        "1:\n\nInput\n[\"Box\",\"size\"]\n[[],[]]\nOutput\n[null,0]\n\nConstraints:\n\n"
        "At most 9 calls will be made.\n";
    const std::string misspelt = "class Box:\n    def sise(self) -> int:\n        return len(self.items)\n";
    kit.write("7-box/README.md", box_page);
    kit.write("7-box/box.py", misspelt);
    kit.write("8-box/README.md", box_page);
    kit.write("8-box/solution.py", misspelt);
    kit.write("marked/mirror.txt", mirror_page);
    kit.write("marked/mirror.py", "# @lc code=start\nclas Solution:\n    pass\n# @lc code=end\n");
    kit.write("undecided/solution.py",
              "class Solution:\n    def a(self, n: int) -> int:\n        return n\n"
              "    def b(self, n: int) -> int:\n        return -n\n");
    kit.write("undecided/testcases.txt", "input:\n1\noutput:\n2\n");
    const Finished done = kit.tckit({"check", "."});
    CHECK(done.status == 2);
    CHECK(contains(done.out, "4 problems: 4 not judged"));
    CHECK(contains(kit.tckit({"check", "undecided/solution.py:Solution.c"}).err, "declares no Solution.c"));
}

TEST_CASE("a source's own tests outrank another problem's README") {
    const Kit kit;
    kit.write("README.md", mirror_page);
    kit.write("try.py", "class Twice:\n    def of(self, n: int) -> int:\n        return 3 * n\n");
    kit.write("Twice.cases/one.txt", "1\nReturns: 2\n");
    CHECK(kit.tckit({"check", "."}).out.starts_with("try.py  WA "));
}

TEST_CASE("leetgo's damaged tests do not stop the examples, and the run is no clean pass") {
    const Kit kit;
    kit.write("mirror.txt", mirror_page);
    kit.write("testcases.txt", "input:\n[1,2\noutput:\n[1,null,2]\n");
    const Finished done = kit.tckit({"check", kit.write("mirror.py", right_mirror)});
    CHECK(done.status == 2);
    CHECK(verdicts_on_screen(done.out) == "AC AC");
    CHECK(contains(done.err, "testcases.txt:2:"));
}

TEST_CASE("the plugins' default files are told that statements are missing, and how to get them") {
    const Kit kit;
    kit.write("7.mirror.py", "# @lc code=start\n" + right_mirror +
                                 "# @lc code=end\n# @lcpr case=start\n# [1,2]\\n\n# @lcpr case=end\n");
    kit.write("8.mirror.py", "# @leet start\n" + right_mirror + "# @leet end\n");
    const Finished done = kit.tckit({"check", "."});
    CHECK(done.status == 2);
    CHECK(contains(done.out, "2 solutions with no statement"));
    const Finished with_tests = kit.tckit({"check", "7.mirror.py"});
    CHECK(verdicts_on_screen(with_tests.out) == "RAN");
    for (const std::string& said : {done.out, with_tests.err, kit.tckit({"check", "8.mirror.py"}).err})
        CHECK(contains(said, "--statements DIR or --solutions DIR"));
}

TEST_CASE(
    "all of JetBrains' marked regions count, at their own lines, and only the first of another tool's") {
    const Kit kit;
    const auto region = [](const std::string& code) {
        return "# leetcode submit region begin(Prohibit)\n" + code +
               "# leetcode submit region end(Prohibit)\n";
    };
    const std::string helper = "def flip(root):\n    return root.nothing\n";
    const std::string solution = mirror_as("return flip(root)");
    kit.write("README.md", mirror_page);
    kit.write("a.py", region(solution) + "not python\n" + region(helper));
    CHECK(kit.tckit({"pack", "a.py", "--force"}).out == solution + helper);
    CHECK(contains(kit.tckit({"check", "a.py"}).out, "a.py:9: example 1: RE"));
    kit.write("a.py", "# @lc code=start\n" + solution + "# @lc code=end\n# @lc code=start\n" + helper +
                          "# @lc code=end\n");
    CHECK(kit.tckit({"pack", "a.py", "--force"}).out == solution);
}

TEST_CASE("a summary names the problem, and a hint names a file in the solution's language") {
    const Kit kit;
    for (const char* folder : {"7-mirror/", "b/python3/"}) {
        kit.write(folder + std::string("README.md"), "7. Mirror Tree\n\n" + mirror_page);
        kit.write(folder + std::string("Solution2.py"), mirror_as("return root"));
    }
    CHECK(contains(kit.tckit({"check", "."}).out, "2 WA; see 7-mirror, Mirror Tree\n"));
    kit.write("7-mirror/7-mirror.cases/open.txt", "[1]");
    CHECK(
        contains(kit.tckit({"check", "7-mirror/Solution2.py", "--compare"}).err, "reference.py is missing"));
}

TEST_CASE("a folder with only the starter code can be watched") {
    const Kit kit;
    kit.write("mirror.txt", mirror_page);
    kit.write("mirror.py", mirror_as(""));
    Running watch(kit.invocation({"check", ".", "--watch"}));
    REQUIRE(eventually([&] { return contains(watch.out_so_far(), "1 not started"); }));
    kit.write("mirror.py", right_mirror);
    CHECK(eventually([&] { return contains(watch.out_so_far(), "1 problem: 1 AC"); }));
    watch.send(SIGINT);
    watch.wait();
}

TEST_CASE("a folder's line says when a case fails only after the others") {
    const Kit kit;
    kit.write("mirror.txt", mirror_page);
    kit.write("mirror.py",
              "seen = []\n" + mirror_as("seen.append(root)\n        return seen[0] and TreeNode(5, "
                                        "TreeNode(8), TreeNode(3, TreeNode(4)))"));
    CHECK(contains(kit.tckit({"check", "."}).out, "example 2: only after the earlier cases"));
}

TEST_CASE("a known LeetCode problem takes the new cases of a pasted page, and a stub in another language") {
    const Kit kit;
    kit.write("cases/mirror/statement.txt", mirror_page);
    kit.write("solution/mirror.py", right_mirror);
    CHECK(contains(kit.tckit({"add", "mirror"}, mirror_page).out, "nothing is added"));
    CHECK(contains(kit.tckit({"add", "mirror"}, "Example 3:\n\nInput: root = [1]\nOutput: [1]\n").out,
                   "case-1.txt with 1 case"));
    CHECK(contains(kit.tckit({"new", "mirror", "--lang", "java"}).out, "wrote solution/mirror.java"));
}

}  // namespace tckit::testing

#include <doctest/doctest.h>

#include "languages/testing.h"
#include "testing/kit.h"

namespace tckit::testing {
namespace {

const Statement negate = {"Negate", "int of(int n)", {"1\nReturns: -1"}};
const std::string negation = "struct Negate { int of(int n) { return -n; } };\r\n";

}  // namespace

TEST_CASE("pack prints the one file, with headers inlined and cut blocks gone") {
    const Kit kit;
    kit.add_problem(negate, negation);
    CHECK(kit.tckit({"pack", "Negate"}).out == negation);

    kit.write("solution/lib/negate.h", "#pragma once\n" + negation);
    kit.add_problem(negate,
                    "#include \"lib/negate.h\"\n// CUT begin\nint main() {}\n// CUT end\n#ifdef LOCAL\nint "
                    "main() {}\n#endif\n");
    const Finished done = kit.tckit({"pack", "Negate"});
    CHECK(done.status == 0);
    CHECK(done.out == negation + "#ifdef LOCAL\nint main() {}\n#endif\n");
}

TEST_CASE("pack prints nothing that would fail, unless forced") {
    Kit kit;
    std::string solution;
    std::string reason;
    SUBCASE("a main") {
        solution = negation + "int main() {}\n";
        reason = "it has a `main`";
    }
    SUBCASE("a wrong answer") {
        solution = "struct Negate { int of(int n) { return n; } };";
        reason = "it fails a case";
    }
    SUBCASE("a flag that only this machine has") {
        kit.environment.emplace_back("TCKIT_CXXFLAGS=-DSIGN=-");
        solution = "struct Negate { int of(int n) { return SIGN n; } };";
        reason = "it does not compile alone";
    }
    SUBCASE("a file that only this machine has") {
        solution = "#include <" + kit.write("negate.h", negation) + ">\n";
        reason = "which would not be submitted";
    }
    kit.add_problem(negate, solution);
    const Finished done = kit.tckit({"pack", "Negate"});
    CHECK(done.status == 1);
    CHECK(done.out.empty());
    CHECK(contains(done.err, reason));
    CHECK(kit.tckit({"pack", "Negate", "--force"}).out == solution);
}

TEST_CASE("pack prints the marked part of a LeetCode file, if it also passes under the sanitizer") {
    const Kit kit;
    const auto packed = [&](const std::string& part) {
        kit.write(
            "1.last.cpp",
            "// Example 1:\n// Input: nums = [4,7]\n// Output: 7\n#include \"LC_IO.h\"\n// @lc code=start\n" +
                part + "// @lc code=end\nint main() {}\n");
        return kit.tckit({"pack", "1.last.cpp"});
    };
    const std::string start = "class Solution {\r\npublic:\r\n    int last(vector<int>& nums) {\r\n";
    const std::string right = start + "        return nums.back();\r\n    }\r\n};\r\n";
    CHECK(packed(right).out == right);

    const Finished done =
        packed(start + "        volatile int past = nums.data()[2]; return nums.back() + 0 * past; } };\n");
    CHECK(done.status == 1);
    CHECK(done.out.empty());
    CHECK(contains(done.err, "1.last.cpp:9"));
    CHECK(contains(done.err, "fails under the sanitizer"));
}

TEST_CASE("what LeetCode rejects is not packed") {
    const Kit kit;
    const auto refusal = [&](const std::string& file, const std::string& code) {
        kit.write("first.txt",
                  "Example 1:\nInput: head = [4,7]\nOutput: 4\nConstraints:\n0 <= Node.val <= 9\n");
        kit.write(file, code);
        const Finished done = kit.tckit({"pack", file});
        CHECK(done.status == 1);
        CHECK(done.out.empty());
        return done.err;
    };
    const std::string start = "class Solution {\npublic:\n    int first(ListNode* head) {\n";
    const std::string errors = refusal("first.cpp", "struct TreeNode {};\n" + start + "    }\n};\n");
    CHECK(contains(errors, "LeetCode defines that itself"));
    CHECK(contains(errors, "first.cpp:5:5: error: "));
    CHECK(contains(
        refusal("first.cpp", start + "assert(head); volatile int big = head->val * 1e10; return 4; } };"),
        "outside the range of representable values"));

    if (!has_tool("python3", "LeetCode's limit on digits")) return;
    CHECK(contains(refusal("first.py",
                           "class Solution:\n    def first(self, head: ListNode) -> int:\n"
                           "        return int(str(head.val * 10 ** 4300)[0])\n"),
                   "ValueError"));

    if (!has_tool("javac", "LeetCode's imports")) return;
    const std::string java = "class Solution { public int first(ListNode head) { return head.val; } ";
    CHECK(contains(refusal("first.java", java + "DecimalFormat a; NumberFormat b; }"), "class NumberFormat"));
    CHECK(
        contains(refusal("first.java",
                         java + "}\nclass ListNode { int val; ListNode next; ListNode(int x) { val = x; } }"),
                 "the site defines ListNode itself"));
}

}  // namespace tckit::testing

#include <doctest/doctest.h>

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

}  // namespace tckit::testing

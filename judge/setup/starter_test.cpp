#include <doctest/doctest.h>

#include "base/strings.h"
#include "library/testing.h"

namespace tckit::testing {

TEST_CASE("new starts a problem of the library from its heads, and shows nothing of its solution") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=doocs");
    const std::string folder = Shelved{"7", "Best: Pick?", "best-pick", "[3]"}.write_doocs(kit);
    kit.write(folder + "Solution.py",
              "# Definition for a tower.\n# class Tower: ...\n\n# The secret.\nclass Secret:\n    def "
              "add(self, nums): pass\n\n"
              "class Solution(Secret):\n    def secret(self, nums: List[int]) -> List[int]:\n        return "
              "nums\n\n"
              "    @cache\n    def pick(\n        self, nums: List[int], secret: int = 0\n    ) -> "
              "List[int]:\n        \"\"\"\n        A secret.\n        :rtype: List[int]\n        \"\"\"\n    "
              "    return [max(nums)]\n");
    kit.write(
        folder + "Solution.cpp",
        "/**\n * Definition for a tower.\n */\n/* secret */\nclass Solution {\n    int secret;\npublic:\n"
        "    vector<int> pick(vector<int>& nums, int secret) { return {secret}; }\n"
        "    vector<int> pick(vector<int>& nums) { return pick(nums, 3); }\n};\n");
    kit.write(folder + "Solution.java",
              "public class Solution extends VersionControl {\n    private int[] secret = {1};\n"
              "    public List<Integer> pick(int[] nums) { return List.of(3); }\n}\n");
    for (const auto& [word, language] : {std::pair{"7", "python"}, {"0007", "cpp"}, {"best-pick", "java"}})
        CHECK(kit.tckit({"new", word, "--lang", language}).status == 0);
    CHECK(kit.read("solution/best-pick.py") ==
          "# Definition for a tower.\n# class Tower: ...\nclass Solution:\n    def pick(self, nums: "
          "List[int]) -> List[int]:\n        \"\"\"\n        :rtype: List[int]\n        \"\"\"\n        "
          "pass\n");
    CHECK(kit.read("solution/best-pick.cpp") ==
          "/**\n * Definition for a tower.\n */\nclass Solution {\npublic:\n    vector<int> "
          "pick(vector<int>& nums) {\n        return {};\n    }\n};\n");
    CHECK(kit.read("solution/best-pick.java") ==
          "class Solution extends VersionControl {\n    public List<Integer> pick(int[] nums) {\n        "
          "return null;\n    }\n}\n");
    CHECK(contains(kit.read("cases/best-pick/statement.txt"), "nums[i] <= 10^5"));
    CHECK(!contains(kit.read("cases/best-pick/statement.txt"), "secret"));

    kit.write("solution/best-pick.py", python_solution("pick", "nums", "List[int]"));
    CHECK(contains(kit.tckit({"new", "7", "--lang", "python"}).out, "kept  solution/best-pick.py"));
    CHECK(contains(kit.read("solution/best-pick.py"), "return nums"));
    CHECK(contains(kit.tckit({"parse", "7"}).out, "cases/best-pick/statement.txt"));
}

TEST_CASE("a starter from Python's heads has an int unless the page needs a long") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=doocs");
    for (const auto& [page, head] : {std::pair{Shelved{"1", "Low", "low", "3", "9"}, "int pick(int[] nums)"},
                                     {{"2", "Wide", "wide", "3", "10"}, "long pick(long[] nums)"},
                                     {{"3", "High", "high", "3000000000"}, "long pick(int[] nums)"}}) {
        kit.write(page.write_doocs(kit) + "Solution.py", python_solution("pick", "3"));
        CHECK(kit.tckit({"new", page.number, "--lang", "java"}).status == 0);
        const std::string starter = kit.read("solution/" + page.slug + ".java");
        CHECK_MESSAGE((contains(starter, head) && contains(starter, "types are a guess")), starter);
    }
}

TEST_CASE("new says what the library lacks") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=doocs:neenza");
    kit.write(Shelved{"8", "Tables", "tables", "3"}.write_doocs(kit) + "Solution.sql", "SELECT 1;");
    Shelved{"9", "Sum", "sum", "6"}.write_neenza(
        kit, "java", "class Solution {\n    public long sum(int[] nums) {\n        \n    }\n}");
    CHECK(contains(kit.tckit({"new", "8"}).err, "has no starter and no solution in C++, Python or Java"));
    CHECK(contains(kit.tckit({"check", "9"}).err, "sum is not started here"));
    CHECK(contains(kit.tckit({"new", "77"}).err, "the library has no problem 77"));
    CHECK(contains(kit.tckit({"new", "summ"}).err, "did you mean `sum`?"));
    CHECK(contains(kit.tckit({"new", "9"}).err, "the library has no heads in C++"));
    CHECK(contains(kit.read("solution/sum.cpp"), "long long sum(vector<int> nums)"));
    kit.environment.pop_back();
    CHECK(contains(kit.tckit({"new", "9"}).err, "TCKIT_SOLUTIONS"));
}

}  // namespace tckit::testing

#include <doctest/doctest.h>

#include "base/paths.h"
#include "base/strings.h"
#include "languages/testing.h"
#include "library/testing.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Shelved highest = {"5", "Highest Tower", "highest-tower", "3"};

Finished verify_briefly(const Kit& kit, std::vector<std::string> words) {
    words.insert(words.begin(), {"verify", "--count", "20", "--seed", "1"});
    return kit.tckit(words);
}

}  // namespace

TEST_CASE("verify runs a collection's solution only with consent, and passes over one that will not serve") {
    if (!has_tool("python3", "verify")) return;
    Kit kit;
    const std::string folder = highest.write_doocs(kit);
    const std::string wrong = python_solution("pick", "max(nums + [0])");
    kit.write(folder + "Solution.py", wrong);
    kit.write(folder + "Solution2.py", python_solution("pick", "min(nums)"));
    kit.write(folder + "Solution3.py", "open(" + json_string(kit.path("ran")) + ", 'w').close()\n" +
                                           python_solution("pick", "max(nums)"));
    kit.write("highest-tower.py", wrong);
    const std::vector<std::string> files = list_below(kit.path("doocs")).files;

    const Finished alone = verify_briefly(kit, {"highest-tower.py", "--statements", "doocs"});
    CHECK(alone.status == 0);
    CHECK(alone.out.ends_with(
        "AC, on 1 case and 20 inputs; wrong answers were not looked for, as there is no reference\n"));
    CHECK(!path_exists(kit.path("ran")));

    kit.environment.emplace_back("TCKIT_SOLUTIONS=doocs");
    const Finished found = verify_briefly(kit, {"highest-tower.py", "--json"});
    CHECK(found.status == 1);
    CHECK(contains(found.err, "Solution2.py is passed over as the reference: it is wrong on example 1"));
    CHECK(contains(found.err, "To paste into LeetCode's test box:\n[-1]\n"));
    CHECK(found.err.ends_with(", against " + folder + "Solution3.py\n"));
    CHECK(verdicts_in_json(found.out.substr(0, found.out.find("\"hunt\": {"))) == "AC WA");
    CHECK(contains(found.out, "\"saved\": \"highest-tower.cases/stress-1.txt\""));
    CHECK(contains(verify_briefly(kit, {"highest-tower.py", "--json"}).out, "\"hunt\": null"));

    CHECK(verify_briefly(kit, {folder + "Solution.py"}).status == 1);
    CHECK(list_below(kit.path("doocs")).files == files);
    CHECK(list_below(kit.path("doocs")).problem_folders.empty());
}

TEST_CASE("verify gives a folder a line a solution, for both sites, and saves nothing") {
    if (!has_tool("python3", "verify")) return;
    const Kit kit;
    kit.write(highest.write_doocs(kit) + "Solution.py", python_solution("pick", "max(nums)"));
    kit.write("doocs/half.txt",
              Statement{"Half", "int of(int n)", {"4\nReturns: 2"}, {"n will be between 0 and 9, inclusive."}}
                  .text());
    kit.write("doocs/250.py", "class Half:\n    def of(self, n):\n        return n // 2\n");
    kit.write("mine/Half.py", "class Half:\n    def of(self, n):\n        return (n + 1) // 2\n");
    kit.write("mine/a.py", python_solution("pick", "sorted(nums)[-1]"));
    kit.write("mine/b.py", python_solution("pick", "nums[1]"));
    kit.write("mine/c.py", "class Solution:\n    def pick(self, nums: List[int]) -> int:\n        pass\n");
    const Finished done = verify_briefly(kit, {"mine", "--solutions", "doocs"});
    const std::vector<std::string_view> lines = lines_of(done.out);
    REQUIRE_MESSAGE(lines.size() == 7, done.out, done.err);
    CHECK(done.status == 1);
    CHECK(lines[0] == "mine/Half.py  WA   found by the hunt, against doocs/250.py");
    CHECK(lines[1].starts_with("mine/a.py     AC   on 1 case and 20 inputs compared with doocs/"));
    CHECK(lines[2].starts_with("mine/b.py     WA   0 of 1 passed"));
    CHECK(lines[5].starts_with("1 not started"));
    CHECK(lines[6].ends_with(" verify mine/Half.py --seed 1 --count 20 --solutions doocs"));
    CHECK(visible_names(kit.path("mine")).size() == 4);
}

TEST_CASE("an answer that does not fit the solution's int is an overflow, unless a fit is promised") {
    if (!has_tool("python3", "the reference")) return;
    const Kit kit;
    const std::string page =
        "Return the square of n.\n\nExample 1:\nInput: n = 2\nOutput: 4\n\nConstraints:\n1 <= n <= 10^5\n";
    kit.write("square.cpp", "struct Solution { int square(int n) { return int(1LL * n * n); } };\n");
    kit.write("square.cases/reference.py",
              "class Solution:\n    def square(self, n):\n        return n * n\n");
    const std::vector<std::string> words = {"stress", "square.cpp", "--count", "40", "--seed", "1"};
    kit.write("square.txt", page + "The answer fits in a 32-bit integer.\n");
    const Finished promised = kit.tckit(words);
    CHECK(promised.status == 0);
    CHECK(contains(promised.out, "with a larger answer than the statement promises"));
    kit.write("square.txt", page);
    const Finished found = kit.tckit(words);
    CHECK(found.status == 1);
    CHECK(contains(found.out, "expected  2147488281"));
    CHECK(contains(found.out, "the answer does not fit the return type"));
}

}  // namespace tckit::testing

#include <doctest/doctest.h>

#include <filesystem>

#include "base/strings.h"
#include "library/testing.h"
#include "workspace/workspace.h"

namespace tckit::testing {
namespace {

const Shelved tallest = {"3", "Tallest (x, y)'s Tower", "tallest-x-ys-tower", "3"};
const Shelved lowest = {"14", "2 Low Towers", "2-low-towers", "1"};
const Shelved level = {"15", "Level Towers", "level-towers", "false"};
const Shelved other_search = {"16", "Binary Search", "binary-search", "6"};

// The first three have one method's name, and the first two its types too.
void write_towers(Kit& kit) {
    kit.write(tallest.write_doocs(kit) + "Solution.py", python_solution("pick", "max(nums)"));
    kit.write(lowest.write_doocs(kit) + "Solution.java",
              "class Solution { public int pick(int[] nums) { return 1; } }");
    kit.write(level.write_doocs(kit) + "Solution.py", python_solution("pick", "len(set(nums)) == 1", "bool"));
    kit.write(other_search.write_doocs(kit) + "Solution.py", python_solution("pick", "sum(nums)"));
    kit.environment.emplace_back("TCKIT_STATEMENTS=doocs");
}

// What `parse` says of a file with this code.
std::string parsed_as(const Kit& kit, const std::string& file, const std::string& code) {
    kit.write(file, code);
    const Finished done = kit.tckit({"parse", file});
    return done.out + done.err;
}

}  // namespace

TEST_CASE(
    "a solution finds its page by id, by name, by folder or by a signature of its own, and never by a "
    "guess") {
    Kit kit;
    write_towers(kit);
    const std::string code = python_solution("pick", "0");
    const auto header = [](const std::string& id) {
        return "# @lc app=leetcode id=" + id + " lang=python3\n";
    };
    for (const char* file :
         {"3.tallest-x-ys-tower.py", "0014-tallest-x-ys-tower.py", "[3]Tallest (x, y)'s Tower.py",
          "TallestXYsTower.py", "P3TallestXYsTower.py", "3.tallest-x-ys-tower-python3.py",
          "tallest_x_ys_tower_v2.py", "0014-tallest-x-ys-tower/solution.py", "tallest-x-ys-tower/try2.py"})
        CHECK_MESSAGE(contains(parsed_as(kit, file, code), "0003.Tallest (x, y)'s Tower/README_EN.md"), file);
    for (const char* file : {"2-low-towers.py", "3-2-low-towers.py", "tallest-x-ys-tower/2-low-towers.py"})
        CHECK_MESSAGE(contains(parsed_as(kit, file, code), "0014.2 Low Towers/README_EN.md"), file);
    CHECK(contains(parsed_as(kit, "a.py", header("14") + code), "0014.2 Low Towers/"));
    CHECK(contains(parsed_as(kit, "b.py", python_solution("pick", "True", "bool")), "0015.Level Towers/"));

    const std::string rivals = "could be tallest-x-ys-tower (3) or 2-low-towers (14)";
    for (const char* file :
         {"c.py", "14.py", "0003/solution.py", "binary-search/d.py", "tallest-x-ys-tower/14.py"})
        CHECK_MESSAGE(contains(parsed_as(kit, file, code), rivals), file);
    CHECK(contains(parsed_as(kit, "tallest-x-ys-tower.py", header("14") + code), rivals));
    CHECK(kit.tckit({"check", "c.py"}).status == 2);
    CHECK(contains(parsed_as(kit, "e.py", python_solution("unknown", "0")), "no statement"));
}

TEST_CASE("a signature finds no page for a file that names another problem") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=doocs");
    const std::string code = python_solution("pick", "0");
    kit.write(Shelved{"21", "Tall Tower II", "tall-tower-ii", "3"}.write_doocs(kit) + "Solution.py", code);
    for (const char* file : {"309.tall-tower-with-stairs.py", "tall-tower.py", "TallTowerIII.py",
                             "tower-iv.py", "0714-stairs/solution.py", "0714-stairs/mine.py", "lc9_stairs.py",
                             "tall-tower-ii/tall-tower-iii.py", "tall-tower-ii-2.py"})
        CHECK_MESSAGE(contains(parsed_as(kit, file, code), "no statement"), file);
    CHECK(
        contains(parsed_as(kit, "a.py", "# @lc app=leetcode id=123 lang=python3\n" + code), "no statement"));
    for (const char* file : {"mine.py", "21.tower.py", "tower-ii.py", "01-arrays/tower.py", "2-brute.py",
                             "lc9.py", "0714-stairs/tall-tower-ii.py", "0028-tall-tower-ii/mine.py"})
        CHECK_MESSAGE(contains(parsed_as(kit, file, code), "0021.Tall Tower II/"), file);
}

TEST_CASE("the library's heads settle which method is the site's") {
    Kit kit;
    write_towers(kit);
    const std::string helper = "    def brute(self, nums: List[int]) -> int:\n        return max(nums)\n";
    kit.write("tallest-x-ys-tower.py",
              "class Solution:\n" + helper + python_solution("pick", "nums[1]").substr(16));
    CHECK(verdicts_on_screen(kit.tckit({"check", "tallest-x-ys-tower.py"}).out) == "WA");
    CHECK(verdicts_on_screen(kit.tckit({"check", "tallest-x-ys-tower.py:Solution.brute"}).out) == "AC");
    CHECK(contains(parsed_as(kit, "3.tallest-x-ys-tower.py", "class Solution:\n" + helper),
                   "declares no Solution.pick"));
}

TEST_CASE(
    "a collection is read anew where it has changed, is never written to, and says where it is damaged") {
    Kit kit;
    kit.environment.emplace_back("TCKIT_STATEMENTS=neenza");
    const std::string starter = "class Solution:\n    def pick(self, nums: List[int]) -> int:\n        ";
    const std::string code = python_solution("pick", "0");
    kit.write("neenza/notes.json", "[1]");
    CHECK(contains(parsed_as(kit, "mine.py", code), "neenza: no statement and no solution is there"));
    const std::string page = tallest.write_neenza(kit, "python3", starter);
    CHECK(contains(parsed_as(kit, "mine.py", code), page));
    CHECK(contains(kit.tckit({"gen", "mine.py", "--max", "--count", "20", "--seed", "1"}).out, "100000"));
    const std::string rival = lowest.write_neenza(kit, "python3", starter);
    CHECK(contains(parsed_as(kit, "mine.py", code), "could be"));
    std::filesystem::remove(kit.path(rival));
    CHECK(contains(parsed_as(kit, "mine.py", code), page));

    const std::string whole = kit.read(page);
    kit.write(page, whole.substr(0, whole.find("\"examples\"") + 3));
    CHECK(contains(parsed_as(kit, "tallest-x-ys-tower.py", code), page + ":4: this quote is never closed"));
    for (const char* word : {"tallest-x-ys-tower", "3"})
        CHECK(contains(kit.tckit({"new", word}).err, page + ":4: "));
    CHECK(list_below(kit.path("neenza")).files.size() == 2);
    kit.environment.emplace_back("TCKIT_SOLUTIONS=gone");
    CHECK(contains(kit.tckit({"check", "mine.py"}).err, "TCKIT_SOLUTIONS names gone, which is no folder"));
}

TEST_CASE("a user's own folders serve as a library, whose numbers are not trusted") {
    Kit kit;
    kit.write("hub/0090-tall-tower/README.md",
              "<h2><a href=\"https://leetcode.com/problems/tall-tower\">3. Tall "
              "Tower</a></h2><h3>Easy</h3><hr><p>Return it.</p>\n"
              "<p><strong>Example 1:</strong></p>\n<pre><strong>Input:</strong> nums = "
              "[3]\n<strong>Output:</strong> 3\n</pre>\n");
    kit.write("hub/0090-tall-tower/0090-tall-tower.py", python_solution("tallest", "max(nums)"));
    kit.write("hub/0090-tall-tower/other.py", python_solution("other", "0"));
    kit.environment.emplace_back("TCKIT_STATEMENTS=hub");
    CHECK(contains(parsed_as(kit, "a.py", python_solution("tallest", "0")), "hub/0090-tall-tower/README.md"));
    CHECK(contains(parsed_as(kit, "b.py", python_solution("other", "0")), "no statement"));
    CHECK(contains(kit.tckit({"new", "90"}).err, "the library has no problem 90"));
    CHECK(kit.tckit({"new", "3", "--lang", "python"}).status == 0);
    CHECK(contains(kit.read("solution/tall-tower.py"), "def tallest("));
}

}  // namespace tckit::testing

// The wait from edit to verdict, against compiling and running by hand.
#include <unistd.h>

#include "bench/bench.h"
#include "bench/ordinary.h"
#include "process/command.h"
#include "testing/kit.h"

namespace bench {
namespace {

using tckit::testing::Kit;

constexpr const char* all_in_one_header = "bits/stdc++.h";
constexpr const char* usual_headers =
    "algorithm bitset cctype cmath cstdio cstdlib cstring ctime deque functional iostream map numeric queue "
    "set sstream string vector";

// What a contestant would add to run one board from standard input.
constexpr std::string_view small_main = R"(
#include <cstdio>
int main() {
    std::vector<std::string> board;
    for (char row[9]; std::scanf("%8s", row) == 1;) board.push_back(row);
    std::printf("%d\n", KnightsTour().visitedPositions(board));
}
)";

constexpr std::string_view corner_board =
    "K.......\n........\n........\n........\n........\n........\n........\n........\n";

// KnightsTour, our own unless another is given, with these headers on top and a cache of its own.
class Desk : public Kit {
public:
    explicit Desk(const char* headers, std::string_view solution = "") {
        add_knights_tour();
        use_own_cache();
        write("board", corner_board);
        for (const std::string& header : tckit::split_words(headers))
            source_ += "#include <" + header + ">\n";
        source_ += solution.empty() ? read("solution/KnightsTour.cpp") : std::string(solution);
        edit();
    }

    void edit() {
        const std::string text = source_ + "int edit_" + std::to_string(++edits_) + ";\n";
        write("solution/KnightsTour.cpp", text);
        write("by-hand.cpp", text + std::string(small_main));
    }

    void check(std::size_t cases = 5) const {
        const std::string all = std::to_string(cases);
        require(tckit::contains(tckit({"check"}).out, all + " of " + all + " passed"), "every case passes");
    }

    void by_hand() const {
        shell("${CXX:-g++} -std=c++17 -O2 by-hand.cpp -o by-hand && test \"$(./by-hand <board)\" = 64");
    }

    void shell(const std::string& script) const {
        require(tckit::testing::run({{"sh", "-c", script}, path()}).status == 0, script);
    }

    // Naming the file puts our folder in the command line of the process that precompiles.
    void precompile(const char* file = "solution/KnightsTour.cpp") {
        environment.emplace_back("TCKIT_PRECOMPILE=1");
        tckit({"check", path(file)});
        require(tckit::testing::eventually([&] { return tckit::testing::processes_mentioning(path()) == 0; }),
                "precompiling ends");
    }

    void add_cases(std::size_t count) const {
        std::string one = "{";
        for (const std::string_view row : tckit::lines_of(corner_board))
            one.append("\"").append(row).append("\",");
        std::string text;
        for (std::size_t i = 0; i < count; ++i) text += one + "}\nReturns: 64\n";
        write("cases/KnightsTour/many.txt", text);
    }

private:
    std::string source_;
    int edits_ = 0;
};

void time_edits(const std::string& work, const char* headers, std::string_view solution,
                const std::string& target) {
    Desk desk(headers, solution);
    desk.precompile();
    const std::vector<double> ms =
        medians_ms(9, {[&] { desk.edit(); }, [&] { desk.check(); }, [&] { desk.by_hand(); }});
    report(work, ms[1], "g++ by hand", ms[2], target);
}

void time_watch() {
    Desk desk(all_in_one_header, ordinary_solution);
    desk.precompile();
    const tckit::testing::Running watch(desk.invocation({"check", "--watch"}));
    std::size_t seen = 0;
    const auto await_verdict = [&] {
        std::string out;
        for (int waits = 0; waits < 60000 && (out.size() <= seen || !out.ends_with(" passed\n")); ++waits) {
            usleep(1000);
            out = watch.out_so_far();
        }
        require(out.size() > seen && out.ends_with("5 of 5 passed\n"), "every case passes");
        seen = out.size();
    };
    await_verdict();
    const std::vector<double> ms =
        medians_ms(9, {[&] { desk.edit(), await_verdict(); }, [&] { desk.by_hand(); }});
    report("save to verdict, --watch, ordinary", ms[0], "g++ by hand", ms[1], "6x faster");
}

// Precompiling starts after the verdict. It is off here only so that it cannot slow the baseline.
void time_first_run() {
    const Desk desk(all_in_one_header);
    const std::vector<double> ms =
        medians_ms(7, {[&] { desk.shell("rm -rf .cache"); }, [&] { desk.check(); }, [&] { desk.by_hand(); }});
    report("first run, empty cache", ms[1], "g++ by hand", ms[2], "at most 1.3x slower");
}

void time_cases() {
    const Desk few(all_in_one_header);
    few.check();
    few.by_hand();
    const auto shell_loop = [&](int count) {
        few.shell("i=0; while [ $i -lt " + std::to_string(count) +
                  " ]; do ./by-hand <board >/dev/null; i=$((i + 1)); done");
    };
    std::vector<double> ms = medians_ms(31, {[&] { few.check(); }, [&] { shell_loop(5); }});
    report("nothing changed, 5 examples", ms[0], "a shell loop", ms[1], "about 20 ms");

    const Desk many(all_in_one_header);
    few.add_cases(1995);
    many.add_cases(19995);
    many.check(20000);
    ms = medians_ms(5, {[&] { few.check(2000); }, [&] { shell_loop(2000); }, [&] { many.check(20000); }});
    report("2,000 cases, already built", ms[0], "a shell loop", ms[1], "4x faster");
    report("20,000 cases", ms[2], "10 runs of 2,000", 10 * ms[0], "linear");
}

void time_stress() {
    const Desk desk("");
    desk.by_hand();
    const auto stress = [&] {
        require(tckit::contains(desk.tckit({"stress", "KnightsTour", "--count", "2000", "--seed", "1"}).out,
                                "2000 inputs, all compared"),
                "every input is compared");
    };
    const auto two_programs_an_input = [&] {
        desk.shell("i=0; while [ $i -lt 4000 ]; do ./by-hand <board >/dev/null; i=$((i + 1)); done");
    };
    stress();
    const std::vector<double> ms = medians_ms(3, {stress, two_programs_an_input});
    report("stress, 2,000 compared inputs", ms[0], "a shell loop, 2 runs each", ms[1],
           "1,000 inputs a second");
}

constexpr std::string_view longest_run_statement =
    R"(Return the length of the longest run of consecutive values.

Example 1:
Input: nums = [7,3,5,4]
Output: 3

Constraints:
1 <= nums.length <= 10^5
)";

constexpr std::string_view longest_run = R"(class Solution {
public:
    int longestRun(vector<int>& nums) {
        sort(nums.begin(), nums.end());
        unordered_map<int, int> ending;
        int best = 0;
        for (int x : nums) best = max(best, ending[x] = ending[x - 1] + 1);
        return best;
    }
};
)";

void time_leetcode_edits() {
    Desk desk("");
    desk.write("run/README.md", longest_run_statement);
    int edits = 0;
    const auto edit = [&] {
        const std::string text = std::string(longest_run) + "int edit_" + std::to_string(++edits) + ";\n";
        desk.write("run/run.cpp", text);
        desk.write("by-hand.cpp",
                   "#include <bits/stdc++.h>\nusing namespace std;\n" + text +
                       "int main() { vector<int> a = {7, 3, 5, 4}; return Solution().longestRun(a) - 3; }\n");
    };
    const auto check = [&] {
        require(desk.tckit({"check", "run/run.cpp"}).status == 0, "the example passes");
    };
    const auto by_hand = [&] {
        desk.shell("${CXX:-g++} -std=c++2b -O2 by-hand.cpp -o by-hand && ./by-hand");
    };
    edit();
    desk.precompile("run/run.cpp");
    const std::vector<double> ms = medians_ms(9, {edit, check, by_hand});
    report("edit to verdict, LeetCode", ms[1], "g++ by hand", ms[2], "4.5x faster");
}

// The solution does nothing, so what a large case adds to a run is the kit's: reading, sending and the rerun.
void time_large_case() {
    const Kit kit;
    std::string numbers = "0";
    for (int i = 1; i < 100000; ++i) numbers += "," + std::to_string(i * 9973 - 500000000);
    for (const std::string name : {"small", "large"}) {
        kit.write(name + "/README.md", longest_run_statement);
        kit.write(name + "/run.cpp",
                  "class Solution { public: int longestRun(vector<int>& a) { return a[0] % 4; } };");
        kit.write(name + "/run.cases/one.txt",
                  "Input: nums = [" + (name == "large" ? numbers : "0") + "]\nOutput: 0\n");
    }
    const auto check = [&](const char* path) {
        require(tckit::contains(kit.tckit({"check", path}).out, "2 of 2 passed"), "both cases pass");
    };
    const Work large = [&] { check("large/run.cpp"); }, small = [&] { check("small/run.cpp"); };
    large(), small();
    const std::vector<double> ms = medians_ms(21, {large, small});
    report("a case of 100,000 numbers adds", ms[0] - ms[1], "a run with a small one", ms[1], "under 20 ms");
}

const Group edit_group("edit", [] {
    time_edits("edit to verdict, <bits/stdc++.h>", all_in_one_header, "", "4x faster");
    time_edits("edit to verdict, ordinary solution", all_in_one_header, ordinary_solution, "4.5x faster");
    time_watch();
    time_edits("edit to verdict, 18 headers", usual_headers, "", "1.8x faster");
    time_first_run();
});
const Group cases_group("cases", time_cases);
const Group leetcode_group("leetcode", [] {
    time_leetcode_edits();
    time_large_case();
});
const Group stress_group("stress", time_stress);

}  // namespace
}  // namespace bench

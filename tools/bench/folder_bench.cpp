// `tckit check .` on a practice repository, against compiling and running each file by hand.
#include "bench/bench.h"
#include "library/testing.h"
#include "process/parallel.h"
#include "workspace/selection.h"

namespace bench {
namespace {

const std::vector<std::string> shared_include_lists = {
    "#include <bits/stdc++.h>\n",
    "#include <algorithm>\n#include <cmath>\n#include <cstdio>\n#include <iostream>\n#include <map>\n"
    "#include <queue>\n#include <set>\n#include <sstream>\n#include <string>\n#include <vector>\n",
    "#include <algorithm>\n#include <string>\n#include <vector>\n"};

// As TZTester leaves it, so that it also runs by hand. @ stands for its number.
constexpr std::string_view practice_solution = R"(using namespace std;

class Practice@ {
public:
    int weigh(vector<int> values, string name) {
        int sum = @;
        for (int value : values) sum += max(value, int(name.size()));
        return sum - @;
    }

// BEGIN CUT HERE
    int failed = 0;
    void verify_case(int, int expected, int received) { failed += expected != received; }
    void test_case_0() { int Arr0[] = {1, 5}; vector <int> Arg0(Arr0, Arr0 + (sizeof(Arr0) / sizeof(Arr0[0]))); string Arg1 = "ab"; int Arg2 = 7; verify_case(0, Arg2, weigh(Arg0, Arg1)); }
    void test_case_1() { vector <int> Arg0; string Arg1 = "a"; int Arg2 = 0; verify_case(1, Arg2, weigh(Arg0, Arg1)); }
    void test_case_2() { vector <int> Arg0 = {9}; string Arg1 = ""; int Arg2 = 9; verify_case(2, Arg2, weigh(Arg0, Arg1)); }
// END CUT HERE
};

// BEGIN CUT HERE
int main() { Practice@ test; test.test_case_0(); test.test_case_1(); test.test_case_2(); return test.failed; }
// END CUT HERE
)";

// Some solutions, with a cache of their own that starts empty.
class Repository : public tckit::testing::Kit {
public:
    Repository(std::size_t solutions, std::size_t other_files) : solutions_(solutions) {
        use_own_cache();
        environment.emplace_back("TCKIT_PRECOMPILE=1");
        for (std::size_t i = 0; i < solutions; ++i) {
            std::string text = shared_include_lists[i % shared_include_lists.size()];
            for (const char c : practice_solution) text += c == '@' ? std::to_string(i) : std::string(1, c);
            write("srm" + std::to_string(i / 3) + "/try" + std::to_string(i) + ".cpp", text);
        }
        for (std::size_t i = 0; i < other_files; ++i)
            write("other/" + std::to_string(i) + (i % 2 == 0 ? ".cpp" : ".txt"), "int main() {}\n");
    }

    double check_ms() const {
        const std::string total =
            std::to_string(solutions_) + " problems: " + std::to_string(solutions_) + " AC\n";
        return medians_ms(
            1, {[&] {
                require(tckit::contains(tckit({"check", "."}).out, total), "every solution passes");
            }})[0];
    }

    double by_hand_ms() const {
        const std::string script = "ls srm*/*.cpp | xargs -n 1 -P " + std::to_string(tckit::core_count()) +
                                   " sh -c '${CXX:-g++} -std=c++17 -O2 $0 -o $0.out && $0.out'";
        return medians_ms(
            1, {[&] {
                require(tckit::testing::run({{"sh", "-c", script}, path()}).status == 0, script);
            }})[0];
    }

    void find() const {
        require(tckit::selection_named({path()}).problems.size() == solutions_, "every solution is found");
    }

private:
    std::size_t solutions_;
};

void time_folder() {
    const Repository small(200, 0);
    const double first = small.check_ms();
    const double second = small.check_ms();
    report("200 solutions, from an empty cache", first, "by hand, on every core", small.by_hand_ms(),
           "2x faster");
    report("200 solutions, again", second, "the first run", first, "20x faster");

    const Repository few(200, 1800);
    const Repository many(2000, 18000);
    const std::vector<double> finding = medians_ms(3, {[&] { many.find(); }, [&] { few.find(); }});
    report("finding solutions in 20,000 files", finding[0], "in 2,000 files", finding[1], "about 10x slower");

    const Repository large(2000, 0);
    const double first_of_large = large.check_ms();
    report("2,000 solutions, again", large.check_ms(), "the first run", first_of_large, "20x faster");
}

void time_library() {
    const tckit::testing::Kit kit;
    const auto page = [](int number) {
        return tckit::testing::Statement{
            "Shelved" + std::to_string(number), "int of(int n)", {"3\nReturns: 3"}}
            .text();
    };
    for (int number = 0; number < 5000; ++number) kit.write("pages/" + std::to_string(number), page(number));
    for (const std::string folder : {"apart", "beside"})
        kit.write(folder + "/250.cpp", "struct Shelved7 { int of(int n) { return n; } };\n");
    kit.write("beside/Shelved7.txt", page(7));
    const auto check = [&](const std::vector<std::string>& words) {
        require(kit.tckit(words).status == 0, "the solution passes");
    };
    const std::vector<double> ms =
        medians_ms(21, {[&] {
                            check({"check", "apart/250.cpp", "--statements", "pages"});
                        },
                        [&] {
                            check({"check", "beside/250.cpp"});
                        }});
    report("a check, with a library of 5,000 pages", ms[0], "with its page beside it", ms[1],
           "at most 50 ms more");
}

// Each problem has a method of its own, so that the source is found in the slowest way: by its signature.
void time_collection() {
    const tckit::testing::Kit kit;
    std::string folder;
    std::string code;
    for (int number = 1; number <= 4000; ++number) {
        const std::string name = std::to_string(number);
        folder = tckit::testing::Shelved{name, "Pick " + name, "pick-" + name, "3"}.write_doocs(kit);
        code = tckit::testing::python_solution("pick" + name, "max(nums)");
        kit.write(folder + "Solution.py", code);
    }
    for (const std::string home : {"apart", "beside"}) kit.write(home + "/mine.py", code);
    kit.write("beside/mine.md", kit.read(folder + "README_EN.md"));
    const auto check = [&](const std::vector<std::string>& words) -> Work {
        return [&kit, words] { require(kit.tckit(words).status == 0, "the solution passes"); };
    };
    const Work apart = check({"check", "apart/mine.py", "--statements", "doocs"});
    const Work beside = check({"check", "beside/mine.py"});
    beside();
    const double first = medians_ms(1, {apart})[0];
    const std::vector<double> ms = medians_ms(21, {apart, beside});
    report("a first check, with 4,000 problems of LeetCode", first, "with its page beside it", ms[1],
           "under 2 s more");
    report("a later one", ms[0], "with its page beside it", ms[1], "at most 50 ms more");
}

const Group folder_group("folder", time_folder);
const Group library_group("library", time_library);
const Group collection_group("collection", time_collection);

}  // namespace
}  // namespace bench

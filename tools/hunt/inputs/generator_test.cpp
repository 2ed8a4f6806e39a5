#include "hunt/inputs/generator.h"

#include <algorithm>
#include <set>

#include "base/error.h"
#include "base/strings.h"
#include "hunt/grammar/testing.h"
#include "hunt/inputs/source.h"
#include "hunt/rules/edge_list.h"

using namespace tckit;
using namespace tckit::inputs;
using namespace tckit::testing;

namespace {

std::string complaint_about(const char* parameters, std::vector<std::string> sentences) {
    try {
        Generator(understood(constrained_problem(parameters, std::move(sentences))), 1).next(0.5);
    } catch (const Error& error) {
        return error.what();
    }
    return "none";
}

}  // namespace

TEST_CASE("generated inputs keep the constraints and differ, at every scale") {
    for (const Problem& problem : tangled_problems()) {
        const grammar::Constraints constraints = understood(problem);
        Generator generator(constraints, 7);
        std::set<std::string> seen;
        for (int step = 0; step < 110; ++step) {
            const Arguments args = step < 100 ? generator.fresh(step / 99.0).value() : generator.largest();
            INFO(one_line(args));
            CHECK(constraints.allow(args));
            seen.insert(one_line(args));
        }
        INFO(problem.constraints[0]);
        CHECK(seen.size() > 55);
    }
}

TEST_CASE("a seed gives the same inputs on every platform") {
    const grammar::Constraints constraints = understood(constrained_problem(
        "int[] A, String S, double p",
        {"A will contain between 2 and 4 elements.", "Each element of A will be between -100 and 100.",
         "S will contain between 1 and 6 lowercase letters.", "p will be between 0 and 1."}));
    Generator generator(constraints, 2024);
    CHECK(one_line(generator.next(0)) == R"({6, 6, 6}, "rr", 0.1688)");
    CHECK(one_line(generator.next(1)) == R"({-10, -66, -81, -77}, "i", 0.1514)");
    CHECK(one_line(generator.largest()) == R"({29, 97, -29, 67}, "eogoee", 1.0)");
    CHECK(one_line(Generator(constraints, 2025).next(0)) != R"({6, 6, 6}, "rr", 0.1688)");
}

TEST_CASE("scale 0 gives tiny sizes, and largest() the largest") {
    Generator generator(understood(array_problem()), 1);
    for (int step = 0; step < 20; ++step) {
        CHECK(generator.next(0)[0].size() <= 2);
        CHECK(generator.largest()[0].size() == 2000);
    }
}

TEST_CASE("a narrow gap between two wide ranges is kept at the largest size") {
    const Problem windows = leetcode_problem(
        "int[] A, int[] B",
        {"1 <= A.length == B.length <= 2000", "0 <= A[i], B[i] <= 10^9", "0 <= B[i] - A[i] <= 100"});
    CHECK(Generator(understood(windows), 1).largest()[0].size() == 2000);
}

TEST_CASE("Python's wider types get the inputs that the site's own do") {
    Problem grid = leetcode_problem(
        "String[][] board",
        {"1 <= board.length, board[i].length <= 4", "board consists of only lowercase English letters."});
    grid.examples = {{"", arguments_for(grid, R"([["a","b"]])"), {}, ""}};
    Generator generator(understood(grid), 1);
    for (int step = 0; step < 20; ++step) {
        const Arguments args = generator.next(1);
        for (const Value& row : args[0].values()) CHECK(joined(row.strings(), "").size() == row.size());
    }
    for (const std::string sentence :
         {"preorder and inorder are traversals of the same tree", "preorder does not contain leading zeros"})
        CHECK(grammar::Constraints(leetcode_problem("long[] preorder, long[] inorder", {sentence}))
                  .sentences()[0]
                  .understood);
}

TEST_CASE("largest() finds sizes that only several rules together limit") {
    const Problem edges = constrained_problem(
        "int n, int[] A, int[] B", {"n will be between 2 and 8.", "A will contain between 0 and 50 elements.",
                                    "B will have as many elements as A.", "For each i, 0 <= A[i] < B[i] < n.",
                                    "All pairs (A[i], B[i]) will be distinct."});
    const std::size_t size = Generator(understood(edges), 1).largest()[1].size();
    CHECK(size >= 20);  // of the 28 that there are

    const Problem rivals = constrained_problem("String S, String T",
                                               {"S and T will each contain between 1 and 90 characters.",
                                                "The length of S plus the length of T will be at most 100."});
    Generator generator(understood(rivals), 1);
    CHECK(generator.largest()[0].strings()[0].size() == 90);
    CHECK(generator.largest()[1].strings()[0].size() == 90);
}

TEST_CASE("largest() fills a numeral to its longest, with zeros only where they are allowed") {
    const auto longest_of = [](const char* sentence) {
        Generator generator(
            understood(constrained_problem("String S", {"S will contain at most 9 characters.", sentence})),
            1);
        std::size_t longest = 0;
        for (int step = 0; step < 50; ++step)
            longest = std::max(longest, generator.largest()[0].strings()[0].size());
        return longest;
    };
    CHECK(longest_of("S will represent an integer between 1 and 1000.") == 9);
    CHECK(longest_of("S will represent an integer between 1 and 1000, with no leading zeros.") == 4);
}

TEST_CASE("arrays come in the shapes that break programs") {
    Generator generator(understood(array_problem()), 3);
    std::set<std::string> shapes;
    for (int step = 0; step < 300; ++step) {
        const Value::Integers items = generator.next(0.6)[0].integers();
        if (items.size() < 10) continue;
        const auto [least, most] = std::minmax_element(items.begin(), items.end());
        if (*least == -1'000'000'000) shapes.insert("smallest");
        if (*most == 1'000'000'000) shapes.insert("largest");
        if (*least > 900'000'000) shapes.insert("all large");
        if (*least == *most) shapes.insert("all equal");
        if (*least < *most && *most < 0) shapes.insert("all negative");
        if (*least < *most && std::is_sorted(items.begin(), items.end())) shapes.insert("sorted");
    }
    CHECK(shapes ==
          std::set<std::string>{"smallest", "largest", "all large", "all equal", "all negative", "sorted"});
}

TEST_CASE("boards run from empty to full") {
    Generator generator(understood(chessboard_problem()), 3);
    std::set<std::ptrdiff_t> eighths;
    for (int step = 0; step < 300; ++step) {
        const std::string board = one_line(generator.next(1));
        eighths.insert(std::count(board.begin(), board.end(), '*') / 8);
    }
    CHECK(eighths.size() == 8);
}

TEST_CASE("what no sentence bounds stays modest") {
    const Problem problem = constrained_problem(
        "int n, long[] A, String S",
        {"Each element of A will be between 1 and 10^6.", "The elements of A will be distinct."});
    const Arguments args = Generator(understood(problem), 1).largest();
    CHECK(args[0].integers()[0] == 100);
    CHECK(args[1].size() == 10);
    CHECK(args[2].strings()[0].size() == 10);
}

TEST_CASE("vast sizes are capped") {
    const Problem problem = constrained_problem("int[] A", {"A will contain between 1 and 10^18 elements."});
    CHECK(Generator(understood(problem), 1).largest()[0].size() == 2'000'000);
}

TEST_CASE("rules that cannot be kept end in an error that quotes one") {
    CHECK(
        complaint_about("int n", {"n will be between 5 and 3."}) ==
        "found no input that keeps all the constraints; this one is in the way: n will be between 5 and 3.");
    CHECK(complaint_about("int n", {"n will be at least 10^12."}).ends_with("at least 10^12."));
    CHECK(complaint_about("int n", {"n will be a prime between 24 and 28."}).ends_with("24 and 28."));
    CHECK(complaint_about("int a, int b", {"a will be less than b, and b will be less than a."})
              .ends_with("than a."));
    CHECK(complaint_about("int[] A", {"A will contain 10^9 elements."}).ends_with("10^9 elements."));
    CHECK(complaint_about("int[] A", {"A will contain 5 elements.", "Each element of A will be 1 or 2.",
                                      "A will contain no duplicates."})
              .ends_with("no duplicates."));
    CHECK(complaint_about("String S", {"S will contain only digits.", "S will contain at least one 'x'."})
              .ends_with("one 'x'."));
}

TEST_CASE("a list that has too few values to be distinct loses items, and the input stays large") {
    const Problem problem = constrained_problem(
        "String[] moves", {"moves will contain between 1 and 50 elements.",
                           "Each element of moves will contain between 0 and 50 characters.",
                           "Each element of moves will be a space-separated list of integers.",
                           "Each integer in moves[i] will be between 1 and i + 1.",
                           "All integers in moves[i] will be distinct."});
    CHECK(Generator(understood(problem), 1).largest()[0].size() == 50);
}

TEST_CASE("a small domain is listed whole, and a large one is not") {
    const auto source = exhaustive_source(understood(constrained_problem(
        "int[] A, String S",
        {"A will contain between 1 and 3 elements, each between 1 and 3.", "A will be strictly increasing.",
         "S will contain between 0 and 2 characters.", "Each character of S will be 'x' or 'y'."})));
    std::multiset<std::string> listed;
    while (const std::optional<Arguments> args = source->next(0)) listed.insert(one_line(*args));
    CHECK(listed.size() == 7 * 7);
    CHECK(std::set(listed.begin(), listed.end()).size() == listed.size());
    CHECK(exhaustive_source(understood(array_problem())) == nullptr);
}

namespace {

grammar::Constraints tree_constraints(std::vector<std::string> sentences) {
    sentences.emplace_back("edges.length == n - 1");
    sentences.emplace_back("The input is generated such that edges represents a valid tree.");
    return understood(leetcode_problem("int n, int[][] edges", std::move(sentences)));
}

}  // namespace

TEST_CASE("long lists of edges are legal, whether or not they need mending") {
    const std::vector<std::string> pages[] = {
        {"n == 1200", "edges[i].length == 2", "0 <= edges[i][0], edges[i][1] < n",
         "edges[i][0] != edges[i][1]"},
        {"n == 1200", "edges[i].length == 2", "1 <= edges[i][j] <= n"},
        {"n == 1200", "edges[i].length == 3", "1 <= edges[i][0] < edges[i][1] <= n",
         "5 <= edges[i][2] <= 9"}};
    for (const std::vector<std::string>& page : pages) {
        const grammar::Constraints constraints = tree_constraints(page);
        Generator generator(constraints, 3);
        for (int step = 0; step < 6; ++step) CHECK(constraints.allow(generator.fresh(0.5).value()));
    }
}

TEST_CASE("the check of a list of edges agrees with the rules, also on spoilt trees") {
    const grammar::Constraints constraints =
        tree_constraints({"n == 5", "edges[i].length == 2", "0 <= edges[i][0], edges[i][1] < n"});
    Generator generator(constraints, 5);
    Random random(5);
    std::set<bool> outcomes;
    for (int step = 0; step < 300; ++step) {
        Arguments args = generator.next(1);
        Integers& edge = args[1].values()[random.below(4)].integers();
        edge[step % 2 == 0 ? 0 : 1] = static_cast<std::int64_t>(random.within({-1, 5}));
        Reach reach(constraints.book().formats);
        reach.widen(args);
        const bool is_tree = any_item(constraints.book().rules,
                                      [&](const Rule& rule) { return has_tree(rule.claim, args, reach); });
        CHECK(is_tree == constraints.allow(args));
        outcomes.insert(is_tree);
    }
    CHECK(outcomes.size() == 2);
}

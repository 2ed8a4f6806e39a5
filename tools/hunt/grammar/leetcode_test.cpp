// LeetCode's sentences, each with an input that just keeps it and one that just breaks it.
#include <algorithm>

#include "hunt/grammar/powers.h"
#include "hunt/grammar/testing.h"
#include "hunt/rules/rule_book.h"

namespace tckit::grammar {
namespace {

using Lines = std::vector<std::string>;

// The arguments are written with a semicolon between them.
Arguments given(const Problem& problem, std::string text) {
    std::replace(text.begin(), text.end(), ';', '\n');
    return testing::arguments_for(problem, text);
}

Problem told(const char* parameters, const char* story, Lines sentences, const char* example = nullptr) {
    Problem problem = testing::leetcode_problem(parameters, std::move(sentences));
    problem.description = story;
    if (example != nullptr)
        problem.examples.push_back({"example 1", given(problem, example), std::nullopt, ""});
    return problem;
}

void check_bounds(const Problem& problem, const char* keeps, std::initializer_list<const char*> breaks) {
    INFO((problem.constraints.empty() ? problem.promises : problem.constraints).back());
    const Constraints constraints = testing::understood(problem);
    CHECK(constraints.allow(given(problem, keeps)));
    for (const std::string input : breaks) {
        INFO(input);
        CHECK_FALSE(constraints.violations(given(problem, input)).empty());
    }
}

}  // namespace

// clang-format off
TEST_CASE("formulas") {
    check_bounds(told("int[] a, int k", "", {"1 <= k <= a.length <= 3"}), "[0,0,0]; 3", {"[0]; 2", "[0]; 0", "[0,0,0,0]; 1"});
    check_bounds(told("int[] a, int[] b", "", {"1 <= a.length, b.length <= 2"}), "[0]; [0,0]", {"[]; [0]", "[0]; [0,0,0]"});
    check_bounds(told("int[] a, int[] b", "", {"2 <= n <= 3", "a.length == b.length == n"}), "[0,0]; [0,0]", {"[0]; [0]", "[0,0]; [0]"});
    check_bounds(told("int[] a", "", {"1 <= n == a.length <= 9", "0 <= a[i] < n"}), "[1,0]", {"[2,0]", "[]"});
    check_bounds(told("int[] a, int k", "", {"1 <= k <= min(5, sum(a))"}), "[2,1]; 3", {"[2,1]; 4", "[9]; 6"});
    check_bounds(told("String[] w", "", {"sum(w[i].length) <= 3"}), R"(["ab","c"])", {R"(["ab","cd"])"});
    check_bounds(told("int[] a", "", {"1 <= a[i] <= 9 for 1 <= i < a.length"}), "[0,9]", {"[1,0]"});
    check_bounds(told("int n", "", {"n is in the range [1,100]"}), "100", {"101"});
    check_bounds(told("char[] c", "", {"'a' <= c[i] <= 'd'"}), R"(["a","d"])", {R"(["e"])"});
    check_bounds(told("int x, int y", "", {"1 <= x <= 5, 2 <= y <= 6"}), "5; 6", {"6; 2", "1; 1"});
    check_bounds(told("String s, String t", "", {"s and t are anagrams of each other."}), R"("aab"; "aba")", {R"("aab"; "abb")"});
}

TEST_CASE("grids") {
    check_bounds(told("int[][] g", "", {"rows == g.length", "cols == g[i].length", "1 <= rows, cols <= 2", "g[i][j] is 0 or 1."}),
                 "[[0,1],[1,1]]", {"[[0,1],[1]]", "[[0,0,0]]", "[[2]]"});
    check_bounds(told("char[][] b", "", {"b[i].length == 2", "b[i][j] is either '.' or 'X'."}), R"([[".","X"]])",
                 {R"([["."]])", R"([[".","O"]])"});
    check_bounds(told("int[][] g", "You get an m x n integer matrix g.", {"m * n <= 4"}, "[[1],[2]]"), "[[1,2],[3,4]]",
                 {"[[1,2,3],[1,2,3]]", "[[1],[2,3]]"});
    check_bounds(told("int[][] g", "", {"1 <= g[0].length <= 2"}, "[[1],[2]]"), "[[1,2]]", {"[[1],[1,2,3]]"});
    check_bounds(told("int[][] g", "It is a grid.", {"g[0][0] == 0", "There is exactly one 2 in g."}, "[[0,1],[1,2]]"), "[[0,1,2]]",
                 {"[[0,2],[1]]", "[[0,2,2]]"});
    check_bounds(told("int[][] lists", "", {"1 <= lists[i].length <= 2"}, "[[1],[2]]"), "[[1],[1,2]]", {"[[]]"});
}

TEST_CASE("the parts of a row") {
    const char* story = "The graph is undirected, and edges[i] = [u_i, v_i, cost_i] is an edge.";
    const Lines graph = {"edges is a valid tree.", "0 <= u_i < v_i < n", "5 <= costi <= 9"};
    const Problem problem = told("int n, int[][] edges", story, graph, "2; [[0,1,5]]");
    check_bounds(problem, "3; [[0,1,5],[0,2,9]]", {"3; [[0,1,5],[0,1,5]]", "2; [[1,0,5]]", "2; [[0,1,4]]", "2; [[0,1]]", "2; [[0,1,5,5]]"});
    const Constraints constraints(problem);
    CHECK(constraints.book().formats[1].parts[0].kind == rules::Format::Kind::Record);
    CHECK(constraints.explained(2) == Lines{"for each i: 5 <= edges[i][2]", "for each i: edges[i][2] <= 9"});
    CHECK(constraints.violations(given(problem, "2; [[0,1]]")).back().detail == "edges[0] has 2 elements");
    check_bounds(told("int[][] p", "", {"p[i].length == 2", "0 <= x_i == p[i][0] <= 3", "0 <= p[i][j] <= 7", "All p[i] are distinct."}),
                 "[[3,7],[3,3]]", {"[[4,0]]", "[[0,8]]", "[[1,2],[1,2]]"});
    check_bounds(told("int[] spot", "It is at spot = [sx, sy].", {"0 <= sx <= sy"}), "[1,1]", {"[2,1]"});
    check_bounds(told("int[][] edges", "They are undirected.", {"edges[i].length == 2", "All the edges are distinct."}),
                 "[[0,1],[0,2]]", {"[[0,1],[1,0]]"});
    check_bounds(told("int[] parent", "", {"parent represents a valid tree."}), "[-1,2,0]", {"[-1,2,1]"});
}

TEST_CASE("lists and trees") {
    check_bounds(told("TreeNode root, int val", "", {"The number of nodes in the tree is in the range [1, 2].", "0 <= Node.val <= 9"}),
                 "[9,null,0]; 10", {"[]; 0", "[1,2,3]; 0", "[1,null,10]; 0"});
    check_bounds(told("TreeNode root", "", {"root is a valid binary search tree."}), "[5,2,8,null,3]", {"[5,2,8,null,6]", "[5,5]"});
    check_bounds(told("ListNode a, ListNode b", "", {"The number of nodes in both lists is at most 1.", "Node.val is odd."}),
                 "[1]; [3]", {"[]; [1,1]", "[1]; [2]"});
}

TEST_CASE("a sentence is not taken for a weaker one with the same words") {
    check_bounds(told("int[][] g", "", {"g consists of only 0's and 1's."}), "[[1,1]]", {"[[0,1,2]]"});
    check_bounds(told("int[][] grid", "", {"All elements in the grid are distinct."}), "[[1,2],[3,4]]", {"[[1,2],[2,3]]"});
    check_bounds(told("TreeNode root", "", {"root is a binary search tree."}), "[2,1]", {"[1,2]"});
    check_bounds(told("TreeNode root", "", {"Each node in the tree has a unique value."}), "[2,1]", {"[1,1]"});
    check_bounds(told("String s, char letter", "", {"The letter appears in s at least 2 times."}), R"("aba"; "a")", {R"("aba"; "b")"});
    check_bounds(told("int[] a, int k", "", {"You are given an array a with distinct values, and an integer k."}), "[1]; 2", {"[1,1]; 1"});
    CHECK_FALSE(Constraints(told("int[][] g", "", {"The number of edges in g is in the range [1, 9]."})).sentences()[0].understood);
}

TEST_CASE("what the examples and the signature settle") {
    check_bounds(told("int startTime, int endTime", "", {"0 <= start < end <= 9"}), "0; 9", {"1; 1"});
    check_bounds(told("String[] w", "", {"All the values of w are unique."}, R"(["ab"])"), R"(["a","b"])", {R"(["a","a"])"});
    check_bounds(told("int[] digits", "", {"digits does not contain any leading 0's."}), "[0]", {"[0,1]"});
    check_bounds(told("int n, int[][] e", "", {"0 <= e[i][j] < n", "There are no repeated edges."}, "2; [[0,1],[1,0]]"),
                 "2; [[0,1],[1,0]]", {"2; [[0,1],[0,1]]"});
}

TEST_CASE("a design's calls") {
    const Problem problem = testing::stack_problem({"1 <= room <= 5", "0 <= x <= room", "x < limit", "At most 1 call will be made to pop.",
                                                    "At most 3 calls in total will be made to push, pop, and drop."});
    check_bounds(problem, R"(["Stack","push","pop","drop"]; [[5],[5],[],[0,1]])",
                 {R"(["Stack"]; [[6]])", R"(["Stack","push"]; [[1],[2]])", R"(["Stack","drop"]; [[1],[2,3]])",
                  R"(["Stack","drop"]; [[1],[1,1]])", R"(["Stack","pop","pop"]; [[1],[],[]])",
                  R"(["Stack","push","push","push","push"]; [[1],[1],[1],[1],[1]])"});
    CHECK(Constraints(problem).explained(2) == Lines{"for each i: calls[i].drop.x < calls[i].drop.limit"});
    CHECK(Constraints(problem).explained(4) == Lines{"size(calls) <= 3"});
}

TEST_CASE("a story's promise is enforced whole, or not understood") {
    const auto promising = [](const char* parameters, const char* promise) {
        Problem problem = told(parameters, promise, {});
        problem.promises = {promise};
        return problem;
    };
    check_bounds(promising("int[] a, int k", "Given a sorted array a of distinct integers and a positive integer k, return a[k]."),
                 "[1,2]; 1", {"[2,1]; 1", "[1,1]; 1", "[1]; 0"});
    check_bounds(promising("TreeNode root", "You are given the root of a binary search tree (BST)."), "[2,1]", {"[1,2]"});
    for (const char* promise : {"You are given two distinct integer arrays a and b, where a is not a part of b.",
                                "You are given a sorted array a, where a[i] is at least the price of a stamp.",
                                "You are given a sorted array a, rotated at an unknown index.",
                                "You may assume that each input has exactly one solution."}) {
        INFO(std::string(promise));
        CHECK_FALSE(Constraints(promising("int[] a, int[] b", promise)).sentences()[0].understood);
    }
}
// clang-format on

TEST_CASE("a formula's name is not taken for a noun") {
    CHECK_FALSE(Constraints(told("int[] a", "", {"0 <= value <= 9"})).sentences()[0].understood);
}

TEST_CASE("powers that a copy flattened are restored, with one note") {
    Problem problem = told("int n, int x105", "", {"1 <= n <= 2 * 105", "-231 <= x105 <= 231 - 1"});
    CHECK(Constraints(problem).warnings().empty());
    CHECK_FALSE(Constraints(problem).allow(given(problem, "211; 0")));
    problem.may_lack_powers = true;
    check_bounds(problem, "200000; -2147483648", {"200001; 0"});
    CHECK(Constraints(problem).warnings() ==
          Lines{"the statement has lost its superscripts, so 105 is read as 10^5, and so on"});
    CHECK_FALSE(Constraints(problem, {"n <= 105"}).allow(given(problem, "106; 0")));
    CHECK(restore_powers("2n, n2, 10-5, 1018", problem.signature).text == "2^n, n^2, 10^-5, 10^18");
    const std::string plain = "100 1000 255 256 0.105 105,000 '105' 10^105 2D 1-10 10-20";
    CHECK(restore_powers(plain, problem.signature).text == plain);
}

}  // namespace tckit::grammar

// Each promise has an input that just keeps it and some that just break it, and is kept by all that is made
// from it. What a story's sentence and a refused assumption come to is here too.
#include <set>

#include "hunt/grammar/advice.h"
#include "hunt/grammar/testing.h"
#include "hunt/inputs/generator.h"
#include "hunt/rules/reach.h"
#include "hunt/shrink/shrink.h"

namespace tckit::grammar {
namespace {

using Lines = std::vector<std::string>;

// The arguments are written with a semicolon between them.
Arguments written(const Problem& problem, std::string text) {
    std::replace(text.begin(), text.end(), ';', '\n');
    return testing::arguments_for(problem, text);
}

void check_promise(const Problem& problem, const char* keeps, const Lines& breaks) {
    INFO(problem.constraints.back());
    const Constraints constraints = testing::understood(problem);
    CHECK(constraints.allow(written(problem, keeps)));
    for (const std::string& input : breaks)
        CHECK_MESSAGE(!constraints.violations(written(problem, input)).empty(), input);

    inputs::Generator generator(constraints, 5);
    std::set<std::string> made;
    for (int round = 0; round < 12; ++round) {
        const std::optional<Arguments> args = generator.fresh(0.4 + 0.05 * round);
        REQUIRE(args);
        CHECK(constraints.allow(*args));
        made.insert(testing::one_line(*args));
    }
    CHECK(made.size() >= 8);

    const Arguments largest = generator.largest();
    CHECK(bulk_of(largest) >= 30);
    const auto is_large = [&](const Arguments& args) { return 3 * bulk_of(args) > bulk_of(largest); };
    const Arguments shrunk =
        shrink::shrunk(constraints, largest, is_large, std::chrono::steady_clock::time_point::max());
    CHECK(constraints.allow(shrunk));
    CHECK(bulk_of(shrunk) < bulk_of(largest));
}

Problem with(const char* parameters, Lines bounds, const char* promise) {
    bounds.emplace_back(promise);
    return testing::leetcode_problem(parameters, std::move(bounds));
}

Problem of_array(const char* promise) {
    return with("int[] a", {"1 <= a.length <= 40", "0 <= a[i] <= 99"}, promise);
}

Problem of_tree(const char* promise) {
    return with("TreeNode root",
                {"The number of nodes in the tree is in the range [1, 40].", "0 <= Node.val <= 9"}, promise);
}

Problem of_text(const char* alphabet, const char* promise) {
    return with("String s", {"1 <= s.length <= 40", alphabet}, promise);
}

Problem of_orders(const std::string& first, const std::string& second) {
    return with(("int[] " + first + ", int[] " + second).c_str(),
                {"1 <= " + first + ".length <= 20", "1 <= " + first + "[i], " + second + "[i] <= 99"},
                (first + " and " + second + " are traversals of the same tree").c_str());
}

Problem of_calls(std::vector<Method> methods, const char* promise) {
    Problem problem;
    problem.signature = design_signature("Box", std::move(methods), leetcode);
    problem.constraints = {"At most 40 calls will be made.", promise};
    return problem;
}

std::string objection_to(const char* sentence) {
    const Constraints constraints(testing::leetcode_problem("int[] a, int k", {}), {sentence});
    REQUIRE_FALSE(constraints.sentences()[0].understood);
    return constraints.objection_to(0);
}

}  // namespace

// clang-format off
TEST_CASE("promised orders") {
    check_promise(of_array("a is sorted and rotated"), "[5,5,7,1,5]", {"[5,7,1,6]", "[3,2,1]"});
    check_promise(of_array("a is a mountain array"), "[1,4,3,0]", {"[1,2,3]", "[3,2,1]", "[1,4,4,0]", "[1,3,2,3,1]", "[1,2]"});
    check_promise(with("int[][] spans", {"1 <= spans.length <= 20", "spans[i].length == 2", "0 <= spans[i][j] <= 99"}, "The spans are non-overlapping."),
                  "[[5,6],[1,4]]", {"[[4,6],[1,4]]", "[[1,9],[3,4]]"});
    check_promise(with("int[][] g", {"n == g.length == g[i].length", "1 <= n <= 6", "0 <= g[i][j] <= 99"}, "Each row and column of g is sorted."),
                  "[[1,5],[2,5]]", {"[[1,5],[2,4]]", "[[2,1],[3,4]]"});
}

TEST_CASE("promised counts") {
    check_promise(of_array("Each element of a appears twice except for one."), "[3,8,3]", {"[3,3]", "[3,3,3]", "[1,2,3]"});
    check_promise(of_array("Each element of a appears three times except for two."), "[3,8,3,9,3]", {"[3,8,3,8,3]"});
    check_promise(of_array("Exactly one value of a is repeated."), "[3,8,3,3]", {"[1,2]", "[1,1,2,2]"});
    check_promise(of_array("Each element of a appears once or twice."), "[3,8,3]", {"[3,3,3]"});
    check_promise(of_array("a has a majority element."), "[3,8,3]", {"[3,8,3,8]", "[3,8,3,9]"});
    check_promise(with("int[] a, int k", {"2 <= a.length <= 40", "-99 <= a[i], k <= 99"}, "Exactly one pair of elements of a adds up to k."),
                  "[3,1,3]; 6", {"[3,1]; 6", "[3,3,3]; 6", "[1,5,2,4]; 6"});
    check_promise(with("int[] a, int[] b", {"1 <= a.length, b.length <= 20", "0 <= a[i], b[i] <= 99"}, "a is a subset of b."), "[2,2]; [1,2]", {"[2,3]; [1,2]"});
}

TEST_CASE("the odd one out is not always the least or the greatest") {
    inputs::Generator generator(testing::understood(of_array("Each element of a appears twice except for one.")), 1);
    int inner = 0;
    for (int round = 0; round < 20; ++round) {
        const Value::Integers values = generator.largest()[0].integers();
        std::int64_t odd = 0;
        for (const std::int64_t value : values) odd ^= value;
        inner += odd > *std::min_element(values.begin(), values.end()) && odd < *std::max_element(values.begin(), values.end()) ? 1 : 0;
    }
    CHECK(inner >= 10);
}

TEST_CASE("promised trees") {
    check_promise(of_tree("The tree is complete."), "[1,2,3,4]", {"[1,2,3,null,4]", "[1,2,null,4]", "[1,2,3,4,5,null,7]"});
    check_promise(of_tree("root is a perfect binary tree."), "[1,2,3]", {"[1,2]", "[1,2,null,3]"});
    check_promise(of_tree("root is a full binary tree."), "[1,2,3,null,null,4,5]", {"[1,2]", "[1,2,3,4,null,5]"});
    check_promise(of_tree("The depth of the tree will not exceed 5."), "[1,1,null,1,null,1,null,1]", {"[1,1,null,1,null,1,null,1,null,1]"});
    check_promise(of_orders("preorder", "inorder"), "[1,2,3]; [2,3,1]", {"[1,2,3]; [3,1,2]", "[1,2]; [1,3]"});
    check_promise(of_orders("inorder", "postorder"), "[1,2,3]; [1,3,2]", {"[1,2,3]; [3,1,2]"});
    check_promise(of_orders("preorder", "postorder"), "[1,2,3]; [2,3,1]", {"[1,2,3]; [1,2,3]", "[1,2,3,4]; [2,3,4,1]"});
    check_promise(with("int[][] graph", {"n == graph.length", "2 <= n <= 30", "0 <= graph[i].length < n", "0 <= graph[i][j] < n"}, "The graph is a DAG."),
                  "[[2],[0,2],[]]", {"[[1],[2],[0]]"});
}

TEST_CASE("promised expressions") {
    check_promise(of_text("s consists of digits, '+', '-', '*', '/', '(', ')' and ' '.", "s is a valid expression."), R"x("(1+ 20)/3")x",
                  {R"("1+")", R"("1 2")", R"("-1")", R"x("1/(2-2)")x", R"x("()")x", R"("(1")", R"("65536*32768")", R"("01")"});
    check_promise(of_text("s consists of digits, '+', '-', '(' and ')'.", "s is a valid expression (a minus may be unary)."), R"x("-(-2147483648+1)")x",
                  {R"("+1")", R"("--1")", R"("2147483648")"});
    check_promise(of_text("s consists of lowercase letters, digits, '[' and ']'.", "s is a valid encoded string."), R"("a2[b10[c]]")",
                  {R"("2a")", R"("[a]")", R"("2[]")", R"("301[a]")", R"("300[300[aa]]")"});
    check_promise(with("String[] t", {"1 <= t.length <= 40"}, "t is a valid expression in reverse Polish notation with integers in the range [-9, 9]."),
                  R"(["1","-2","/"])", {R"(["1","0","/"])", R"(["1","+","2"])", R"(["1","2","3"])", R"(["10"])"});
}

TEST_CASE("the largest expression is as long as the statement allows") {
    const Problem problem = with("String s", {"1 <= s.length <= 3 * 10^5", "s consists of digits, '+', '-', '*' and ' '."}, "s is a valid expression.");
    CHECK(bulk_of(inputs::Generator(testing::understood(problem), 1).largest()) >= 300'000);
}

TEST_CASE("promised calls") {
    const Type nothing = {Scalar::Void}, yes_or_no = {Scalar::Boolean};
    const std::vector<Parameter> x = {{"x", {}}};
    check_promise(of_calls({{"Box", {}, nothing}, {"push", x, nothing}, {"pop", {}, nothing}, {"top", {}, {}}}, "pop and top are called only when the stack is not empty."),
                  R"(["Box","push","top","pop"]; [[],[1],[],[]])", {R"(["Box","pop"]; [[],[]])", R"(["Box","push","pop","top"]; [[],[1],[],[]])"});
    check_promise(of_calls({{"Box", {}, nothing}, {"insert", x, yes_or_no}, {"remove", x, yes_or_no}, {"any", {}, {}}}, "There is at least one element when any is called."),
                  R"(["Box","insert","remove","any"]; [[],[1],[2],[]])", {R"(["Box","insert","insert","remove","any"]; [[],[1],[1],[1],[]])"});
    check_promise(of_calls({{"Box", {}, nothing}, {"inc", x, nothing}, {"dec", x, nothing}}, "For each call to dec, x exists."),
                  R"(["Box","inc","inc","dec","dec"]; [[],[1],[1],[1],[1]])", {R"(["Box","inc","dec"]; [[],[1],[2]])"});
    check_promise(of_calls({{"Box", {{"items", {Scalar::Int, 1}}}, nothing}, {"next", {}, {}}, {"hasNext", {}, yes_or_no}}, "All calls to next are valid."),
                  R"(["Box","next","hasNext"]; [[[7]],[],[]])", {R"(["Box","next","next"]; [[[7]],[],[]])"});
    // What `flush` does is anybody's guess.
    const Problem vague = of_calls({{"Box", {}, nothing}, {"push", x, nothing}, {"pop", {}, {}}, {"flush", {}, nothing}}, "All calls to pop are valid.");
    CHECK_FALSE(Constraints(vague).sentences().back().understood);
}
// clang-format on

TEST_CASE("a bound on the answer limits no argument, and is kept for the reference") {
    Problem problem =
        testing::leetcode_problem("int n", {"The answer is guaranteed to fit in a 32-bit integer."});
    problem.signature.returns = {Scalar::Long};
    const Constraints constraints = testing::understood(problem);
    const auto allows = [&](std::int64_t number) {
        Value answer({Scalar::Long});
        answer.integers() = {number};
        return constraints.answer_bounds(0).allow(answer);
    };
    CHECK(constraints.book().rules.empty());
    CHECK(allows(INT32_MAX));
    CHECK(allows(INT32_MIN));
    CHECK_FALSE(allows(std::int64_t{INT32_MAX} + 1));
}

TEST_CASE("a story that only echoes the constraints is understood, and one that says more is not") {
    const auto is_understood = [](const char* promise) {
        Problem problem =
            testing::leetcode_problem("int[] xs, int[] ys", {"xs is sorted in ascending order."});
        problem.promises = {promise};
        return Constraints(problem).sentences().back().understood;
    };
    CHECK(is_understood("Suppose that xs, the shelf, was sorted long ago by a clerk."));
    CHECK_FALSE(is_understood("Suppose that ys, the shelf, was sorted long ago by a clerk."));
    CHECK_FALSE(
        is_understood("Suppose that xs, the shelf of distinct books, was sorted long ago by a clerk."));
}

TEST_CASE("a refused assumption quotes the words in the way, and has near wordings") {
    CHECK(objection_to("a is sorted somewhat badly here") == R"(cannot place "somewhat badly here")");
    CHECK(objection_to("limit <= 9") == R"(cannot place "limit": it names nothing in this input)");
    CHECK(objection_to("k is odd and k is sorted") == R"(cannot place "sorted": it is said only of a list)");
    CHECK(objection_to("k is between 1 and") == "it ends too soon");
    CHECK(nearest_wordings("a is a rotation of something sorted").at(0) == "A is sorted and rotated");
    CHECK(nearest_wordings("?!").empty());
}

}  // namespace tckit::grammar

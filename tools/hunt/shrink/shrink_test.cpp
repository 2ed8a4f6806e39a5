#include "hunt/shrink/shrink.h"

#include <algorithm>
#include <numeric>
#include <set>

#include "hunt/grammar/testing.h"
#include "hunt/inputs/generator.h"

using namespace tckit;
using namespace tckit::inputs;
using namespace tckit::shrink;
using namespace tckit::testing;

namespace {

using Fault = std::function<bool(const Arguments&)>;

struct Shrunk {
    Arguments args;
    std::size_t calls;
};

// Shrinks the first large input that shows the fault, and checks what every call is promised.
Shrunk shrunk_from_largest(const Problem& problem, std::uint64_t seed, const Fault& fault) {
    const grammar::Constraints constraints = understood(problem);
    Generator generator(constraints, seed);
    Arguments failing = generator.largest();
    for (int tries = 0; tries < 2000 && !fault(failing); ++tries) failing = generator.largest();
    REQUIRE(fault(failing));
    std::set<std::string> asked;
    const auto still_fails = [&](const Arguments& args) {
        if (!constraints.allow(args) || !asked.insert(one_line(args)).second)
            FAIL("illegal or repeated: ", one_line(args));
        return fault(args);
    };
    const Arguments args =
        shrunk(constraints, failing, still_fails, std::chrono::steady_clock::time_point::max());
    CHECK(fault(args));
    return {args, asked.size()};
}

void check_shrinks_to(const Problem& problem, const std::string& smallest, std::size_t most_calls,
                      const Fault& fault) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        INFO("seed ", seed);
        const Shrunk shrunk = shrunk_from_largest(problem, seed, fault);
        CHECK(one_line(shrunk.args) == smallest);
        CHECK(shrunk.calls <= most_calls);
    }
}

std::int64_t sum_in(const Value& value) {
    return std::accumulate(value.integers().begin(), value.integers().end(), std::int64_t{0});
}

// The length of a knight's walk to the square with fewest exits, with ties to the first or the last.
int greedy_walk(std::vector<std::string> board, bool ties_to_last) {
    const auto at = [&](int square) -> char& {
        return board[static_cast<std::size_t>(square / 8)][static_cast<std::size_t>(square % 8)];
    };
    const auto exits = [&](int from) {
        std::vector<int> squares;
        for (int to = 0; to < 64; ++to) {
            if (std::abs((to / 8 - from / 8) * (to % 8 - from % 8)) == 2 && at(to) == '.')
                squares.push_back(to);
        }
        return squares;
    };
    int square = 0;
    while (at(square) != 'K') ++square;
    for (int length = 1;; ++length) {
        std::vector<int> options = exits(square);
        if (options.empty()) return length;
        if (ties_to_last) std::reverse(options.begin(), options.end());
        square = options[0];
        for (const int option : options)
            square = exits(option).size() < exits(square).size() ? option : square;
        at(square) = '*';
    }
}

}  // namespace

TEST_CASE("an overflow shrinks to the fewest items that just overflow") {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Shrunk shrunk = shrunk_from_largest(
            array_problem(), seed, [](const Arguments& args) { return sum_in(args[0]) > INT32_MAX; });
        INFO(one_line(shrunk.args));
        CHECK(shrunk.args[0].size() == 3);
        CHECK(sum_in(shrunk.args[0]) == std::int64_t{INT32_MAX} + 1);
        CHECK(shrunk.calls <= 150);
    }
    const Problem square = constrained_problem("int n", {"n will be between 1 and 10^9."});
    check_shrinks_to(square, "46341", 40,
                     [](const Arguments& args) { return sum_in(args[0]) * sum_in(args[0]) > INT32_MAX; });
}

TEST_CASE("a failure on all-negative input shrinks to {-1}") {
    check_shrinks_to(array_problem(), "{-1}", 10, [](const Arguments& args) {
        return *std::max_element(args[0].integers().begin(), args[0].integers().end()) < 0;
    });
}

TEST_CASE("a slowdown shrinks to the size at which it starts, in few calls") {
    const Shrunk plain =
        shrunk_from_largest(array_problem(), 1, [](const Arguments& args) { return args[0].size() >= 1500; });
    CHECK(plain.args[0].integers() == Value::Integers(1500, 0));
    CHECK(plain.calls <= 30);
    const Shrunk varied = shrunk_from_largest(array_problem(), 1, [](const Arguments& args) {
        return std::set(args[0].integers().begin(), args[0].integers().end()).size() >= 1500;
    });
    CHECK(varied.args[0].size() == 1500);
    CHECK(varied.calls <= 200);
}

TEST_CASE("a wrong tie-break shrinks to a nearly plain board") {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        const Shrunk shrunk = shrunk_from_largest(chessboard_problem(), seed, [](const Arguments& args) {
            return greedy_walk(args[0].strings(), false) != greedy_walk(args[0].strings(), true);
        });
        const std::string board = one_line(shrunk.args);
        INFO(board);
        CHECK(std::min(std::count(board.begin(), board.end(), '.'),
                       std::count(board.begin(), board.end(), '*')) <= 6);
    }
}

TEST_CASE("linked sizes shrink together") {
    const auto has_a_fork = [](const Arguments& args) {
        std::multiset<std::int64_t> ends(args[1].integers().begin(), args[1].integers().end());
        ends.insert(args[2].integers().begin(), args[2].integers().end());
        return std::any_of(ends.begin(), ends.end(), [&](std::int64_t end) { return ends.count(end) >= 3; });
    };
    CHECK(shrunk_from_largest(tree_problem(), 1, has_a_fork).args[0].integers()[0] == 4);

    const Shrunk matrix = shrunk_from_largest(matrix_problem(), 1, [](const Arguments& args) {
        return args[0].strings()[static_cast<std::size_t>(sum_in(args[1]))]
                                [static_cast<std::size_t>(sum_in(args[2]))] == 'Y';
    });
    CHECK(literal(matrix.args[0]) == R"({"NY", "YN"})");

    const Shrunk roads = shrunk_from_largest(roads_problem(), 1, [](const Arguments&) { return true; });
    CHECK(roads.args[0].integers()[0] == 2);
    CHECK(literal(roads.args[1]) == R"({"0 1 a"})");
}

TEST_CASE("a number inside a format shrinks as a number, and keeps its width") {
    const Problem problem = constrained_problem(
        "String T",
        {R"(T will be formatted as "HH:MM", where HH is between 00 and 23 and MM is between 00 and 59.)"});
    check_shrinks_to(problem, R"("00:19")", 20,
                     [](const Arguments& args) { return args[0].strings()[0].substr(3) >= "19"; });
}

TEST_CASE("values that must stay equal, or one apart, move together") {
    const Problem problem = constrained_problem("int a, int b", {"a and b will be between 0 and 10^9."});
    check_shrinks_to(problem, "10, 10", 60,
                     [](const Arguments& args) { return args[0] == args[1] && sum_in(args[0]) >= 10; });
}

TEST_CASE("a string shrinks to the part that matters") {
    const Problem problem =
        constrained_problem("String S", {"S will contain between 1 and 500 lowercase letters."});
    check_shrinks_to(problem, R"("qz")", 70, [](const Arguments& args) {
        return args[0].strings()[0].find("qz") != std::string::npos;
    });
}

TEST_CASE("whatever fails, the shrinker stays within the constraints and gets somewhere") {
    for (const Problem& problem : tangled_problems()) {
        const Shrunk shrunk = shrunk_from_largest(problem, 1, [](const Arguments&) { return true; });
        INFO(one_line(shrunk.args));
        CHECK(one_line(shrunk.args).size() <= (problem.signature.params[0].name == "board" ? 96 : 32));
    }
}

TEST_CASE("nothing is tried after the deadline") {
    const Problem problem = array_problem();
    const Arguments failing = arguments_for(problem, "{5, 6, 7}");
    int calls = 0;
    const auto still_fails = [&](const Arguments&) { return ++calls > 0; };
    CHECK(shrunk(understood(problem), failing, still_fails, std::chrono::steady_clock::now()) == failing);
    CHECK(calls == 0);
}

TEST_CASE("a long input whose fault needs few values is run at its full length no more") {
    const grammar::Constraints constraints = understood(leetcode_problem(
        "int[] keys, int room", {"1 <= keys.length <= 5000", "0 <= keys[i] <= 5000", "1 <= room <= 3000"}));
    Arguments failing = {Value({Scalar::Int, 1}), Value({Scalar::Int})};
    for (std::int64_t at = 0; at < 5000; ++at) failing[0].integers().push_back(at % 2001);
    failing[1].integers() = {2000};
    std::size_t longest = 0;
    const auto key_returns_too_late = [&](const Arguments& args) {
        const Integers& keys = args[0].integers();
        const auto gap = static_cast<std::size_t>(args[1].integers()[0]) + 1;
        longest = std::max(longest, keys.size());
        for (std::size_t at = gap; at < keys.size(); ++at)
            if (keys[at] == keys[at - gap] && keys[at] != keys[at - 1]) return true;
        return false;
    };
    const Arguments args =
        shrunk(constraints, failing, key_returns_too_late, std::chrono::steady_clock::time_point::max());
    CHECK(args[0].size() <= 4);
    CHECK(longest <= 200);
}

#include "hunt/inputs/worst.h"

#include <algorithm>
#include <set>

#include "hunt/grammar/testing.h"
#include "hunt/inputs/generator.h"

namespace tckit::inputs {
namespace {

// The inputs of the first rounds, with no spaces. Each must keep the rules.
std::set<std::string> worst_of(const Problem& problem, std::size_t rounds = 1) {
    const grammar::Constraints constraints = testing::understood(problem);
    Generator generator(constraints, 1);
    std::set<std::string> lines;
    for (std::size_t turn = 0; turn < rounds * turns_a_round; ++turn) {
        const Arguments args = generator.in_shape(turn).value();
        std::string line = testing::one_line(args);
        CHECK_MESSAGE(constraints.allow(args), line);
        std::erase(line, ' ');
        std::replace(line.begin(), line.end(), '[', '{');
        std::replace(line.begin(), line.end(), ']', '}');
        lines.insert(line);
    }
    return lines;
}

void check_among(const std::set<std::string>& lines, const std::vector<std::string>& wanted) {
    for (const std::string& line : wanted) CHECK_MESSAGE(lines.contains(line), line);
}

}  // namespace

TEST_CASE("the first round has the worst arrays, grids and graphs, in either direction") {
    using testing::leetcode_problem;
    check_among(worst_of(leetcode_problem("int[] a", {"1 <= a.length <= 5", "1 <= a[i] <= 9"})),
                {"{1,2,3,4,5}", "{9,8,7,6,5}", "{1,3,5,4,2}", "{1,1,1,1,1}", "{9,9,9,9,1}"});
    check_among(
        worst_of(leetcode_problem("int[][] g", {"g.length == 2", "g[i].length == 4", "0 <= g[i][j] <= 1"})),
        {"{{0,0,0,0},{0,0,0,1}}", "{{0,1,0,0},{0,0,0,1}}", "{{1,1,1,1},{1,1,1,1}}"});
    check_among(worst_of(leetcode_problem("int[][] e",
                                          {"1 <= e.length <= 3", "e[i].length == 2", "0 <= e[i][j] <= 3"})),
                {"{{0,1},{1,2},{2,3}}", "{{2,3},{1,2},{0,1}}", "{{1,0},{2,0},{3,0}}", "{{0,1},{0,2},{1,2}}"});
}

TEST_CASE("a later round has a word that nearly fits its text everywhere") {
    check_among(worst_of(testing::leetcode_problem("String s, String t",
                                                   {"1 <= s.length, t.length <= 6",
                                                    "s and t consist of lowercase English letters."}),
                         2),
                {R"("aaaaaa","aaz")"});
}

TEST_CASE("a shape is mended to keep the rules, and can be made again at another size") {
    for (const Problem& problem :
         {testing::tree_problem(), testing::matrix_problem(), testing::chessboard_problem()})
        CHECK(worst_of(problem).size() > 3);
    Generator generator(
        testing::understood(testing::leetcode_problem("int[] a", {"1 <= a.length <= 50", "1 <= a[i] <= 99"})),
        1);
    const Arguments first = generator.in_shape(45).value();
    CHECK(generator.in_shape(1, Generator::Held{size_slot(0), 3}).value()[0].integers() ==
          Integers{99, 98, 97});
    CHECK(generator.in_shape(45) == first);
}

TEST_CASE("the spans of values are those of their nodes, and settle only what the evaluator finds kept") {
    std::size_t settled = 0, broken = 0;
    for (const Problem& problem : testing::tangled_problems()) {
        const grammar::Constraints constraints = testing::understood(problem);
        const RuleBook& book = constraints.book();
        Generator generator(constraints, 3);
        Random random(3);
        for (int round = 0; round < 20; ++round) {
            Arguments args = generator.next(0.3);
            Value& value = args[random.below(args.size())];
            if (value.type().is_integer() && !value.type().is_nested() && value.size() > 0)
                value.integers()[random.below(value.size())] *= -3;
            INFO(testing::one_line(args));
            const Input input = input_from(book.formats, args);
            const Reach of_nodes(book.formats, input);
            Reach reach(book.formats);
            reach.widen(args);
            for (Slot slot = 0; slot < generator.domain().slots(); ++slot)
                if (reach[slot] != of_nodes[slot]) FAIL("slot ", slot);
            for (const Rule& rule : book.rules) {
                const bool is_broken = Evaluator(input).decide(rule.claim) == false;
                if (is_broken && reach.settles(rule.claim)) FAIL("sentence ", rule.sentence);
                settled += reach.settles(rule.claim) ? 1U : 0U;
                broken += is_broken ? 1U : 0U;
            }
        }
    }
    CHECK(settled > 100);
    CHECK(broken > 10);
}

TEST_CASE("many items are sorted as a few are") {
    Random random(1);
    for (const Wide top : {Wide{0}, Wide{5000}, unbounded}) {
        std::vector<Wide> items(3000);
        for (Wide& item : items) item = random.within({-top, top});
        std::vector<Wide> sorted = items;
        std::sort(sorted.begin(), sorted.end());
        sort_items(items);
        CHECK((items == sorted));
    }
}

}  // namespace tckit::inputs

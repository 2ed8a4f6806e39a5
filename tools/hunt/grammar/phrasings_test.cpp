#include "hunt/grammar/phrasings.h"

#include "base/strings.h"
#include "hunt/grammar/advice.h"
#include "hunt/grammar/reading.h"
#include "hunt/grammar/testing.h"
#include "hunt/grammar/tokens.h"

namespace tckit::grammar {
namespace {

Problem counter_problem() {
    const Type nothing = {Scalar::Void};
    Problem problem;
    problem.signature = design_signature(
        "Counter",
        {{"Counter", {}, nothing}, {"add", {{"x", {}}}, nothing}, {"remove", {{"x", {}}}, nothing}},
        leetcode);
    return problem;
}

Problem spelling_problem() {
    Problem problem = testing::constrained_problem("int n", {});
    problem.signature.returns = {Scalar::String};
    return problem;
}

// What the examples speak of. Each is tried with these in turn, until it is understood.
std::vector<Problem> casts() {
    return {
        testing::constrained_problem(
            "int n, int k, double p, int[] A, int[] B, String S, String T, String[] G", {}),
        testing::constrained_problem("int[][] stones, String text, char letter", {}),
        testing::constrained_problem("int[] x, int[] y", {}),
        testing::constrained_problem("int[] x, int[] y, int[] r", {}),
        testing::constrained_problem("int n, int[] U, int[] V",
                                     {"Each element of U and V is between 0 and n-1."}),
        testing::constrained_problem("String S", {}),
        testing::constrained_problem("int[][] edges, int[] par", {}),
        testing::constrained_problem("TreeNode root, int k", {}),
        testing::constrained_problem("ListNode head", {}),
        testing::stack_problem({}),
        testing::constrained_problem("int[] preorder, int[] inorder", {}),
        testing::constrained_problem("int[] A", {}),
        testing::constrained_problem("String date1, String date2", {}),
        counter_problem(),
        spelling_problem(),
    };
}

Problem with_sentence(Problem cast, std::string_view example) {
    const std::size_t line_break = example.find('\n');
    cast.description =
        line_break == std::string_view::npos ? "Edges are undirected." : example.substr(0, line_break);
    for (std::string_view bullets = example.substr(line_break + 1); !bullets.empty();)
        (example.starts_with("Suppose") ? cast.promises : cast.constraints)
            .emplace_back(split_off(bullets, " • "));
    const std::string_view known_text = R"(1, 1, 1, {}, {}, "1 2", "", {})";
    if (contains(example, "as described") && cast.signature.params.size() == 8)
        cast.examples.emplace_back().args = testing::arguments_for(cast, known_text);
    return cast;
}

// Nothing if the last sentence is not understood.
std::optional<std::vector<rules::Formula>> claims_of(const Problem& problem, const Grammar& grammar) {
    const Reading reading = read_sentences(problem, {}, grammar);
    if (!reading.outcomes.back().understood) return std::nullopt;
    std::vector<rules::Formula> claims;
    for (const rules::Rule& rule : reading.book.rules) claims.push_back(rule.claim);
    return claims;
}

Grammar english_without(std::size_t row) {
    Grammar grammar = english();
    for (Grammar::Category& category : grammar.categories) {
        for (auto* productions : {&category.openings, &category.extensions})
            std::erase_if(*productions,
                          [&](const Grammar::Production& production) { return production.row == row; });
    }
    return grammar;
}

}  // namespace

TEST_CASE("each row's example is understood, and not in the same way without the row") {
    const std::vector<Phrasing> rows = all_phrasings();
    const std::vector<Problem> problems = casts();
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const Grammar lesser = english_without(row);
        for (const std::string& sentence : examples_of(rows[row])) {
            bool is_understood = false, needs_row = false;
            for (std::size_t cast = 0; cast < problems.size() && !is_understood; ++cast) {
                const Problem problem = with_sentence(problems[cast], sentence);
                const auto claims = claims_of(problem, english());
                is_understood = claims.has_value();
                needs_row = is_understood && claims_of(problem, lesser) != claims;
            }
            CHECK_MESSAGE(needs_row, rows[row].category, " (", rows[row].pattern.substr(0, 40), ")",
                          std::string(is_understood ? " is not needed for: " : " does not read: "), sentence);
        }
    }
}

TEST_CASE("a slip in a row stops the grammar from loading") {
    const auto load = [](std::string_view pattern, std::string_view meaning) {
        const Phrasing rows[] = {{"sentence", pattern, meaning, ""}};
        return Grammar(rows).categories.size();
    };
    CHECK(load("a divisor of <number>", "(not (divides $1))") == 1);
    CHECK_THROWS_WITH(load("a divisor of <number>", "(not (dividez $1))"),
                      "the grammar has no dividez for (not (dividez $1))");
    CHECK_THROWS_WITH(load("a divisor of <_number>", "(divides $1)"),
                      "the grammar has no $1 for (divides $1)");
    CHECK_THROWS_WITH(load("a divisor of <numbr>", "(divides $1)"), "the grammar has no category numbr");
}

TEST_CASE("no optional group keeps a part, which would shift the numbers of the others") {
    for (const Grammar::Category& category : english().categories) {
        for (const auto* productions : {&category.openings, &category.extensions}) {
            for (const Grammar::Production& production : *productions) {
                INFO(category.name, ": ", production.meaning);
                for (std::size_t at = 0, group_end = 0; at < production.steps.size(); ++at) {
                    const Grammar::Step& step = production.steps[at];
                    if (step.match == Match::Group) group_end = at + step.skip;
                    REQUIRE_FALSE((step.is_kept && at < group_end));
                }
            }
        }
    }
}

}  // namespace tckit::grammar

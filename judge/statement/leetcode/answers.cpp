// What the prose says of the result.
#include "statement/leetcode/leetcode.h"

#include "base/strings.h"
#include "markup/vocabulary.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

// clang-format off
constexpr std::string_view free_orders[] = {
    "any order", "any-order", "arbitrary order", "order does not matter", "order doesn't matter",
    "order of the output", "order of output", "order of your output", "elements may be changed",
    "elements can be changed"};
constexpr std::string_view result_words[] = {"return", "returned", "answer", "output", "result", "changed"};
constexpr std::string_view inner_orders[] = {"in the lists", "in each", "within each", "indices of the edges"};
constexpr std::string_view unordered_rows[] = {
    "group", "subsets", "combinations", "triplets", "quadruplets", "connections"};

// The site takes any order of these, though the story may not say so.
constexpr std::string_view collections[] = {
    "return all", "generate all", "find all", "list of all", "all possible", "all the possible"};
constexpr std::string_view fixed_orders[] = {"order", "sorted", "ordered"};

constexpr std::string_view alternatives[] = {
    "also accepted", "also acceptable", "also be accepted", "another accepted", "also a valid", "also valid",
    "also a correct", "also correct", "also be valid", "also be correct", "also be considered correct",
    "also be a valid", "other valid", "another valid", "another possible", "another correct",
    "other possible answers", "other accepted", "any of them", "any one of them", "return any",
    "not be unique"};
constexpr std::string_view free_indexes[] = {"index to any", "index of any", "return any", "any of them"};
// clang-format on

bool frees_order(std::string_view sentence) {
    return (scan::has_any(sentence, free_orders) && scan::has_any(sentence, result_words)) ||
           (mentions(sentence, {"任意顺序", "任何顺序", "不考虑", "不重要"}) &&
            mentions(sentence, {"顺序"}) && mentions(sentence, {"返回", "答案", "输出"}));
}

// A number is most often the best value over the story's choices, and that is one value.
bool frees_choice(std::string_view sentence, Type result) {
    if (result.is_double() || result == Type{Scalar::Boolean}) return false;
    if (mentions(sentence, {"返回"}) && mentions(sentence, {"任意一", "任何一", "任一"})) return true;
    if (result.is_integer() && !result.is_array())
        return scan::has_any(sentence, free_indexes) && scan::has_any(sentence, result_words);
    return scan::has_any(sentence, alternatives) ||
           (mentions(sentence, {"也是", "同样是", "也将被"}) && mentions(sentence, {"答案"}));
}

}  // namespace

void read_answers(Problem& problem) {
    const Type result = problem.signature.result();
    std::string prose = problem.description + "\n\n" + joined(problem.notes, "\n\n");

    // Where a tie is broken, the other choices are only the story's.
    const bool breaks_ties = mentions(prose, {"lexicographically smallest", "lexicographically largest"});
    prose += "\n\n" + joined(problem.constraints, "\n\n");
    for (const Case& example : problem.examples) prose += "\n\n" + example.remark;
    for (const std::string& sentence : written_sentences(prose)) {
        if (frees_order(sentence) && (result.is_array() || result.is_nested() || result.is_linked())) {
            const bool is_outer =
                result.is_array() && !(result.depth > 1 && scan::has_any(sentence, inner_orders));
            (is_outer ? problem.any_order.outer : problem.any_order.inner) = Order::Free;
        }
        if (!breaks_ties && frees_choice(sentence, result)) problem.several_answers = true;
    }
    if (problem.any_order.outer == Order::Free && result.depth > 1 &&
        scan::has_any(problem.description, unordered_rows))
        problem.any_order.inner = Order::Unsettled;
    if (problem.any_order == AnyOrder() && (result.is_array() || result.is_text()))
        problem.several_answers = problem.several_answers || allows_several_answers(problem) ||
                                  (result.is_array() && scan::has_any(problem.description, collections) &&
                                   !scan::has_any(problem.description, fixed_orders));

    problem.random_results =
        problem.signature.is_design() &&
        mentions(problem.description, {"randomly", "a random ", "random shuffl", "随机"});
    problem.several_answers = problem.several_answers || problem.random_results;
}

}  // namespace tckit

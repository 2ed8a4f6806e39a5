#include "statement/leetcode.h"

#include <algorithm>

#include "base/strings.h"
#include "markup/vocabulary.h"
#include "statement/wording.h"

namespace tckit {
namespace {

// clang-format off
constexpr std::string_view guarantees[] = {
    "guaranteed", "guarantee", "guarantees", "may assume", "can assume", "generated so", "generated such",
    "generated in a way", "always be valid", "always valid", "always exists", "always exist",
    "will always represent", "there is exactly one", "there will be exactly one", "there is at least one",
    "there will be at least one"};

// A property is promised where the input is introduced. Past one of the `tasks` it describes the task.
constexpr std::string_view introductions[] = {
    "given", "you are given", "you are also given", "you're given", "there is", "there are", "there exist",
    "there exists", "you have a", "you have an", "we have", "suppose", "all the values", "all values",
    "all integers", "all the integers", "all elements", "all the elements", "each row", "integers in each",
    "the given"};
constexpr std::string_view input_properties[] = {
    "sorted", "distinct", "unique", "permutation", "non-decreasing", "non-increasing", "increasing",
    "decreasing", "ascending", "descending", "search tree", "bst", "complete binary", "perfect binary",
    "full binary", "undirected tree", "rooted tree", "weighted tree", "a tree", "undirected trees",
    "family tree", "connected graph", "connected undirected", "connected tree", "acyclic", "dag", "valid",
    "traversal", "non-overlapping", "disjoint", "no duplicates", "without duplicates", "exactly once",
    "except for one", "except one"};
constexpr std::string_view tasks[] = {
    "return", "find", "determine", "check", "write", "compute", "count", "sort", "split", "partition",
    "convert", "construct", "your task", "you need", "you want", "you must", "such that", "not necessarily"};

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

// As they are written. A line that starts in lower case goes on from the one above.
std::vector<std::string> written_sentences(std::string_view prose) {
    std::vector<std::string> sentences;
    for (const char* start = prose.data(); !prose.empty();) {
        const std::string_view character = scan::take_character(prose);
        const std::string_view so_far = scan::span(start, prose.data());
        const char next = scan::at(prose.substr(std::min(scan::indent_of(prose.substr(0, 8)), prose.size())));
        const bool at_stop = character == "." && scan::is_space(scan::at(prose)) &&
                             !so_far.ends_with("i.e.") && !so_far.ends_with("e.g.");
        const bool at_break = character == "\n" && (!scan::is_letter(next) || scan::is_upper(next));
        if (!at_stop && !at_break && character != "。" && !prose.empty()) continue;
        std::string_view sentence = scan::trim(so_far);
        scan::take_prefix(sentence, scan::bullet);
        if (!sentence.empty()) sentences.push_back(scan::collapse_spaces(sentence));
        start = prose.data();
    }
    return sentences;
}

bool is_promise(std::string_view sentence) {
    const std::string_view unconditional =
        scan::span(sentence.data(), scan::find_phrase(sentence, "if").data());
    if (scan::has_any(unconditional, guarantees) || mentions(sentence, {"保证", "可以假设"})) return true;
    if (mentions(sentence, {"给你", "给定"})) {
        sentence = sentence.substr(0, std::min(sentence.find("请"), sentence.find("返回")));
        return mentions(
            sentence, {"升序", "降序", "有序", "递增", "递减", "不同", "不重复", "无重复", "搜索树", "排列"});
    }
    if (std::string_view rest = sentence; !scan::take_any(rest, introductions)) return false;
    for (const std::string_view task : tasks)
        sentence = scan::span(sentence.data(), scan::find_phrase(sentence, task).data());
    return scan::has_any(sentence, input_properties);
}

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

void read_story(Problem& problem) {
    const Type result = problem.signature.result();
    std::string prose = problem.description + "\n\n" + joined(problem.notes, "\n\n");
    for (const std::string& sentence : written_sentences(prose))
        if (is_promise(sentence)) problem.promises.push_back(sentence);

    // Where a tie is broken, the other choices are only the story's.
    const bool breaks_ties = mentions(prose, {"lexicographically smallest", "lexicographically largest"});
    prose += "\n\n" + joined(problem.constraints, "\n\n");
    for (const Case& example : problem.examples) prose += "\n\n" + example.remark;
    for (const std::string& sentence : written_sentences(prose)) {
        if (frees_order(sentence) && (result.is_array() || result.is_nested() || result.is_linked())) {
            const bool is_outer =
                result.is_array() && !(result.depth > 1 && scan::has_any(sentence, inner_orders));
            (is_outer ? problem.any_order : problem.several_answers) = true;
        }
        if (!breaks_ties && frees_choice(sentence, result)) problem.several_answers = true;
    }
    if (problem.any_order && result.depth > 1 && scan::has_any(problem.description, unordered_rows))
        problem.several_answers = true;
    if (!problem.any_order && (result.is_array() || result.is_text()))
        problem.several_answers = problem.several_answers || allows_several_answers(problem) ||
                                  (result.is_array() && scan::has_any(problem.description, collections) &&
                                   !scan::has_any(problem.description, fixed_orders));

    problem.random_results =
        problem.signature.is_design() &&
        mentions(problem.description, {"randomly", "a random ", "random shuffl", "随机"});
    problem.several_answers = problem.several_answers || problem.random_results;
}

}  // namespace tckit

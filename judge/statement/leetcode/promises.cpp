// What the story says of the input.
#include "statement/leetcode/leetcode.h"

#include <algorithm>

#include "base/strings.h"
#include "markup/vocabulary.h"
#include "statement/steps/wording.h"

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
// clang-format on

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

}  // namespace

void read_promises(Problem& problem) {
    const std::string prose = problem.description + "\n\n" + joined(problem.notes, "\n\n");
    for (const std::string& sentence : written_sentences(prose))
        if (is_promise(sentence)) problem.promises.push_back(sentence);
}

}  // namespace tckit

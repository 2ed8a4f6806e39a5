// What the story says of the input. A sentence that is picked here and then not understood casts doubt on
// every finding, so only those are picked that could rule out an input.
#include "statement/leetcode/leetcode.h"

#include <algorithm>

#include "base/lists.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

// clang-format off
constexpr std::string_view guarantees[] = {
    "guaranteed", "we guarantee", "guarantee that", "guarantees that", "generated so", "generated such", "generated in a way",
    "generated in such", "always be valid", "always valid", "will always represent", "the input represents"};

// These also stand in definitions, so they count only before any of the `tasks`.
constexpr std::string_view existences[] = {
    "always exists", "always exist", "there is exactly one", "there will be exactly one", "there is at least one",
    "there will be at least one"};

// Many an assumption is a rule of the story's world: that coins never run out, or that water surrounds the grid.
constexpr std::string_view assumptions[] = {"may assume", "can assume"};
constexpr std::string_view limiting_words[] = {
    "input", "given", "exist", "exists", "exactly", "least", "most", "no", "not", "none", "never", "only", "always", "must",
    "contain", "contains", "consist", "consists", "range", "between", "fit", "fits", "exceed", "empty", "same", "different",
    "less", "greater", "positive", "negative", "even", "odd", "connected"};
constexpr std::string_view world_rules[] = {"no time", "infinite", "unlimited", "optimally", "instantly"};

// A property is promised where the input is introduced. Past one of the `tasks` it describes the task.
constexpr std::string_view introductions[] = {
    "given", "you are given", "you are also given", "you're given", "there is", "there are", "there exist",
    "there exists", "you have", "we have", "suppose", "all the values", "all values",
    "all integers", "all the integers", "all elements", "all the elements", "each row", "integers in each",
    "the given", "the root of the bst"};
constexpr std::string_view input_properties[] = {
    "sorted", "distinct", "unique", "permutation", "permutations", "non-decreasing", "non-increasing", "increasing",
    "decreasing", "ascending", "descending", "search tree", "search trees", "bst", "complete binary", "perfect binary",
    "full binary", "undirected tree", "rooted tree", "unrooted tree", "weighted tree", "a tree with", "a tree of", "a tree consisting",
    "a tree rooted", "a tree (i.e", "undirected trees", "family tree", "connected graph", "connected undirected", "connected tree",
    "acyclic", "dag", "valid", "traversal", "non-overlapping", "disjoint", "no duplicates", "without duplicates",
    "exactly once", "except for one", "except one", "palindromic string", "mountain array", "binary array", "binary string",
    "binary matrix", "binary grid", "all of the same length", "all the same length"};
constexpr std::string_view labellings[] = {"unique id", "unique ids", "unique identifier", "unique label", "unique index"};
constexpr std::string_view tasks[] = {
    "return", "find", "determine", "check", "write", "compute", "count", "sort", "split", "partition", "summarize",
    "convert", "construct", "your task", "you need", "you want", "you must", "such that", "not necessarily", "should",
    "in this problem", "then", "have to"};

// What follows "NAME is" where the story gives a parameter a rule of its own.
constexpr std::string_view rules_of_one[] = {
    "one of", "either", "a permutation", "some permutation", "a subset", "sorted", "distinct", "unique", "always", "never",
    "a valid", "in the format", "formatted", "in the form"};
// clang-format on

std::string_view before(std::string_view sentence, std::string_view phrase) {
    return scan::span(sentence.data(), scan::find_phrase(sentence, phrase).data());
}

std::string_view before_task(std::string_view sentence) {
    for (const std::string_view task : tasks) sentence = before(sentence, task);
    return sentence;
}

std::vector<Parameter> all_parameters(const Signature& signature) {
    std::vector<Parameter> params = signature.is_design() ? std::vector<Parameter>() : signature.params;
    for (const Method& method : signature.methods) append_all(params, method.params);
    return params;
}

// "mode is one of ...", "The order of the letters is a permutation of ..."
bool gives_rule(std::string_view sentence, const Parameter& param) {
    scan::take_prefix(sentence, "The ");
    if (scan::take_word(sentence) != param.name) return false;
    const std::string_view subject = before(before(sentence, "is"), "are");
    sentence.remove_prefix(subject.size());
    scan::take_word(sentence);
    sentence = scan::trim_start(sentence);
    return (scan::trim(subject).empty() || (subject.starts_with(" of ") && subject.size() < 30)) &&
           scan::take_any(sentence, rules_of_one);
}

bool is_promise(std::string_view sentence, const std::vector<Parameter>& params) {
    const std::string_view unconditional = before(sentence, "if");
    if (scan::has_any(unconditional, guarantees) || scan::has_any(before_task(unconditional), existences) ||
        mentions(sentence, {"保证", "可以假设"}))
        return true;
    const auto is_subject = [&](const Parameter& param) {
        return contains(sentence, "assume that " + param.name);
    };
    if (scan::has_any(unconditional, assumptions)) {
        sentence.remove_prefix(before(sentence, "assume").size());
        return !scan::has_any(sentence, world_rules) &&
               (scan::has_any(sentence, limiting_words) || scan::has_any(sentence, input_properties) ||
                any_item(params, is_subject));
    }
    if (mentions(sentence, {"给你", "给定"})) {
        sentence = sentence.substr(0, std::min(sentence.find("请"), sentence.find("返回")));
        return mentions(
            sentence, {"升序", "降序", "有序", "递增", "递减", "不同", "不重复", "无重复", "搜索树", "排列"});
    }
    if (any_item(params, [&](const Parameter& param) { return gives_rule(sentence, param); })) return true;
    // Mere numbers have none of these properties.
    const auto is_number = [](const Parameter& param) {
        return param.type.is_integer() && !param.type.is_array();
    };
    if (std::string_view rest = sentence;
        every_item(params, is_number) || !scan::take_any(rest, introductions))
        return false;
    sentence = before_task(sentence);
    for (const std::string_view labelling : labellings) sentence = before(sentence, labelling);
    return scan::has_any(sentence, input_properties);
}

}  // namespace

void read_promises(Problem& problem) {
    const std::string prose = problem.description + "\n\n" + joined(problem.notes, "\n\n");
    const std::vector<Parameter> params = all_parameters(problem.signature);
    for (const std::string& sentence : written_sentences(prose))
        if (is_promise(sentence, params)) problem.promises.push_back(sentence);
}

}  // namespace tckit

// What the prose says of the result's order. A wrong "free" passes a wrong solution and a wrong "fixed"
// accuses a right one, so words that may mean either leave the order unsettled.
#include "statement/steps/answers.h"

#include <algorithm>
#include <set>

#include "base/lists.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "problem/literal_reader.h"
#include "problem/literal_writer.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

using scan::has_any;

// clang-format off
constexpr std::string_view any_orders[] = {
    "any order", "any-order", "arbitrary order", "any particular order", "no particular order",
    "no specific order", "whatever order", "whichever order", "a different order"};
constexpr std::string_view indifferences[] = {
    "not matter", "doesn't matter", "don't matter", "not important", "unimportant", "irrelevant",
    "is arbitrary", "may be changed", "can be changed", "may be arbitrary", "can be arbitrary"};
constexpr std::string_view result_words[] = {
    "return", "returns", "returned", "answer", "answers", "output", "result", "results", "ans",
    "find all"};
constexpr std::string_view approvals[] = {"accepted", "acceptable", "is fine", "will do"};
// Behind "any order"
constexpr std::string_view provisos[] = {
    "that", "which", "in which", "where", "as long as", "so long as", "such that", "so that", "provided",
    "satisfying", "but", "subject to", "if", "when", "among", "in case"};
// Before it, these may make it the order of the story's moves.
constexpr std::string_view story_moves[] = {
    "operation", "operations", "moves", "steps", "performing", "applying", "you can", "you may", "times"};
// In its clause, these may make it the order of an item's parts.
constexpr std::string_view makings[] = {
    "using", "made", "formed", "built", "arranged", "rearranged", "arranging", "rearranging", "concatenating",
    "concatenated", "concatenation", "joining"};
// These leave only a part of the order free.
constexpr std::string_view ties[] = {"tie", "ties", "tied"};
constexpr std::string_view likenesses[] = {"the same", "equal", "equally"};
constexpr std::string_view rankings[] = {"sorted by", "ordered by", "sorted according", "ranked by"};
constexpr std::string_view directions[] = {
    "increasing order", "decreasing order", "ascending order", "descending order", "sorted order"};
constexpr std::string_view within_rows[] = {
    "in the lists", "in each", "within each", "inside each", "of each list", "within a", "inner"};
constexpr std::string_view row_items[] = {"the indices", "the integers", "the numbers", "the values"};

constexpr std::string_view request_verbs[] = {
    "return", "returns", "find", "generate", "list all", "group the", "group them", "group together"};
constexpr std::string_view whole_sets[] = {
    "return all", "returns all", "find all", "generate all", "list all", "list of all", "array of all",
    "containing all", "set of all", "grid coordinates", "coordinates of the cells"};
constexpr std::string_view member_nouns[] = {"words", "strings", "intervals", "pairs", "cells", "names", "points"};
// "All the rows" and "all the sums" are not picked or made, so each may have its place.
constexpr std::string_view picking_words[] = {
    "that", "which", "such", "possible", "possibilities", "unique", "distinct", "valid", "duplicate", "paths",
    "sequences"};
constexpr std::string_view stated_orders[] = {
    "order", "ordered", "ordering", "sorted", "sort", "increasing", "decreasing", "ascending", "descending",
    "lexicographically", "left to right", "top to bottom", "traversal", "queries", "query"};
constexpr std::string_view natural_orders[] = {"each", "in the range", "first", "after"};

constexpr std::string_view set_rows[] = {"subsets", "combinations", "triplets", "quadruplets"};
constexpr std::string_view group_rows[] = {
    "group the", "group them", "group together", "list of groups", "array of groups"};
constexpr std::string_view two_way_rows[] = {"pairs", "edges", "connections", "groups", "components", "sets"};
constexpr std::string_view ordered_rows[] = {
    "indices", "index", "indexes", "permutations", "paths", "sequences", "subsequences", "partitions"};
// clang-format on

// From the first of the phrases on, or nothing.
std::string_view from_any(std::string_view text, scan::Phrases phrases) {
    for (std::string_view rest = text; !text.empty() && !scan::take_any(rest = text, phrases);)
        skip_word(text);
    return text;
}

// What one sentence says of the order of the result.
Order order_in(std::string_view sentence) {
    if (mentions(sentence, {"任意顺序", "任何顺序", "不考虑", "不重要"}) && contains(sentence, "顺序") &&
        mentions(sentence, {"返回", "答案", "输出"}))
        return contains(sentence, "满足") ? Order::Unsettled : Order::Free;
    if (const std::string_view order = scan::find_phrase(sentence, "order");
        !order.empty() && has_any(scan::span(order.data(), scan::end_of(sentence)), indifferences)) {
        const bool names_result = has_any(sentence, result_words) ||
                                  mentions(sentence, {"elements may be changed", "elements can be changed"});
        const bool is_partial = has_any(sentence, ties) || has_any(sentence, likenesses);
        if (names_result && !is_partial && !has_any(sentence, story_moves)) return Order::Free;
        return names_result || scan::take_phrase(sentence, "the order") ? Order::Unsettled : Order::Fixed;
    }
    std::string_view after = from_any(sentence, any_orders);
    if (after.empty()) return Order::Fixed;
    if (has_any(sentence, ties) && !has_any(sentence, whole_sets)) return Order::Unsettled;
    const std::string_view before = scan::span(sentence.data(), after.data());
    std::string_view lead = from_any(before, result_words);
    scan::take_any(after, any_orders);
    if (lead.empty()) return has_any(after, approvals) ? Order::Free : Order::Fixed;
    for (std::string_view later = lead; !later.empty(); later = from_any(later, result_words))
        skip_word(later), lead = later;
    if (mentions(after, {"same result", "same final", "same answer"})) return Order::Fixed;
    scan::take_front(after, after.find_first_not_of(" ,)"));
    std::string_view subject = before.substr(0, before.size() - lead.size());
    if (contains(subject, ", and ")) subject.remove_prefix(subject.rfind(", and "));
    const bool is_in_doubt = scan::take_any(after, provisos) || has_any(lead, story_moves) ||
                             has_any(lead.substr(lead.rfind(',') + 1), makings) ||
                             has_any(subject, likenesses);
    return is_in_doubt ? Order::Unsettled : Order::Free;
}

// "answer[i] is..." gives each item its place. "answer[i] = [x, y]" only shows an item's form.
bool indexes_result(std::string_view text) {
    for (const std::string_view name : {"answer[", "ans[", "result[", "res[", "output["})
        for (std::string_view rest = text; scan::take_front(rest, rest.find(name)), !rest.empty();) {
            scan::take_front(rest, rest.find(']'));
            scan::take_front(rest, rest.find_first_not_of("]`* "));
            if (!rest.starts_with("= [")) return true;
        }
    return false;
}

// "Return all the paths" asks for a set, unless the story gives it an order. `asked` runs to the story's end.
Order order_of_a_set(std::string_view story, std::string_view asked) {
    const std::string_view request = asked.substr(0, std::min(asked.find(". "), asked.find('\n')));
    if (has_any(asked, stated_orders) ||
        mentions(asked, {"[i] is", "[j] is", "顺序", "排序", "升序", "降序", "序遍历", "查询"}))
        return Order::Fixed;
    const bool is_in_doubt = has_any(story, stated_orders) || has_any(request, natural_orders);
    const bool has_members = has_any(request, member_nouns);
    if (has_any(request, whole_sets) || contains(request, "所有")) {
        const bool is_picked = has_members || has_any(request, picking_words) || has_any(request, set_rows) ||
                               mentions(request, {"可能", "不重复"});
        return is_picked && !is_in_doubt ? Order::Free : Order::Unsettled;
    }
    return has_members && !is_in_doubt && !contains(request, "[") && !mentions(asked, {"[i]", "[j]", "[k]"})
               ? Order::Unsettled
               : Order::Fixed;
}

// The same for two values that differ only in the order of this many levels.
std::string without_order(const Value& value, int levels) {
    std::vector<std::string> items(value.size());
    for (std::size_t i = 0; i < items.size(); ++i)
        items[i] = levels > 1 && value.type().depth > 1 ? without_order(value.values()[i], levels - 1)
                                                        : item_literal(value, i);
    std::sort(items.begin(), items.end());
    return "[" + joined(items, ",") + "]";
}

// As [1,2] and [2,1] do.
bool rows_differ_by_order(const Case& example) {
    if (!example.expected || example.expected->type().depth < 2) return false;
    std::set<std::string> rows, sets;
    for (const Value& row : example.expected->values())
        rows.insert(literal(row)), sets.insert(without_order(row, 1));
    return sets.size() < rows.size();
}

// `asked` names what the rows are.
Order order_in_rows(std::string_view asked, const Problem& problem) {
    if (any_item(problem.examples, rows_differ_by_order) ||
        mentions(asked, {"sorted", "ascending", "increasing", "decreasing"}))
        return Order::Fixed;
    if (has_any(asked, group_rows)) return Order::Free;
    if (has_any(asked, set_rows) || mentions(asked, {"子集", "组合", "元组"}))
        return has_any(asked, ordered_rows) ? Order::Unsettled : Order::Free;
    return has_any(asked, two_way_rows) && !contains(asked, "[") ? Order::Unsettled : Order::Fixed;
}

// "[2,1] is also accepted" shows how far an answer may differ.
void read_alternatives(const Case& example, Problem& problem) {
    for (const std::string& sentence : written_sentences(example.remark)) {
        if (!example.expected || !offers_another_answer(sentence)) continue;
        for (std::string_view rest = sentence; scan::take_front(rest, rest.find('[')), !rest.empty();) {
            const LiteralReading other = read_literal(rest, example.expected->type(), Dialect::Json);
            rest = scan::span(std::max(other.end, rest.data() + 1), scan::end_of(rest));
            if (!other.value || without_order(*other.value, 1) == without_order(*example.expected, 1))
                continue;
            if (without_order(*other.value, 2) == without_order(*example.expected, 2))
                problem.any_order.inner = Order::Free;
            else
                problem.several_answers = true;
        }
    }
}

}  // namespace

void read_order(Problem& problem) {
    Type result = problem.signature.result();
    for (const Method& method : problem.signature.methods)
        if (method.returns.depth > result.depth) result = method.returns;
    if (!result.is_array()) return;
    std::string prose = problem.description + "\n\n" + joined(problem.notes, "\n\n") + "\n\n" +
                        joined(problem.constraints, "\n\n");
    for (const Case& example : problem.examples) prose += "\n\n" + example.remark;
    auto& [outer, inner] = problem.any_order;
    if (!mentions(prose, {"rder", "顺序"})) prose.clear();  // which is quicker than its sentences
    bool has_proviso = false;
    for (const std::string& sentence : written_sentences(prose)) {
        const Order order = order_in(sentence);
        if (order == Order::Fixed) continue;
        if (indexes_result(sentence) && !has_any(sentence, within_rows) &&
            !mentions(sentence, {", in any", "returned in"})) {
            if (result.depth > 1) inner = Order::Unsettled;  // the words are about one item
            continue;
        }
        has_proviso = has_proviso || order == Order::Unsettled;
        if (result.depth > 1 && has_any(sentence, within_rows))
            inner = order;
        else if (result.depth > 1 && has_any(sentence, row_items) && !has_any(sentence, set_rows))
            problem.any_order = {std::max(outer, Order::Unsettled), std::max(inner, Order::Unsettled)};
        else
            outer = has_proviso ? Order::Unsettled : order;
    }
    const std::string_view story = problem.description;
    const std::string_view asked = contains(story, "返回") ? story : from_any(story, request_verbs);
    if (indexes_result(story) || has_any(asked, rankings) ||
        (result.depth == 1 && has_any(asked, directions)))
        outer = std::min(outer, Order::Unsettled);
    if (problem.any_order == AnyOrder() && problem.signature.site->has_unordered_sets &&
        !problem.signature.is_design())
        outer = order_of_a_set(story, asked);
    if (outer != Order::Fixed && inner == Order::Fixed && result.depth > 1)
        inner = std::min(outer, order_in_rows(asked, problem));
    if (problem.any_order == AnyOrder()) return;
    for (const Case& example : problem.examples) read_alternatives(example, problem);
}

}  // namespace tckit

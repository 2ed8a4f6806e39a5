#include "setup/listing.h"

#include <algorithm>

#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"
#include "problem/literal_writer.h"
#include "report/json.h"
#include "report/problem_report.h"
#include "statement/case_file.h"
#include "statement/steps/answers.h"
#include "verdict/compare.h"
#include "verdict/verdict.h"

namespace tckit {
namespace {

std::string limits_text(const Problem& problem, const Language& language) {
    const StatedLimits& stated = problem.limits;
    const Limits limits = limits_for(problem, language);
    const auto unless_stated = [](bool is_stated) { return is_stated ? "" : " (default)"; };
    return seconds_text(limits.time_s) + unless_stated(stated.time_s.has_value()) + ", " +
           std::to_string(limits.memory_mb) + " MB" + unless_stated(stated.memory_mb.has_value()) +
           (stated.stack_mb ? ", stack " + std::to_string(limits.stack_mb) + " MB" : "");
}

std::string order_text(Order order, const std::string& where) {
    if (order == Order::Fixed) return "";
    return (order == Order::Free ? "in any order" : "perhaps in any order") + where + ", ";
}

std::string order_json(Order order) {
    return json_string(order == Order::Free ? "free" : order == Order::Fixed ? "fixed" : "unsettled");
}

std::string answers_text(const Problem& problem) {
    if (problem.several_answers) return "several seem to be allowed; a checker can accept them";
    const std::string order = "one, " + order_text(problem.any_order.outer, "") +
                              order_text(problem.any_order.inner, " within each item");
    if (!returns_doubles(problem)) return order + "compared exactly";
    const Tolerance tolerance = tolerance_of(problem);
    return order + "to an absolute " + (tolerance.may_be_relative ? "or relative " : "") + "error of " +
           with_digits(tolerance.size, 3);
}

std::string sentence_lines(const std::vector<ConstraintSentence>& sentences, bool with_rules,
                           const Style& style) {
    std::string text;
    for (const ConstraintSentence& sentence : sentences) {
        text += "- " + with_refutation(sentence) +
                (sentence.understood   ? ""
                 : sentence.is_settled ? style.dim(" (seen to by the kit)")
                                       : style.notable(" (not understood)")) +
                "\n";
        if (!with_rules || !sentence.understood) continue;
        for (const std::string& rule : sentence.rules)
            text += "    " + style.dim(printable_line(rule)) + "\n";
        if (sentence.rules.empty())
            text += "    " + style.dim("no rule: it only gives a name or a permission") + "\n";
    }
    return text;
}

std::string summary_row(std::string_view label, const std::string& text, const Style& style) {
    return "  " + style.dim(padded(label, 13)) + text + "\n";
}

std::string sentences_json(const std::vector<ConstraintSentence>& sentences, bool with_rules) {
    std::vector<std::string> items;
    for (const ConstraintSentence& sentence : sentences) {
        std::string item = json_object({{"text", json_string(sentence.text)},
                                        {"understood", json_boolean(sentence.understood)},
                                        {"unchecked", json_boolean(sentence.is_unchecked())},
                                        {"mark", json_string(mark_of(sentence.text))}});
        if (with_rules) item.insert(item.size() - 1, ", \"rules\": " + texts_json(sentence.rules));
        items.push_back(std::move(item));
    }
    return json_array(items, ",\n  ");
}

std::string parameter_json(const Parameter& param) {
    return json_object({{"name", json_string(param.name)}, {"type", json_string(name_of(param.type))}});
}

std::string method_json(const Method& method) {
    return json_object({{"method", json_string(method.name)},
                        {"params", json_array(mapped(method.params, parameter_json))},
                        {"returns", json_string(name_of(method.returns))}});
}

std::string example_json(const Case& example) {
    return json_object({{"args", json_of(example.args)},
                        {"returns", example.shows_count ? std::to_string(example.expected->size())
                                                        : or_null(example.expected)},
                        {"items", example.shows_count ? or_null(example.expected) : "null"},
                        {"mark", json_string(mark_of(example))}});
}

}  // namespace

std::string problem_summary(const std::string& name, const Problem& problem,
                            const ConstraintReading& constraints, const Language& language,
                            const Style& style) {
    const std::vector<ConstraintSentence>& sentences = constraints.constraints;
    const auto understood = std::count_if(sentences.begin(), sentences.end(),
                                          [](const auto& sentence) { return sentence.understood; });
    const auto row = [&](std::string_view label, const std::string& text) {
        return summary_row(label, text, style);
    };
    return style.bold(printable_line(name)) + "\n" +
           row("signature", language.declaration(solution_entry(problem.signature))) +
           row("limits", limits_text(problem, language)) +
           row("examples", std::to_string(problem.examples.size())) + row("answers", answers_text(problem)) +
           row("constraints",
               std::to_string(understood) + " of " + std::to_string(sentences.size()) + " understood");
}

std::string problem_listing(const ProblemFolder& folder, const ConstraintReading& constraints,
                            bool with_rules, const Style& style) {
    const Problem& problem = folder.problem;
    std::string text =
        problem_summary(folder.paths.name, problem, constraints, language_for(folder.paths.solution), style);
    if (!folder.paths.solution.empty())
        text += summary_row("statement", folder.statement.empty() ? "none" : printable_line(folder.statement),
                            style);
    if (!problem.book.empty()) text += summary_row("book", problem.book, style);
    if (!constraints.constraints.empty())
        text += "\n" + sentence_lines(constraints.constraints, with_rules, style);
    if (!constraints.promises.empty())
        text += "\nThe story promises:\n" + sentence_lines(constraints.promises, with_rules, style);
    for (const Case& example : problem.examples)
        text += "\n" + style.bold(example.name) + "\n" + printable(case_text(example, problem.signature));
    return text;
}

std::string problem_json(const ProblemFolder& folder, const ConstraintReading& constraints, bool with_rules) {
    const Problem& problem = folder.problem;
    const Signature& signature = problem.signature;
    const std::string methods = json_array(mapped(signature.methods, method_json));
    std::vector<std::string> warnings = problem.warnings;
    append_all(warnings, constraints.warnings);
    return json_object({{"site", json_string(signature.site->name)},
                        {"statement", text_or_null(folder.paths.solution.empty() ? "" : folder.statement)},
                        {"book", text_or_null(problem.book)},
                        {"class", json_string(signature.class_name)},
                        {"method", text_or_null(signature.method)},
                        {"methods", signature.methods.empty() ? "null" : methods},
                        {"params", json_array(mapped(signature.params, parameter_json))},
                        {"returns", json_string(name_of(signature.returns))},
                        {"time_limit_s", or_null(problem.limits.time_s)},
                        {"memory_limit_mb", or_null(problem.limits.memory_mb)},
                        {"stack_limit_mb", or_null(problem.limits.stack_mb)},
                        {"tolerance", or_null(problem.tolerance)},
                        {"several_answers",
                         json_boolean(problem.several_answers || problem.any_order.has(Order::Unsettled))},
                        {"any_order", json_boolean(problem.any_order.has(Order::Free))},
                        {"outer_order", order_json(problem.any_order.outer)},
                        {"inner_order", order_json(problem.any_order.inner)},
                        {"warnings", texts_json(warnings)},
                        {"unread_tests", texts_json(problem.unread_tests)},
                        {"constraints", sentences_json(constraints.constraints, with_rules)},
                        {"promises", sentences_json(constraints.promises, with_rules)},
                        {"examples", json_array(mapped(problem.examples, example_json), ",\n  ")}}) +
           "\n";
}

}  // namespace tckit

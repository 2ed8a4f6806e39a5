#include "report/problem_report.h"

#include <algorithm>

#include "base/escape.h"
#include "base/strings.h"
#include "languages/table.h"
#include "statement/case_file.h"
#include "verdict/compare.h"
#include "verdict/limits.h"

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

std::string answers_text(const Problem& problem) {
    if (problem.several_answers) return "several seem to be allowed; a checker can accept them";
    const std::string order = problem.any_order ? "one, in any order, " : "one, ";
    const auto returns_double = [](const Method& method) { return method.returns.is_double(); };
    const std::vector<Method>& methods = problem.signature.methods;
    if (!problem.signature.result().is_double() &&
        std::none_of(methods.begin(), methods.end(), returns_double))
        return order + "compared exactly";
    return order + "to an absolute or relative error of " + with_digits(tolerance_of(problem), 3);
}

std::string with_refutation(const ConstraintSentence& sentence) {
    return printable_line(sentence.text +
                          (sentence.refutation.empty() ? "" : " (but " + sentence.refutation + ")"));
}

std::string sentence_lines(const std::vector<ConstraintSentence>& sentences, bool with_rules,
                           const Style& style) {
    std::string text;
    for (const ConstraintSentence& sentence : sentences) {
        text += "- " + with_refutation(sentence) +
                (sentence.understood ? "" : style.notable(" (not understood)")) + "\n";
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
    const Language* language = language_of(folder.paths.solution);
    std::string text = problem_summary(folder.paths.class_name, problem, constraints,
                                       language != nullptr ? *language : *all_languages()[0], style);
    if (!folder.paths.solution.empty())
        text += summary_row("statement", folder.statement.empty() ? "none" : printable_line(folder.statement),
                            style);
    if (!constraints.constraints.empty())
        text += "\n" + sentence_lines(constraints.constraints, with_rules, style);
    if (!constraints.promises.empty())
        text += "\nThe story promises:\n" + sentence_lines(constraints.promises, with_rules, style);
    for (const Case& example : problem.examples)
        text += "\n" + style.bold(example.name) + "\n" + printable(case_text(example, problem.signature));
    return text;
}

std::string unenforced_sentences(const std::vector<ConstraintSentence>& sentences) {
    std::string text;
    for (const ConstraintSentence& sentence : sentences)
        if (!sentence.understood) text += "  - " + with_refutation(sentence) + "\n";
    return text;
}

std::string doubt_note(const std::vector<std::string>& sentences) {
    if (sentences.empty()) return "";
    std::string text = "This failure is doubtful, as its input may be illegal. Check it by eye against:\n";
    for (const std::string& sentence : sentences) text += "  - " + printable_line(sentence) + "\n";
    return text;
}

std::string violation_text(const FiledCase& one, const Violation& violation) {
    return (one.file.empty() ? "" : one.file + ":" + std::to_string(one.line) + ": ") + one.name +
           " breaks \"" + violation.sentence + "\"" +
           (violation.detail.empty() ? "" : ": " + violation.detail);
}

}  // namespace tckit

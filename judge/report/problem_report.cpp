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

std::string limits_text(const StatedLimits& stated) {
    const Limits limits = limits_for(stated, {}, false);
    const auto unless_stated = [](bool is_stated) { return is_stated ? "" : " (default)"; };
    return seconds_text(limits.time_s) + unless_stated(stated.time_s.has_value()) + ", " +
           std::to_string(limits.memory_mb) + " MB" + unless_stated(stated.memory_mb.has_value()) +
           (stated.stack_mb ? ", stack " + std::to_string(limits.stack_mb) + " MB" : "");
}

std::string answers_text(const Problem& problem) {
    if (problem.several_answers) return "several seem to be allowed; a checker can accept them";
    if (!problem.signature.returns.is_double()) return "one, compared exactly";
    return "one, to an absolute or relative error of " +
           with_digits(problem.tolerance.value_or(default_tolerance), 3);
}

std::string with_refutation(const ConstraintSentence& sentence) {
    return printable_line(sentence.text +
                          (sentence.refutation.empty() ? "" : " (but " + sentence.refutation + ")"));
}

}  // namespace

std::string problem_summary(const Problem& problem, const ConstraintReading& constraints,
                            const Language& language, const Style& style) {
    const std::vector<ConstraintSentence>& sentences = constraints.constraints;
    const auto understood = std::count_if(sentences.begin(), sentences.end(),
                                          [](const auto& sentence) { return sentence.understood; });
    const auto row = [&](std::string_view label, const std::string& text) {
        return "  " + style.dim(padded(label, 13)) + text + "\n";
    };
    return style.bold(problem.signature.class_name) + "\n" +
           row("signature", language.declaration(solution_entry(problem.signature))) +
           row("limits", limits_text(problem.limits)) +
           row("examples", std::to_string(problem.examples.size())) + row("answers", answers_text(problem)) +
           row("constraints",
               std::to_string(understood) + " of " + std::to_string(sentences.size()) + " understood");
}

std::string problem_listing(const Problem& problem, const ConstraintReading& constraints, bool with_rules,
                            const Style& style) {
    std::string text = problem_summary(problem, constraints, *all_languages()[0], style) +
                       (constraints.constraints.empty() ? "" : "\n");
    for (const ConstraintSentence& sentence : constraints.constraints) {
        text += "- " + with_refutation(sentence) +
                (sentence.understood ? "" : style.notable(" (not understood)")) + "\n";
        if (!with_rules || !sentence.understood) continue;
        const std::vector<std::string>& rules = sentence.rules;
        for (const std::string& rule : rules) text += "    " + style.dim(printable_line(rule)) + "\n";
        if (rules.empty()) text += "    " + style.dim("no rule: it only gives a name or a permission") + "\n";
    }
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

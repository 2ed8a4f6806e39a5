#include "statement/tidy.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "base/wrap.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"
#include "statement/leetcode/leetcode.h"
#include "statement/statement.h"
#include "statement/topcoder/topcoder.h"

namespace tckit {
namespace {

constexpr std::size_t tidy_width = 80;

std::string tidy_definition(const Signature& signature) {
    std::vector<std::string> types;
    std::vector<std::string> params;
    for (const Parameter& param : signature.params) {
        types.push_back(name_of(param.type));
        params.push_back(types.back() + " " + param.name);
    }
    const std::string returns = name_of(signature.returns);
    std::string rows = "    Class:            " + signature.class_name + "\n";
    rows += "    Method:           " + signature.method + "\n";
    rows += "    Parameters:       " + joined(types, ", ") + "\n";
    rows += "    Returns:          " + returns + "\n";
    return rows + "    Method signature: " + returns + " " + signature.method + "(" + joined(params, ", ") +
           ")\n";
}

// Fenced prose has a bar in its margin, so that no line of it can pass for a heading or an example.
// A fenced statement also has every heading, so that no bullet is taken for one.
std::string tidy_text(const Problem& problem, bool fenced) {
    const auto prose = [&](const std::string& text) {
        return text.empty() ? "" : "\n" + wrap_prose(text, fenced ? "    | " : "    ", tidy_width);
    };
    std::string out = "Problem Statement\n" + prose(problem.description);
    out += "\nDefinition\n\n" + tidy_definition(problem.signature);

    const StatedLimits& limits = problem.limits;
    if (fenced || limits != StatedLimits()) out += "\nLimits\n\n";
    if (limits.time_s) out += "    Time limit (s):    " + double_literal(*limits.time_s) + "\n";
    if (limits.memory_mb) out += "    Memory limit (MB): " + std::to_string(*limits.memory_mb) + "\n";
    if (limits.stack_mb) out += "    Stack limit (MB):  " + std::to_string(*limits.stack_mb) + "\n";

    for (const std::vector<std::string>* items : {&problem.notes, &problem.constraints}) {
        if (fenced || !items->empty()) out += items == &problem.notes ? "\nNotes\n\n" : "\nConstraints\n\n";
        for (const std::string& item : *items)
            out += wrap_words(item, "    - ", "      ", fenced ? std::string::npos : tidy_width);
    }

    if (fenced || !problem.examples.empty() || !problem.unread_tests.empty()) out += "\nExamples\n";
    for (const std::string& test : problem.unread_tests)
        out.append("\n").append(unread_test_label).append(printable_line(test)) += '\n';
    for (std::size_t i = 0; i < problem.examples.size(); ++i) {
        out += "\n" + std::to_string(i) + ")\n";
        const std::string text = case_text(problem.examples[i], problem.signature);
        for (const std::string_view line : lines_of(text))
            out.append(line.starts_with("Returns:") ? "\n    " : "    ").append(line).append("\n");
        out += prose(problem.examples[i].remark);
    }
    return out;
}

// How many warnings the text earns, if it reads back as the problem.
std::optional<std::size_t> warnings_on_reading(const std::string& text, const Problem& problem) try {
    const Problem read = problem.signature.site == &leetcode
                             ? read_leetcode_statement("", text, declared_as(problem.signature))
                             : read_statement("", text);
    if (read.signature != problem.signature || read.limits != problem.limits ||
        read.tolerance != problem.tolerance || read.several_answers != problem.several_answers ||
        read.unread_tests.size() != problem.unread_tests.size() || read.any_order != problem.any_order ||
        read.promises != problem.promises || read.constraints != problem.constraints ||
        read.examples.size() != problem.examples.size())
        return std::nullopt;
    // As text, because NaN equals nothing.
    for (std::size_t i = 0; i < read.examples.size(); ++i)
        if (case_text(read.examples[i], read.signature) != case_text(problem.examples[i], read.signature))
            return std::nullopt;
    return read.warnings.size();
} catch (const Error&) {
    return std::nullopt;
}

}  // namespace

std::string tidy_statement(const Problem& problem) {
    if (problem.signature.site == &leetcode) {
        std::string text = leetcode_statement_text(problem);
        if (warnings_on_reading(text, problem)) return text;
        throw Error("this statement would change if it were tidied; keep it as it is, beside the source");
    }
    std::string plain = tidy_text(problem, false);
    const std::optional<std::size_t> plain_warnings = warnings_on_reading(plain, problem);
    if (plain_warnings == 0U) return plain;
    std::string fenced = tidy_text(problem, true);
    const std::optional<std::size_t> fenced_warnings = warnings_on_reading(fenced, problem);
    if (fenced_warnings && (!plain_warnings || fenced_warnings < plain_warnings)) return fenced;
    if (plain_warnings) return plain;
    throw Error("this statement would change if it were tidied; save it as it is in cases/" +
                problem.signature.class_name + "/statement.txt");
}

}  // namespace tckit

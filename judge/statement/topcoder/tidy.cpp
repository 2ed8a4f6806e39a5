#include "statement/topcoder/topcoder.h"

#include "base/escape.h"
#include "base/strings.h"
#include "base/wrap.h"
#include "problem/literal_writer.h"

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
        const std::string text = topcoder_case_text(problem.examples[i], problem.signature);
        for (const std::string_view line : lines_of(text))
            out.append(line.starts_with("Returns:") ? "\n    " : "    ").append(line).append("\n");
        out += prose(problem.examples[i].remark);
    }
    return out;
}

}  // namespace

std::string topcoder_case_text(const Case& one, const Signature& signature) {
    std::string text;
    for (std::size_t i = 0; i < signature.params.size(); ++i) text += wrapped_literal(one.args.at(i)) + "\n";
    if (!one.expected) return text;
    const std::string result = wrapped_literal(*one.expected);
    return text + (contains(result, "\n") ? "Returns:\n" : "Returns: ") + result + "\n";
}

std::vector<std::string> topcoder_statement_texts(const Problem& problem) {
    return {tidy_text(problem, false), tidy_text(problem, true)};
}

}  // namespace tckit

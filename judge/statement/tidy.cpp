#include "statement/tidy.h"

#include "base/error.h"
#include "base/escape.h"
#include "base/scan.h"
#include "base/wrap.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"
#include "statement/examples.h"
#include "statement/leetcode.h"
#include "statement/statement.h"

namespace tckit {
namespace {

constexpr std::size_t tidy_width = 80;

class TidyWriter {
public:
    // Fenced prose has a bar in its margin, so that no line of it can pass for a heading or an example.
    // A fenced statement also has every heading, so that no bullet is taken for one.
    TidyWriter(const Problem& problem, bool fenced) : problem_(problem), fenced_(fenced) {}

    std::string run() && {
        out_ = "Problem Statement\n";
        write_prose(problem_.description);
        write_definition();
        write_limits();
        write_list("Notes", problem_.notes);
        write_list("Constraints", problem_.constraints);
        write_examples();
        return std::move(out_);
    }

private:
    void write_heading(std::string_view heading) { out_.append("\n").append(heading).append("\n\n"); }

    void write_row(std::string_view label, const std::string& value, std::size_t column) {
        out_.append("    ").append(label).append(column - label.size(), ' ').append(value).append("\n");
    }

    void write_prose(const std::string& prose) {
        if (!prose.empty()) out_ += "\n" + wrap_prose(prose, fenced_ ? "    | " : "    ", tidy_width);
    }

    void write_definition() {
        const Signature& signature = problem_.signature;
        std::string types;
        std::string params;
        for (const Parameter& param : signature.params) {
            types += (types.empty() ? "" : ", ") + name_of(param.type);
            params += (params.empty() ? "" : ", ") + name_of(param.type) + " " + param.name;
        }
        write_heading("Definition");
        write_row("Class:", signature.class_name, 18);
        write_row("Method:", signature.method, 18);
        write_row("Parameters:", types, 18);
        write_row("Returns:", name_of(signature.returns), 18);
        write_row("Method signature:",
                  name_of(signature.returns) + " " + signature.method + "(" + params + ")", 18);
    }

    void write_limits() {
        const StatedLimits& limits = problem_.limits;
        if (fenced_ || limits != StatedLimits()) write_heading("Limits");
        if (limits.time_s) write_row("Time limit (s):", double_literal(*limits.time_s), 19);
        if (limits.memory_mb) write_row("Memory limit (MB):", std::to_string(*limits.memory_mb), 19);
        if (limits.stack_mb) write_row("Stack limit (MB):", std::to_string(*limits.stack_mb), 19);
    }

    void write_list(std::string_view heading, const std::vector<std::string>& items) {
        if (fenced_ || !items.empty()) write_heading(heading);
        for (const std::string& item : items)
            out_ += wrap_words(item, "    - ", "      ", fenced_ ? scan::npos : tidy_width);
    }

    void write_examples() {
        if (fenced_ || !problem_.examples.empty() || !problem_.unread_tests.empty()) out_ += "\nExamples\n";
        for (const std::string& test : problem_.unread_tests)
            out_.append("\n").append(unread_test_label).append(printable_line(test)) += '\n';
        for (std::size_t i = 0; i < problem_.examples.size(); ++i) {
            out_ += "\n" + std::to_string(i) + ")\n";
            const std::string text = case_text(problem_.examples[i], problem_.signature);
            for (std::string_view rest = text; !rest.empty();) {
                const std::string_view line = scan::take_line(rest);
                out_.append(line.starts_with("Returns:") ? "\n    " : "    ").append(line).append("\n");
            }
            write_prose(problem_.examples[i].remark);
        }
    }

    const Problem& problem_;
    bool fenced_;
    std::string out_;
};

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
    std::string plain = TidyWriter(problem, false).run();
    const std::optional<std::size_t> plain_warnings = warnings_on_reading(plain, problem);
    if (plain_warnings == 0U) return plain;
    std::string fenced = TidyWriter(problem, true).run();
    const std::optional<std::size_t> fenced_warnings = warnings_on_reading(fenced, problem);
    if (fenced_warnings && (!plain_warnings || fenced_warnings < plain_warnings)) return fenced;
    if (plain_warnings) return plain;
    throw Error("this statement would change if it were tidied; save it as it is in cases/" +
                problem.signature.class_name + "/statement.txt");
}

}  // namespace tckit

#include "statement/leetcode_page.h"

#include <algorithm>

#include "base/scan.h"
#include "base/strings.h"
#include "problem/literal_writer.h"
#include "statement/case_lines.h"
#include "statement/leetcode.h"
#include "statement/prose.h"

namespace tckit {
namespace {

constexpr std::size_t max_doubts = 10;

std::string parameter_names(const Signature& signature) {
    std::vector<std::string> names;
    names.reserve(signature.params.size());
    for (const Parameter& param : signature.params) names.push_back(param.name);
    return joined(names, ", ");
}

class ExampleOfPage {
public:
    ExampleOfPage(const Document& document, const Sample& sample, const Signature& signature, std::string name)
        : document_(document), sample_(sample), signature_(signature), name_(std::move(name)) {}

    Case run() && {
        if (sample_.stray != nullptr) {
            const std::string_view found = scan::span(sample_.stray, scan::end_of(document_.text()));
            refuse(found.data(), expected_instead_of(scan::trim_start(found),
                                                     sample_.last < Caption::Output
                                                         ? "a value or `Output:`"
                                                         : "one value, and no prose, as the output"));
        }
        if (sample_.input.size() != signature_.params.size())
            refuse(sample_.start, "expected " + counted(signature_.params.size(), "value") + " (" +
                                      parameter_names(signature_) + "), found " +
                                      std::to_string(sample_.input.size()));
        if (sample_.is_panel && sample_.last == Caption::Output)
            refuse(sample_.start, "this Output is the wrong one; paste the panel down to its Expected");
        Case one{name_, {}, std::nullopt, prose_of(sample_.remark), document_.line_of(sample_.start)};
        const std::vector<Field> input = in_order(sample_.input, signature_.params);
        for (std::size_t i = 0; i < input.size(); ++i) {
            const bool is_calls = signature_.is_design() && i == 1;
            one.args.push_back(read(
                input[i].text, is_calls ? lay_out(one.args[0], input[0]) : Value(signature_.params[i].type),
                signature_.params[i].name));
        }
        if (!sample_.output.empty()) one.expected = read_result();
        return one;
    }

private:
    [[noreturn]] void refuse(const char* place, const std::string& cause) const {
        throw document_.error_at(place, name_ + ": " + cause);
    }

    Value read(std::string_view text, Value blank, const std::string& role) const {
        LiteralReading reading =
            read_literal(text, std::move(blank), Dialect::Json, signature_.spelling.type_name);
        if (!reading.value) refuse(reading.end, role + ": " + reading.fault);
        if (reading.end != scan::end_of(text)) refuse(reading.end, role + ": the value should end here");
        return std::move(*reading.value);
    }

    // The blank arguments of these calls. Their blank results are kept for later.
    Value lay_out(const Value& calls, const Field& field) {
        Value arguments({Scalar::Tuple, 1});
        const std::vector<Method>& methods = signature_.methods;
        for (const std::string& call : calls.strings()) {
            const auto method = std::find_if(methods.begin(), methods.end(),
                                             [&](const Method& one) { return one.name == call; });
            if (method == methods.end())
                refuse(field.text.data(), signature_.class_name + " has no public method " + cited(call) +
                                              " that can be called");
            if ((method == methods.begin()) != (arguments.size() == 0)) break;
            Value& tuple = arguments.values().emplace_back(Type{Scalar::Tuple});
            for (const Parameter& param : method->params) tuple.values().emplace_back(param.type);
            results_.values().emplace_back(method->returns);
        }
        if (calls.size() == 0 || arguments.size() != calls.size())
            refuse(field.text.data(),
                   "the first call, and no other, is the constructor " + cited(signature_.class_name));
        return arguments;
    }

    Value read_result() {
        const std::vector<Field>& output = sample_.output;
        const bool has_count = signature_.answer == Answer::FirstK && output.size() == 2;
        if (output.size() > 1 && !has_count)
            refuse(output[1].text.data(), "the output is one value, but more follows it");
        if (!has_count)
            return read(output[0].text,
                        signature_.is_design() ? std::move(results_) : Value(signature_.result()),
                        "the output");

        // 2, nums = [1,2,_]
        const std::int64_t count =
            read(output[0].text, Value({Scalar::Int}), "the output").integers().front();
        const std::vector<Field> items = items_of(output[1].text);
        if (count < 0 || static_cast<std::size_t>(count) > items.size())
            refuse(output[1].text.data(), "expected at least " + std::to_string(count) + " items");
        std::string kept = "[";
        for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) kept.append(items[i].text) += ',';
        LiteralReading reading = read_literal(kept += ']', signature_.result(), Dialect::Json);
        if (!reading.value) refuse(output[1].text.data(), "the output: " + reading.fault);
        return std::move(*reading.value);
    }

    const Document& document_;
    const Sample& sample_;
    const Signature& signature_;
    std::string name_;
    Value results_{Type{Scalar::Tuple}};
};

const char* start_of(const Field& field) {
    return field.name.empty() ? field.text.data() : field.name.data();
}

// The test box has case after case with nothing between them. What is left over is refused when it is read.
void append_apart(Sample sample, std::size_t count, std::vector<Sample>& samples) {
    const std::vector<Field> fields = sample.input;
    std::size_t first = 0;
    for (; first + count < fields.size() && sample.last != Caption::Input; first += count) {
        const Field& next = fields[first + count];
        const std::string_view gap = scan::span(scan::end_of(fields[first + count - 1].text), start_of(next));
        const bool has_result = sample.last >= Caption::Output && first + 2 * count >= fields.size();
        if (has_result ? !has_blank_line(gap) : !contains(gap, "\n")) break;
        samples.push_back({sample.start, {&fields[first], &next}, {}});
        sample.start = start_of(next);
    }
    sample.input.erase(sample.input.begin(), sample.input.begin() + static_cast<std::ptrdiff_t>(first));
    samples.push_back(std::move(sample));
}

}  // namespace

std::vector<Field> in_order(const std::vector<Field>& fields, const std::vector<Parameter>& params) {
    std::vector<Field> ordered;
    for (const Parameter& param : params) {
        const auto named = std::find_if(fields.begin(), fields.end(),
                                        [&](const Field& one) { return one.name == param.name; });
        if (named == fields.end()) return fields;
        ordered.push_back(*named);
    }
    return ordered.size() == fields.size() ? ordered : fields;
}

Case case_of(const Document& document, const Sample& sample, const Signature& signature, std::string name) {
    return ExampleOfPage(document, sample, signature, std::move(name)).run();
}

void warn_of_doubts(const Document& document, const Page& page, std::vector<std::string>& warnings) {
    for (std::size_t i = 0; i < std::min(page.doubts.size(), max_doubts); ++i)
        warnings.push_back(document.note_at(
            page.doubts[i], "this is read as prose; if it is a case, start it with `Input:`"));
}

std::vector<Case> read_leetcode_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings) {
    flatten_leetcode_cases(document);
    Page page = split_case_file(document.text());
    std::vector<Sample> samples;
    for (Sample& sample : page.samples) append_apart(std::move(sample), signature.params.size(), samples);
    if (samples.empty())
        throw document.error_at(document.text().data(),
                                "no case in this file; a case gives " + parameter_names(signature));
    if (samples.size() > max_cases_in_file)
        throw document.error("more than " + std::to_string(max_cases_in_file) + " cases");
    std::vector<Case> cases;
    for (const Sample& sample : samples) {
        // A misspelt `Output:` must not pass for the name of one more argument.
        for (const Field& field : sample.input)
            if (!field.name.empty() && contains(scan::span(field.name.data(), field.text.data()), ":") &&
                !contains(", " + parameter_names(signature) + ",", " " + std::string(field.name) + ","))
                throw document.error_at(field.name.data(),
                                        "expected a parameter or `Output:`, found " + cited(field.name));
        const int number = signature.site->first_example + static_cast<int>(cases.size());
        cases.push_back(case_of(document, sample, signature,
                                samples.size() == 1 ? stem : stem + " " + std::to_string(number)));
    }
    warn_of_doubts(document, page, warnings);
    return cases;
}

std::string leetcode_case_text(const Case& one, const Signature& signature, bool is_named) {
    std::string text = "Input:";
    for (std::size_t i = 0; i < signature.params.size(); ++i) {
        text += is_named ? (i == 0 ? " " : ", ") + signature.params[i].name + " = " : "\n";
        text += literal(one.args.at(i), leetcode);
    }
    if (!one.expected) return text + "\n";
    text += "\nOutput: ";
    if (signature.answer == Answer::FirstK)
        text += std::to_string(one.expected->size()) + ", " + signature.params[0].name + " = ";
    return text + literal(*one.expected, leetcode) + "\n";
}

}  // namespace tckit

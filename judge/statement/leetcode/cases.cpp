#include "statement/leetcode/leetcode.h"

#include <algorithm>

#include "base/strings.h"
#include "problem/literal_reader.h"
#include "problem/literal_writer.h"
#include "statement/steps/lines.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

constexpr std::size_t max_doubts = 10;

std::string parameter_names(const Signature& signature) {
    std::vector<std::string> names;
    names.reserve(signature.params.size());
    for (const Parameter& param : signature.params) names.push_back(param.name);
    return joined(names, ", ");
}

Value read_field(const Field& field, Value blank, const std::string& role, const Signature& signature) {
    LiteralReading reading =
        read_literal(field.text, std::move(blank), Dialect::Json, signature.spelling.type_name);
    if (!reading.value) throw TextFault(reading.end, role + ": " + reading.fault);
    if (reading.end != scan::end_of(field.text))
        throw TextFault(reading.end, role + ": the value should end here");
    return std::move(*reading.value);
}

// Gives the blank arguments and results of a design problem a blank part for each call.
void lay_out_calls(const Value& calls, const Field& field, const Signature& signature, Value& arguments,
                   Value& results) {
    for (const std::string& call : calls.strings()) {
        const std::size_t method = position_of(signature.methods, call);
        if (method == scan::npos)
            throw TextFault(field.text, signature.class_name + " has no public method " + cited(call) +
                                            " that can be called");
        if ((method == 0) != (arguments.size() == 0)) break;
        Value& tuple = arguments.values().emplace_back(Type{Scalar::Tuple});
        for (const Parameter& param : signature.methods[method].params)
            tuple.values().emplace_back(param.type);
        results.values().emplace_back(signature.methods[method].returns);
    }
    if (calls.size() == 0 || arguments.size() != calls.size())
        throw TextFault(field.text,
                        "the first call, and no other, is the constructor " + cited(signature.class_name));
}

Value read_output(const std::vector<Field>& output, Value blank, const Signature& signature) {
    if (output.size() == 1) return read_field(output[0], std::move(blank), "the output", signature);
    if (output.size() > 2 || signature.answer != Answer::FirstK)
        throw TextFault(output[1].text, "the output is one value, but more follows it");

    // 2, nums = [1,2,_]
    const std::int64_t count =
        read_field(output[0], Value({Scalar::Int}), "the output", signature).integers()[0];
    const std::vector<Field> items = items_of(output[1].text);
    if (count < 0 || static_cast<std::size_t>(count) > items.size())
        throw TextFault(output[1].text, "expected at least " + std::to_string(count) + " items");
    std::string kept = "[";
    for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) kept.append(items[i].text) += ',';
    LiteralReading reading = read_literal(kept += ']', std::move(blank), Dialect::Json);
    if (!reading.value) throw TextFault(output[1].text, "the output: " + reading.fault);
    return std::move(*reading.value);
}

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
        const std::size_t named = position_of(fields, param.name);
        if (named == scan::npos) return fields;
        ordered.push_back(fields[named]);
    }
    return ordered.size() == fields.size() ? ordered : fields;
}

Case case_of(const Document& document, const Sample& sample, const Signature& signature,
             const std::string& name) try {
    if (sample.stray != nullptr) {
        const std::string_view found =
            scan::trim_start(scan::span(sample.stray, scan::end_of(document.text())));
        throw TextFault(sample.stray, expected_instead_of(found, sample.wanted));
    }
    if (sample.input.size() != signature.params.size())
        throw TextFault(sample.start, "expected " + counted(signature.params.size(), "value") + " (" +
                                          parameter_names(signature) + "), found " +
                                          std::to_string(sample.input.size()));
    if (sample.is_panel && sample.last == Caption::Output)
        throw TextFault(sample.start, "this Output is the wrong one; paste the panel down to its Expected");
    Case one{name, {}, std::nullopt, prose_of(sample.remark), document.line_of(sample.start)};
    const std::vector<Field> input = in_order(sample.input, signature.params);
    Value result(signature.result());
    for (std::size_t i = 0; i < input.size(); ++i) {
        Value blank(signature.params[i].type);
        if (signature.is_design() && i == 1) lay_out_calls(one.args[0], input[0], signature, blank, result);
        one.args.push_back(read_field(input[i], std::move(blank), signature.params[i].name, signature));
    }
    if (!sample.output.empty()) one.expected = read_output(sample.output, std::move(result), signature);
    return one;
} catch (const TextFault& fault) {
    throw TextFault(fault.place, name + ": " + fault.what());
}

void warn_of_doubts(const Document& document, const Page& page, std::vector<std::string>& warnings) {
    for (std::size_t i = 0; i < std::min(page.doubts.size(), max_doubts); ++i)
        warnings.push_back(document.note_at(
            page.doubts[i], "this is read as prose; if it is a case, start it with `Input:`"));
}

std::vector<Case> read_leetcode_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings) try {
    flatten_leetcode_cases(document);
    Page page = split_page(document.text(), true);
    std::vector<Sample> samples;
    for (Sample& sample : page.samples) append_apart(std::move(sample), signature.params.size(), samples);
    if (samples.empty())
        throw TextFault(document.text(), "no case in this file; a case gives " + parameter_names(signature));
    require_room(samples.size() - 1, samples.back().start, "cases");
    std::vector<Case> cases;
    for (const Sample& sample : samples) {
        // A misspelt `Output:` must not pass for the name of one more argument.
        for (const Field& field : sample.input)
            if (!field.name.empty() && contains(scan::span(field.name.data(), field.text.data()), ":") &&
                position_of(signature.params, field.name) == scan::npos)
                throw TextFault(field.name, "expected a parameter or `Output:`, found " + cited(field.name));
        const int number = signature.site->first_example + static_cast<int>(cases.size());
        cases.push_back(case_of(document, sample, signature,
                                samples.size() == 1 ? stem : stem + " " + std::to_string(number)));
    }
    warn_of_doubts(document, page, warnings);
    return cases;
} catch (const TextFault& fault) {
    throw document.error_at(fault);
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

#include "statement/leetcode/leetcode.h"

#include <algorithm>

#include "base/strings.h"
#include "markup/vocabulary.h"
#include "problem/kinds.h"
#include "problem/literal_reader.h"
#include "problem/literal_writer.h"
#include "statement/steps/lines.h"
#include "statement/steps/wording.h"

namespace tckit {
namespace {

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

// 2, nums = [1,2,_]; or the count alone, with the items in the prose, if anywhere.
Value read_first_k(const Sample& sample, Value blank, const Signature& signature) {
    std::string_view prose = sample.remark;
    if (sample.output.empty()) scan::take_front(prose, prose.find_first_of("0123456789"));
    const Field number = sample.output.empty() ? Field{{}, scan::take_digits(prose)} : sample.output[0];
    Value count = read_field(number, Value({Scalar::Int}), "the output", signature);
    const auto k = static_cast<std::size_t>(count.integers()[0]);
    scan::take_front(prose, std::min(prose.find("first "), prose.find("前")));
    scan::take_front(prose, prose.find('['));
    const std::string_view array = sample.output.size() == 2 ? sample.output[1].text : prose;
    const std::vector<Field> items = items_of(array);
    if (sample.output.size() < 2 && items.size() != k) return count;
    if (k > items.size()) throw TextFault(array, "expected at least " + std::string(number.text) + " items");
    std::string kept = "[";
    for (std::size_t i = 0; i < k; ++i) kept.append(items[i].text) += ',';
    LiteralReading reading = read_literal(kept += ']', std::move(blank), Dialect::Json);
    if (!reading.value) throw TextFault(array, "the output: " + reading.fault);
    return std::move(*reading.value);
}

// Where the case shows the result, a page may give that in words: "no cycle", "Intersected at '8'".
Value read_words(const Sample& sample, const Case& one, const Signature& signature) {
    std::string_view words = sample.output.empty() ? sample.remark.substr(0, sample.remark.find('\n')) : "";
    scan::take_front(words, words.find_first_of("0123456789"));
    const std::string_view number = scan::take_digits(words);
    Value result = signature.kind->evident(signature, one.args);
    if (number.empty() ? result.type().is_integer() && result.integers()[0] > 0 : number != literal(result))
        throw TextFault(sample.start,
                        "the output does not agree with the input, by which it is " + literal(result));
    return result;
}

bool has_words_as_output(const Sample& sample, const Signature& signature) {
    if (sample.last < Caption::Output) return false;
    if (signature.kind == &kinds::first_k)
        return sample.output.empty() && starts_with_any(scan::trim_start(sample.remark), {"Return ", "返回"});
    const bool has_words = sample.output.empty() ? sample.stray != nullptr : sample.output[0].text == "null";
    return has_words && signature.kind->evident != nullptr && signature.result() != signature.returns;
}

Value read_output(const Sample& sample, const Case& one, Value blank, const Signature& signature) {
    const std::vector<Field>& output = sample.output;
    if (signature.kind == &kinds::first_k && output.size() <= 2 &&
        (output.empty() || !output[0].text.starts_with('[')))
        return read_first_k(sample, std::move(blank), signature);
    if (has_words_as_output(sample, signature)) return read_words(sample, one, signature);
    if (output.size() > 1) throw TextFault(output[1].text, "the output is one value, but more follows it");
    if (signature.kind != &kinds::node_value || output[0].text != "null")
        return read_field(output[0], std::move(blank), "the output", signature);
    blank.integers() = {no_node};
    return blank;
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
    const bool has_words = has_words_as_output(sample, signature);
    if (sample.stray != nullptr && !(has_words && sample.stray >= sample.remark.data() - 1)) {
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
    try {
        require_sense(signature, one.args);
    } catch (const Error& error) {
        throw TextFault(sample.start, error.what());
    }
    if (has_words || !sample.output.empty())
        one.expected = read_output(sample, one, std::move(result), signature);
    one.shows_count = signature.kind == &kinds::first_k && sample.output.size() == 1 &&
                      !sample.output[0].text.starts_with('[') && one.expected->type().is_array();
    if (has_words && sample.output.empty()) one.remark.erase(0, one.remark.find('\n'));
    return one;
} catch (const TextFault& fault) {
    throw TextFault(fault.place, name + ": " + fault.what());
}

void warn_of_doubts(const Document& document, const Page& page, std::vector<std::string>& warnings) {
    for (const char* place : page.doubts)
        document.warn(warnings, place, "this is read as prose; if it is a case, start it with `Input:`");
}

std::vector<Case> read_leetcode_cases(Document& document, const std::string& stem, const Signature& signature,
                                      std::vector<std::string>& warnings) {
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
}

std::string leetcode_case_text(const Case& one, const Signature& signature, bool is_named) {
    std::string text = "Input:";
    for (std::size_t i = 0; i < signature.params.size(); ++i) {
        text += is_named ? (i == 0 ? " " : ", ") + signature.params[i].name + " = " : "\n";
        text += literal(one.args.at(i), leetcode);
    }
    if (!one.expected) return text + "\n";
    text += "\nOutput: ";
    if (signature.kind == &kinds::first_k && one.expected->type().is_array())
        text += std::to_string(one.expected->size()) + ", " + signature.params[0].name + " = ";
    return text + literal(*one.expected, leetcode) + "\n";
}

}  // namespace tckit

#include "plugins/readers.h"

#include "base/scan.h"
#include "markup/document.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

// False at a backslash that a statement would not write.
bool take_out_escapes(Value& value) {
    if (value.type().scalar != Scalar::String) return true;
    for (std::string& text : value.strings()) {
        std::string plain;
        for (std::size_t i = 0; i < text.size(); ++i) {
            if (text[i] == '\\' && !scan::is_one_of(scan::at(text, ++i), "\\\"'")) return false;
            plain += text[i];
        }
        text = std::move(plain);
    }
    return true;
}

TestReadings readings_of(const Case& written) {
    TestReadings readings = {written, written};
    bool fits = take_out_escapes(*readings.escaped->expected);
    for (Value& value : readings.escaped->args) fits = fits && take_out_escapes(value);
    if (!fits) readings.escaped.reset();
    return readings;
}

TextFault unexpected_line(std::string_view line, const std::string& what) {
    return {line,
            "expected " + what + ", found " + (scan::trim(line).empty() ? "a blank line" : cited(line))};
}

std::string_view take_sample_line(std::string_view& text, const std::string& what) {
    if (text.empty()) throw TextFault(text, expected_instead_of(text, what));
    return scan::take_line(text);
}

Value take_sample_number(std::string_view& text, Type type, const std::string& what) {
    const std::string_view line = take_sample_line(text, what);
    LiteralReading reading = read_literal(scan::trim(line), type, Dialect::CaseFile);
    if (!reading.value || reading.end != scan::end_of(scan::trim(line))) throw unexpected_line(line, what);
    return std::move(*reading.value);
}

std::string_view take_sample_text(std::string_view& text, Type type, const std::string& what) {
    std::string_view line = take_sample_line(text, what);
    if (line.starts_with("-- Example ")) throw unexpected_line(line, what);
    if (type.scalar != Scalar::Char) return line;
    if (line.size() == 2) scan::take_prefix(line, "\\");
    if (line.size() != 1 && (line = scan::trim(line)).size() != 1) throw unexpected_line(line, what);
    return line;
}

// An empty string is a blank line too, so only the types can say what a line is.
Value take_sample_value(std::string_view& text, Type type, TypeNamer type_name) {
    std::string_view start = text;
    std::int64_t count =
        type.is_array() ? take_sample_number(text, {}, "an array's length").integers()[0] : 1;
    if (count < 0) throw unexpected_line(scan::take_line(start), "an array's length");
    const Type item = {type.scalar};
    const std::string what = "a value of type " + type_name(item);
    Value value(type);
    for (; count > 0; --count) {
        if (type.is_integer())
            value.integers().push_back(take_sample_number(text, item, what).integers()[0]);
        else if (type.is_double())
            value.doubles().push_back(take_sample_number(text, item, what).doubles()[0]);
        else
            value.strings().emplace_back(take_sample_text(text, item, what));
    }
    return value;
}

Case take_sample(std::string_view& text, const Signature& signature, std::size_t position) {
    std::string_view title = scan::take_line(text);
    if (!title.starts_with("--")) throw unexpected_line(title, "a line such as `-- Example 0`");
    scan::take_front(title, title.find_first_of("0123456789"));
    Case one;
    one.name = "sample " + (title.empty() ? std::to_string(position) : std::string(scan::take_digits(title)));
    for (const Parameter& param : signature.params)
        one.args.push_back(take_sample_value(text, param.type, signature.spelling.type_name));
    const std::string_view gap = take_sample_line(text, "a blank line and the result");
    if (!scan::trim(gap).empty()) throw unexpected_line(gap, "a blank line before the result");
    if (text.empty() && signature.returns == Type{Scalar::String})  // the last line was blank, and is lost
        one.expected.emplace(signature.returns).strings().emplace_back();
    else
        one.expected = take_sample_value(text, signature.returns, signature.spelling.type_name);
    return one;
}

}  // namespace

std::vector<TestReadings> read_greed_samples(const std::string& name, std::string_view bytes,
                                             const Signature& signature) {
    const Document document(name, bytes);
    std::vector<TestReadings> tests;
    for (std::string_view rest = document.text(); !(rest = scan::trim_start(rest)).empty();
         tests.back().file = name) {
        const std::string_view start = rest;
        try {
            Case one = take_sample(rest, signature, tests.size());
            one.line = document.line_of(start.data());
            tests.push_back(readings_of(one));
        } catch (const TextFault& fault) {
            tests.push_back({.fault = document.error_at(fault).what()});
            rest = start.substr(std::min(start.find("\n-- Example"), start.size()));
        }
    }
    return tests;
}

}  // namespace tckit

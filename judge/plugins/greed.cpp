#include "plugins/greed.h"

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

// An empty string is a blank line too, so only the types can say what a line is.
class SampleReader {
public:
    SampleReader(const Document& document, const Signature& signature)
        : document_(document), signature_(signature), rest_(document.text()) {}

    std::vector<TestReadings> run(const std::string& file) && {
        std::vector<TestReadings> tests;
        while (rest_ = scan::trim_start(rest_), !rest_.empty()) {
            const std::string_view start = rest_;
            try {
                tests.push_back(readings_of(sample(tests.size())));
            } catch (const Error& error) {
                tests.push_back({.fault = error.what()});
                rest_ = start.substr(std::min(start.find("\n-- Example"), start.size()));
            }
            tests.back().file = file;
        }
        return tests;
    }

private:
    Case sample(std::size_t position) {
        Case one = heading(position);
        for (const Parameter& param : signature_.params) one.args.push_back(value(param.type));
        const std::string_view gap = line("a blank line and the result");
        if (!scan::trim(gap).empty()) refuse(gap, "a blank line before the result");
        const bool lost_its_last_line = rest_.empty() && signature_.returns == Type{Scalar::String};
        one.expected = lost_its_last_line ? Value(signature_.returns) : value(signature_.returns);
        if (lost_its_last_line) one.expected->strings().emplace_back();
        return one;
    }

    [[noreturn]] void refuse(std::string_view found, const std::string& what) const {
        throw document_.error_at(found.data(),
                                 "expected " + what + ", found " +
                                     (found.data() == scan::end_of(document_.text()) ? "the end of the file"
                                      : scan::trim(found).empty()                    ? "a blank line"
                                                                                     : cited(found)));
    }

    std::string_view line(const std::string& what) {
        if (rest_.empty()) refuse(rest_, what);
        return scan::take_line(rest_);
    }

    Case heading(std::size_t position) {
        const std::string_view title = scan::take_line(rest_);
        if (!title.starts_with("--")) refuse(title, "a line such as `-- Example 0`");
        std::string_view from_number =
            title.substr(std::min(title.find_first_of("0123456789"), title.size()));
        const std::string number(scan::take_digits(from_number));
        return {"sample " + (number.empty() ? std::to_string(position) : number),
                {},
                {},
                "",
                document_.line_of(title.data())};
    }

    Value number(Scalar scalar, const std::string& what) {
        const std::string_view text = line(what);
        LiteralReading reading = read_literal(scan::trim(text), {scalar}, Dialect::CaseFile);
        if (!reading.value || reading.end != scan::end_of(scan::trim(text))) refuse(text, what);
        return std::move(*reading.value);
    }

    void append_line(Value& value) {
        const Type type = {value.type().scalar};
        const std::string what = "a value of type " + signature_.spelling.type_name(type);
        if (type.is_integer()) return value.integers().push_back(number(type.scalar, what).integers()[0]);
        if (type.is_double()) return value.doubles().push_back(number(type.scalar, what).doubles()[0]);
        std::string_view text = line(what);
        if (text.starts_with("-- Example ")) refuse(text, what);
        if (type.scalar == Scalar::Char && text.size() == 2) scan::take_prefix(text, "\\");
        if (type.scalar == Scalar::Char && text.size() != 1 && (text = scan::trim(text)).size() != 1)
            refuse(text, what);
        value.strings().emplace_back(text);
    }

    Value value(Type type) {
        const std::string_view start = rest_;
        const std::int64_t count =
            type.is_array() ? number(Scalar::Int, "an array's length").integers()[0] : 1;
        if (count < 0) refuse(start.substr(0, start.find('\n')), "an array's length");
        Value read(type);
        for (std::int64_t i = 0; i < count; ++i) append_line(read);
        return read;
    }

    const Document& document_;
    const Signature& signature_;
    std::string_view rest_;
};

}  // namespace

std::vector<TestReadings> read_greed_samples(const std::string& name, std::string_view bytes,
                                             const Signature& signature) {
    const Document document(name, bytes);
    return SampleReader(document, signature).run(name);
}

}  // namespace tckit

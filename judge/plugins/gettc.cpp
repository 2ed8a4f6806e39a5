#include "plugins/gettc.h"

#include "base/scan.h"
#include "markup/document.h"
#include "problem/literal_reader.h"

namespace tckit {
namespace {

// A char without quotes may be any character: a comma, a # or, alone on its line, a space.
std::optional<Value> take_bare_char(std::string_view& text, bool is_last) {
    std::string_view rest = scan::trim_start(text);
    const bool is_space = is_last ? rest.empty() : rest.starts_with(',') && !rest.starts_with(",,");
    if (is_space && !scan::span(text.data(), rest.data()).ends_with(' ') && !text.ends_with(" \n"))
        return std::nullopt;
    const std::string_view character = is_space ? " " : scan::take_front(rest, 1);
    const std::string_view after = scan::trim_start(rest);
    if (character.empty() || (is_last ? !after.empty() : !after.starts_with(',') || after.starts_with(",'")))
        return std::nullopt;
    text = rest;
    Value value({Scalar::Char});
    value.strings().emplace_back(character);
    return value;
}

}  // namespace

Arguments read_gettc_values(const std::string& name, std::string_view bytes, const std::vector<Type>& types) {
    const Document document(name, bytes);
    std::string_view rest = document.text();
    Arguments values;
    for (const Type type : types) {
        const bool is_last = values.size() + 1 == types.size();
        std::optional<Value> value =
            type.scalar == Scalar::Char ? take_bare_char(rest, is_last) : std::nullopt;
        if (!value) {
            LiteralReading reading = read_literal(scan::trim_start(rest), type, Dialect::CaseFile);
            if (!reading.value) throw document.error_at(reading.end, reading.fault);
            value = std::move(reading.value);
            rest = scan::span(reading.end, scan::end_of(rest));
        }
        values.push_back(std::move(*value));
        scan::take_prefix(rest = scan::trim_start(rest), ",");
    }
    rest = scan::trim_start(rest);
    if (!rest.empty()) throw document.error_at(rest.data(), expected_instead_of(rest, "no more values"));
    return values;
}

}  // namespace tckit

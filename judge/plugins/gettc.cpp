#include "plugins/readers.h"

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

// Raw text as a statement would write it. A quote closes its string only where a value may end.
Rewrite with_escapes(std::string_view text) {
    Rewrite escaped(text);
    char quote = '\0';
    while (!text.empty()) {
        const std::string_view character = scan::take_front(text, 1);
        const char c = character[0];
        const bool may_end =
            (c == '"' || c == '\'') && scan::is_one_of(scan::at(scan::trim_start(text)), {",]\0", 3});
        const bool is_inside = quote != '\0' && c != '\n' && !(c == quote && may_end);
        if (is_inside && (c == quote || c == '\\')) escaped.put("\\", character.data());
        if (!is_inside)
            quote = quote == '\0' && (c == '"' || (c == '\'' && scan::at(text, 1) == c)) ? c : '\0';
        escaped.keep(character);
    }
    return escaped;
}

}  // namespace

Arguments read_gettc_values(const std::string& name, std::string_view bytes, const std::vector<Type>& types,
                            Escapes escapes, TypeNamer type_name) {
    Document document(name, bytes);
    if (escapes == Escapes::None) document.apply(with_escapes(document.text()));
    std::string_view rest = document.text();
    Arguments values;
    for (const Type type : types) {
        const bool is_last = values.size() + 1 == types.size();
        std::optional<Value> value =
            type.scalar == Scalar::Char ? take_bare_char(rest, is_last) : std::nullopt;
        if (!value) {
            LiteralReading reading =
                read_literal(scan::trim_start(rest), Value(type), Dialect::CaseFile, type_name);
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

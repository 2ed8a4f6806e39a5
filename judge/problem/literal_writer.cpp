#include "problem/literal_writer.h"

#include <charconv>
#include <cmath>
#include <cstdio>
#include <string_view>

#include "base/escape.h"
#include "base/scan.h"
#include "markup/decode.h"
#include "problem/nodes.h"

namespace tckit {
namespace {

// Reading a file changes line ends, wide spaces and bytes that are no UTF-8, and a terminal acts on controls.
bool survives_in_a_file(std::string_view character) {
    if (character == "\t" || (character.front() >= ' ' && character.front() <= '~')) return true;
    return printable_line(character) == character && plain_form_of(character) == character;
}

std::string quoted_literal(std::string_view text, char quote) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string out(1, quote);
    bool has_bytes = false;
    while (!text.empty()) {
        const std::string_view character = scan::take_character(text);
        if (survives_in_a_file(character)) {
            if (character.front() == quote || character.front() == '\\') out += '\\';
            out += character;
            continue;
        }
        has_bytes = true;
        for (const char c : character)
            out += {'\\', 'x', digits[static_cast<unsigned char>(c) / 16],
                    digits[static_cast<unsigned char>(c) % 16]};
    }
    return (has_bytes ? "$" : "") + out + quote;
}

// Reading a file changes the invisible characters, all of which are below U+10000.
std::string json_literal(std::string_view text) {
    const std::string json = json_string(text);
    std::string out;
    for (std::string_view rest = json; !rest.empty();) {
        const std::string_view character = scan::take_character(rest);
        if (character.size() == 1 || plain_form_of(character) == character) {
            out += character;
            continue;
        }
        int code = character.front() & 0x0F;
        for (const char c : character.substr(1)) code = code << 6 | (c & 0x3F);
        char escape[16];
        std::snprintf(escape, sizeof escape, "\\u%04x", static_cast<unsigned>(code));
        out += escape;
    }
    return out;
}

constexpr Notation json_notation = {'[', ']', ", ", '"', Backslash::AsInJson};

std::string spelled(const Value& value, const Notation& notation);

std::string spelled_item(const Value& value, std::size_t index, const Notation& notation) {
    const Type type = value.type();
    if (type.is_nested()) return spelled(value.values()[index], notation);
    if (type.is_text()) {
        const std::string& text = value.strings()[index];
        if (notation.backslash == Backslash::AsInJson) return json_literal(text);
        return quoted_literal(text, type.scalar == Scalar::Char ? notation.char_quote : '"');
    }
    if (type.is_double()) {
        const double number = value.doubles()[index];
        const bool needs_quotes = &notation == &json_notation && !std::isfinite(number);
        return needs_quotes ? json_string(double_literal(number)) : double_literal(number);
    }
    const std::int64_t number = value.integers()[index];
    if (type.scalar == Scalar::Boolean) return number != 0 ? "true" : "false";
    if (type.scalar == Scalar::Long || is_number_mark(number)) return std::to_string(number);
    if (number == row_mark) return &notation == &json_notation ? "\"#\"" : "#";
    return number == no_node ? "null" : std::string(1, number == open_mark ? notation.open : notation.close);
}

std::string spelled(const Value& value, const Notation& notation) {
    const Type type = value.type();
    if (type.scalar == Scalar::Void) return "null";
    if (!type.is_array() && !type.is_linked() && !type.is_nested()) return spelled_item(value, 0, notation);
    std::string out(1, notation.open);
    for (std::size_t i = 0; i < value.size(); ++i) {
        const bool has_marks = type.is_linked() && !type.is_array();
        if (i != 0 &&
            !(has_marks && (value.integers()[i - 1] == open_mark || value.integers()[i] == close_mark)))
            out += notation.separator;
        out += spelled_item(value, i, notation);
    }
    return type == Type{Scalar::NestedInteger} ? out.substr(1) : out + notation.close;
}

}  // namespace

std::string double_literal(double number) {
    if (std::isnan(number)) return "NaN";
    if (std::isinf(number)) return number < 0 ? "-Infinity" : "Infinity";
    const bool plain = number == 0 || (std::abs(number) >= 1e-4 && std::abs(number) < 1e15);
    char buffer[40];
    const auto format = plain ? std::chars_format::fixed : std::chars_format::scientific;
    const std::string text(buffer, std::to_chars(buffer, buffer + sizeof buffer, number, format).ptr);
    const std::size_t e = text.find('e');
    std::string out = text.substr(0, e);
    if (out.find('.') == std::string::npos) out += ".0";
    return plain ? out : out + "E" + std::to_string(std::stoi(text.substr(e + 1)));
}

std::string item_literal(const Value& value, std::size_t index, const Site& site) {
    return spelled_item(value, index, site.notation);
}

std::string literal(const Value& value, const Site& site) {
    return spelled(value, site.notation);
}

bool is_grid(const Value& value) {
    if (value.type() != Type{Scalar::String, 1} || value.size() < 2) return false;
    const std::size_t width = value.strings().front().size();
    for (const std::string& row : value.strings())
        if (row.size() != width) return false;
    return width > 1;
}

std::string wrapped_literal(const Value& value) {
    if (!value.type().is_array()) return literal(value);
    const std::size_t width = is_grid(value) ? 0 : 72;
    std::string out = "{";
    for (std::size_t i = 0, line_start = 0; i < value.size(); ++i) {
        const std::string item = item_literal(value, i);
        if (i != 0) {
            const bool fits = out.size() - line_start + item.size() + 2 <= width;
            out += fits ? ", " : ",\n ";
            if (!fits) line_start = out.size() - 1;
        }
        out += item;
    }
    return out + '}';
}

std::string json_of(const Value& value) {
    return spelled(value, json_notation);
}

std::string json_of(const Arguments& args) {
    std::string out = "[";
    for (const Value& arg : args) out.append(out.size() > 1 ? ", " : "").append(json_of(arg));
    return out + "]";
}

}  // namespace tckit

#include "plugins/code_literal.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/scan.h"
#include "markup/decode.h"

namespace tckit {
namespace {

// Less its sign, its digit separators and the letters of its suffix.
struct CodeNumber {
    std::string digits;
    bool negative = false;
};

std::optional<CodeNumber> code_number(Tokens tokens) {
    CodeNumber number = {"", token_at(tokens, 0) == "-"};
    if (tokens.size() != (number.negative || token_at(tokens, 0) == "+" ? 2 : 1)) return std::nullopt;
    for (const char c : tokens.back().text)
        if (c != '\'' && c != '_') number.digits += scan::to_lower(c);
    if (!scan::is_digit(scan::at(number.digits)) && !number.digits.starts_with('.')) return std::nullopt;
    number.digits.erase(number.digits.find_last_not_of("lu") + 1);
    return number;
}

std::optional<double> code_double(const CodeNumber& number) {
    char* end = nullptr;
    const double size = std::strtod(number.digits.c_str(), &end);
    if ((*end != '\0' && std::string_view(end) != "d") || std::isinf(size)) return std::nullopt;
    return number.negative ? -size : size;
}

std::optional<std::int64_t> code_integer(const CodeNumber& number, Scalar scalar) {
    std::string_view digits = number.digits;
    const int base = scan::take_prefix(digits, "0x") ? 16 : digits.starts_with('0') ? 8 : 10;
    std::uint64_t size = 0;
    const auto [end, error] = std::from_chars(digits.data(), scan::end_of(digits), size, base);
    if (error != std::errc()) return std::nullopt;
    if (end != scan::end_of(digits)) {  // 1e9
        const double real = std::abs(code_double(number).value_or(0.5));
        if (!scan::is_one_of(*end, ".e") || real != std::floor(real) || real > 9e18) return std::nullopt;
        size = static_cast<std::uint64_t>(real);
    }
    const std::uint64_t bound = std::uint64_t{1} << (scalar == Scalar::Int ? 31 : 63);
    if (size > bound || (size == bound && !number.negative)) return std::nullopt;
    return static_cast<std::int64_t>(number.negative ? 0 - size : size);
}

bool take_code_point(std::string_view& rest, std::string& text) {
    const std::string_view digits = scan::take_front(rest, 4);
    std::uint16_t unit = 0;
    const char* end = std::from_chars(digits.data(), scan::end_of(digits), unit, 16).ptr;
    text += as_utf8(std::string{'\xFE', '\xFF', static_cast<char>(unit >> 8), static_cast<char>(unit)});
    return end - digits.data() == 4 && (unit < 0xD800 || unit > 0xDFFF);
}

// `rest` starts just after the backslash.
bool take_escape(std::string_view& rest, std::string& text) {
    if (scan::take_prefix(rest, "\n") || scan::take_prefix(rest, "\r\n")) return true;
    if (scan::take_prefix(rest, "u")) return take_code_point(rest, text);
    const bool is_hex = scan::take_prefix(rest, "x");
    const std::string_view digits = rest.substr(0, is_hex ? rest.size() : 3);
    unsigned char byte = 0;
    const auto [end, error] = std::from_chars(digits.data(), scan::end_of(digits), byte, is_hex ? 16 : 8);
    if (is_hex || end != digits.data()) {
        text += static_cast<char>(byte);
        rest = scan::span(end, scan::end_of(rest));
        return error == std::errc();
    }
    const std::size_t index = std::string_view("abfnrtv\\'\"?").find(scan::at(scan::take_front(rest, 1)));
    if (index != scan::npos) text += "\a\b\f\n\r\t\v\\'\"?"[index];
    return index != scan::npos;
}

// Strings that stand side by side are one, as are those that Java joins with a plus.
std::optional<std::string> code_text(Tokens tokens, char quote) {
    std::string text;
    for (const Token& token : tokens) {
        if (token == "+" && quote == '"' && &token != &tokens.front() && &token != &tokens.back()) continue;
        std::string_view rest = token.text;
        if (const std::size_t open = rest.find('('); rest.starts_with("R\"") && rest.size() >= 2 * open + 1) {
            text += rest.substr(open + 1, rest.size() - 2 * open - 1);
            continue;
        }
        if (scan::take_front(rest, 1)[0] != quote) return std::nullopt;
        while (!rest.empty() && rest[0] != quote) {
            const char c = scan::take_front(rest, 1)[0];
            if (c != '\\') text += c;
            if (c == '\\' && !take_escape(rest, text)) return std::nullopt;
        }
        if (rest.size() != 1) return std::nullopt;
    }
    return text;
}

template <typename Item>
bool append_to(std::vector<Item>& items, std::optional<Item> item) {
    if (item) items.push_back(std::move(*item));
    return item.has_value();
}

bool append_item(Value& value, Tokens tokens) {
    const Scalar scalar = value.type().scalar;
    if (value.type().is_nested() || value.type().is_linked()) return false;
    if (scalar == Scalar::String) return append_to(value.strings(), code_text(tokens, '"'));
    if (scalar == Scalar::Char)
        return append_to(value.strings(), code_text(tokens, '\'')) && value.strings().back().size() == 1;
    const std::optional<CodeNumber> number = code_number(tokens);
    if (!number) return false;
    if (scalar == Scalar::Double) return append_to(value.doubles(), code_double(*number));
    return append_to(value.integers(), code_integer(*number, scalar));
}

}  // namespace

std::optional<Value> code_literal(Tokens tokens, Type type) {
    Value value(type);
    if (!type.is_array()) return append_item(value, tokens) ? std::optional(std::move(value)) : std::nullopt;
    if (!tokens.empty() && (tokens[0] != "{" || tokens[0].extent != tokens.size())) return std::nullopt;
    for (const Tokens item : items_in(tokens))
        if (item.empty() || !append_item(value, item)) return std::nullopt;
    return value;
}

}  // namespace tckit

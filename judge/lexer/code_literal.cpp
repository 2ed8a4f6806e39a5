#include "lexer/tokens.h"

#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/scan.h"
#include "markup/decode.h"
#include "problem/numbers.h"

namespace tckit {
namespace {

// False, here and below, if the tokens are no such literal, or it does not fit the value's type.
bool append_code_number(Tokens tokens, Value& value) {
    const bool negative = token_at(tokens, 0) == "-";
    if (tokens.size() != (negative || token_at(tokens, 0) == "+" ? 2 : 1)) return false;
    std::string digits;  // less their separators and the letters of their suffix
    for (const char c : tokens.back().text)
        if (c != '\'' && c != '_') digits += scan::to_lower(c);
    if (!scan::is_digit(scan::at(digits)) && !digits.starts_with('.')) return false;
    digits.erase(digits.find_last_not_of("lu") + 1);

    char* end = nullptr;
    const double real = std::strtod(digits.c_str(), &end);
    if ((*end != '\0' && std::string_view(end) != "d") || std::isinf(real)) return false;
    if (value.type().is_double()) return value.doubles().push_back(negative ? -real : real), true;

    std::uint64_t size = std::strtoull(digits.c_str(), &end, 0);
    if (*end != '\0') {  // 1e9
        if (!scan::is_one_of(*end, ".e") || real != std::floor(real) || real > 9e18) return false;
        size = static_cast<std::uint64_t>(real);
    }
    return append_integer(size, negative, value);
}

// `rest` starts at the backslash.
bool take_escape(std::string_view& rest, std::string& text) {
    if (const std::optional<unsigned> unit = take_hex(rest, "\\u", 4)) {
        text += utf8_of(*unit);
        return *unit < 0xD800 || *unit > 0xDFFF;
    }
    rest.remove_prefix(1);
    if (scan::take_prefix(rest, "\n") || scan::take_prefix(rest, "\r\n")) return true;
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
bool append_code_text(Tokens tokens, Value& value) {
    const char quote = value.type().scalar == Scalar::Char ? '\'' : '"';
    std::string& text = value.strings().emplace_back();
    for (const Token& token : tokens) {
        if (token == "+" && quote == '"' && &token != &tokens.front() && &token != &tokens.back()) continue;
        std::string_view rest = token.text;
        if (const std::size_t open = rest.find('('); rest.starts_with("R\"") && rest.size() >= 2 * open + 1) {
            text += rest.substr(open + 1, rest.size() - 2 * open - 1);
            continue;
        }
        if (scan::take_front(rest, 1)[0] != quote) return false;
        while (!rest.empty() && rest[0] != quote) {
            if (rest[0] != '\\')
                text += scan::take_front(rest, 1);
            else if (!take_escape(rest, text))
                return false;
        }
        if (rest.size() != 1) return false;
    }
    return quote == '"' || text.size() == 1;
}

bool append_item(Tokens tokens, Value& value) {
    if (value.type().is_nested() || value.type().is_linked()) return false;
    return value.type().is_text() ? append_code_text(tokens, value) : append_code_number(tokens, value);
}

}  // namespace

std::optional<Value> code_literal(Tokens tokens, Type type) {
    Value value(type);
    if (!type.is_array()) return append_item(tokens, value) ? std::optional(std::move(value)) : std::nullopt;
    if (!tokens.empty() && (tokens[0] != "{" || tokens[0].extent != tokens.size())) return std::nullopt;
    for (const Tokens item : items_in(tokens))
        if (item.empty() || !append_item(item, value)) return std::nullopt;
    return value;
}

}  // namespace tckit

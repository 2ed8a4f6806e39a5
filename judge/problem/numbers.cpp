#include "problem/numbers.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>

#include "base/scan.h"

namespace tckit {
namespace {

constexpr int out_of_any_range = 100'000'000;  // as a power of ten

// With the separators of Java, Python and C++: 1_000 and 1'000.
std::size_t take_digit_groups(std::string_view& text, std::string& digits) {
    const std::size_t before = digits.size();
    digits += scan::take_digits(text);
    while (digits.size() > before && scan::is_one_of(scan::at(text), "_'") &&
           scan::is_digit(scan::at(text, 1)))
        digits += scan::take_digits(text = text.substr(1));
    return digits.size() - before;
}

bool take_minus(std::string_view& text) {
    return !scan::take_mark(text, '+') && scan::take_mark(text, '-');
}

bool take_exponent(std::string_view& text, int& power) {
    if (scan::to_lower(scan::at(text)) != 'e') return false;
    std::string_view rest = text.substr(1);
    const bool negative = take_minus(rest);
    if (!scan::is_digit(scan::at(rest))) return false;
    int exponent = 0;
    for (const char digit : scan::take_digits(rest))
        exponent = std::min(10 * exponent + digit - '0', out_of_any_range);
    power += negative ? -exponent : exponent;
    text = rest;
    return true;
}

// The ⁵ of 2⁵. A power that is too large to be exact is out of any range, unless it is one of ten.
bool take_superscript(std::string_view& text, Numeral& numeral) {
    constexpr std::string_view raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    int exponent = -1;
    for (std::string_view rest = text; exponent < 1000 && !scan::is_ascii(scan::at(rest)); text = rest) {
        const auto digit = std::find(raised, std::end(raised), scan::take_character(rest)) - raised;
        if (digit == 10) break;
        exponent = 10 * std::max(exponent, 0) + static_cast<int>(digit);
    }
    if (exponent < 0) return false;
    const std::uint64_t base = std::strtoull(numeral.digits.c_str(), nullptr, 10);
    std::uint64_t size = 1;
    if (base == 10) numeral.power = exponent;
    for (; exponent > 0 && numeral.power == 0; --exponent)
        if (base == UINT64_MAX || __builtin_mul_overflow(size, base, &size))
            size = 1, numeral.power = out_of_any_range;
    numeral.digits = std::to_string(size);
    return true;
}

}  // namespace

bool Numeral::suits(Scalar scalar) const {
    if (scalar == Scalar::Double) return !name.empty() || (!digits.empty() && !has_long_suffix);
    const std::size_t zeros = digits.size() - (digits.find_last_not_of('0') + 1);
    return !digits.empty() && (power >= 0 || (has_exponent && zeros >= static_cast<std::size_t>(-power)));
}

bool Numeral::append_to(Value& value) const {
    if (value.type().is_double()) {
        // Apple's library has no from_chars for doubles.
        const std::string text = name.empty() ? digits + "e" + std::to_string(power) : std::string(name);
        const double size = std::strtod(text.c_str(), nullptr);
        value.doubles().push_back(negative ? -size : size);
        return !std::isinf(size) || !name.empty();
    }
    std::uint64_t size = 0;
    if (std::from_chars(digits.data(), scan::end_of(digits) + std::min(power, 0), size).ec ==
        std::errc::result_out_of_range)
        return false;
    for (int i = 0; i < power && size != 0; ++i) {
        if (size > UINT64_MAX / 10) return false;
        size *= 10;
    }
    return append_integer(size, negative, value);
}

bool append_integer(std::uint64_t size, bool negative, Value& value) {
    const std::uint64_t bound = std::uint64_t{1} << (value.type().scalar == Scalar::Long ? 63 : 31);
    value.integers().push_back(static_cast<std::int64_t>(negative ? 0 - size : size));
    return size < bound || (size == bound && negative);
}

Numeral take_numeral(std::string_view& text) {
    Numeral numeral;
    numeral.negative = take_minus(text);
    if (scan::is_letter(scan::at(text))) {
        if (scan::take_phrase(text, "nan"))
            numeral.name = "nan";
        else if (scan::take_phrase(text, "infinity") || scan::take_phrase(text, "inf"))
            numeral.name = "inf";
        return numeral;
    }
    if (take_digit_groups(text, numeral.digits) > 0 && take_superscript(text, numeral)) return numeral;
    if (scan::take_prefix(text, "."))
        numeral.power = -static_cast<int>(take_digit_groups(text, numeral.digits));
    numeral.has_exponent = take_exponent(text, numeral.power);
    numeral.has_long_suffix = scan::take_phrase(text, "ll") || scan::take_phrase(text, "l");
    return numeral;
}

std::optional<unsigned> take_hex(std::string_view& text, std::string_view prefix, std::size_t length) {
    if (!text.starts_with(prefix) || text.size() < prefix.size() + length) return std::nullopt;
    const char* end = text.data() + prefix.size() + length;
    unsigned number = 0;
    if (std::from_chars(end - length, end, number, 16).ptr != end) return std::nullopt;
    text = scan::span(end, scan::end_of(text));
    return number;
}

bool is_number_sign(std::string_view character) {
    constexpr std::string_view signs = "^%!×·⋅‰⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻₀₁₂₃₄₅₆₇₈₉¼½¾⅐⅑⅒⅓⅔⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞π…％！万亿";
    return !character.empty() && signs.find(character) != scan::npos;
}

bool goes_on_as_number(std::string_view text) {
    scan::take_blanks(text);
    constexpr std::string_view multiples[] = {"hundred", "thousand", "million", "billion"};
    if (scan::take_any(text, multiples)) return scan::at_line_end(text);
    if (scan::at_line_end(text) || scan::is_word_part(text.front()) ||
        !is_number_sign(scan::take_character(text)))
        return false;
    while (!text.empty() && !scan::is_one_of(text.front(), "\n,#")) {
        const std::string_view next = scan::take_character(text);
        if (!scan::is_one_of(next.front(), "0123456789 \t+-*/().") && !is_number_sign(next)) return false;
    }
    return true;
}

}  // namespace tckit

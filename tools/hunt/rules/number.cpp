#include "hunt/rules/number.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "hunt/rules/random.h"

namespace tckit::rules {
namespace {

constexpr double largest_real = 1e150;  // its square is finite
constexpr double largest_exact = 1e37;  // well inside Wide

// The rounded result tells whether the exact one would overflow.
bool stays_exact(const Number& a, const Number& b, double rounded) {
    return a.is_exact() && b.is_exact() && -largest_exact < rounded && rounded < largest_exact;
}

Wide power_modulo(Wide base, Wide exponent, Wide modulus) {
    Wide result = 1;
    for (; exponent > 0; exponent /= 2, base = base * base % modulus) {
        if (exponent % 2 == 1) result = result * base % modulus;
    }
    return result;
}

}  // namespace

std::string digits_of(Wide number, std::size_t least_length) {
    std::string text;
    for (Wide rest = number < 0 ? -number : number; rest > 0 || text.empty(); rest /= 10) {
        text += static_cast<char>('0' + static_cast<int>(rest % 10));
    }
    const std::size_t sign = number < 0 ? 1 : 0;
    if (text.size() + sign < least_length) text.resize(least_length - sign, '0');
    text.append(sign, '-');
    std::reverse(text.begin(), text.end());
    return text;
}

Number Number::real(double value) {
    Number number;
    number.high_ = mark_of_real;
    number.low_ = std::bit_cast<std::int64_t>(value < largest_real ? std::max(value, -largest_real)
                                                                   : largest_real);  // NaN too
    return number;
}

std::optional<Number> Number::from_digits(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty()) return std::nullopt;
    Number number;
    for (const char digit : text) {
        if (digit < '0' || digit > '9') return std::nullopt;
        number = number * 10 + (digit - '0');
    }
    return negative ? 0 - number : number;
}

std::uint64_t Number::digest() const {
    const Wide whole = floor_of(*this);
    if (*this != whole) return static_cast<std::uint64_t>(low_);
    return static_cast<std::uint64_t>(whole) + Random(static_cast<std::uint64_t>(whole >> 64)).bits();
}

Number operator+(const Number& a, const Number& b) {
    const double rounded = a.approximate() + b.approximate();
    return stays_exact(a, b, rounded) ? Number(a.integer() + b.integer()) : Number::real(rounded);
}

Number operator-(const Number& a, const Number& b) {
    const double rounded = a.approximate() - b.approximate();
    return stays_exact(a, b, rounded) ? Number(a.integer() - b.integer()) : Number::real(rounded);
}

Number operator*(const Number& a, const Number& b) {
    const double rounded = a.approximate() * b.approximate();
    return stays_exact(a, b, rounded) ? Number(a.integer() * b.integer()) : Number::real(rounded);
}

Number operator/(const Number& a, const Number& b) {
    const bool divides = a.is_exact() && b.is_exact() && a.integer() % b.integer() == 0;
    return divides ? Number(a.integer() / b.integer()) : Number::real(a.approximate() / b.approximate());
}

Number power(Number base, Wide exponent) {
    Number result = 1;
    for (Wide left = exponent < 0 ? -exponent : exponent; left > 0; left /= 2, base = base * base) {
        if (left % 2 == 1) result = result * base;
    }
    return exponent < 0 && result != 0 ? 1 / result : result;
}

Wide floor_of_real(double real) {
    real = std::clamp(real, -largest_exact, largest_exact);
    const auto whole = static_cast<Wide>(real);
    return static_cast<double>(whole) > real ? whole - 1 : whole;
}

Wide ceiling_of(const Number& number) {
    return -floor_of(0 - number);
}

Wide root_of(const Number& number) {
    const Wide whole = std::max<Wide>(floor_of(number), 0);
    Wide root = whole;
    while (root > 0 && root > whole / root) root = (root + whole / root) / 2;
    return root;
}

Wide logarithm_of(const Number& number, Wide base) {
    Wide exponent = 0;
    for (Wide rest = floor_of(number); rest >= base; rest /= base) ++exponent;
    return exponent;
}

Wide gcd_of(Wide a, Wide b) {
    while (b != 0) a = std::exchange(b, a % b);
    return magnitude(a);
}

// Miller-Rabin. These witnesses decide every 64-bit number.
bool is_prime(Wide number) {
    if (number < 2 || number > INT64_MAX) return false;
    for (const int witness : {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37}) {
        if (number % witness == 0) return number == witness;
        Wide exponent = number - 1;
        Wide residue = power_modulo(witness, exponent, number);
        if (residue != 1) return false;
        while (residue == 1 && exponent % 2 == 0) {
            exponent /= 2;
            residue = power_modulo(witness, exponent, number);
        }
        if (residue != 1 && residue != number - 1) return false;
    }
    return true;
}

}  // namespace tckit::rules

// Arithmetic for bounds such as 2^63-1 and 0.25.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tckit::rules {

using Wide = __int128;

struct WideHash {
    std::size_t operator()(Wide number) const { return static_cast<std::size_t>(number); }
};

// With leading zeros up to the least length.
std::string digits_of(Wide number, std::size_t least_length = 0);

// The integers from low to high.
struct Span {
    Wide low = 0;
    Wide high = 0;

    bool operator==(const Span&) const = default;
    bool contains(Wide number) const { return low <= number && number <= high; }
    Wide width() const { return high - low; }
    bool is_empty() const { return high < low; }
    Wide clamp(Wide number) const { return number < low ? low : number > high ? high : number; }
    Span shared_with(Span other) const {
        return {low > other.low ? low : other.low, high < other.high ? high : other.high};
    }
};

// An exact integer while it can be one. A fraction or an overflow makes it a double, which is
// kept finite, so no operation fails.
class Number {
public:
    Number(Wide integer = 0)
        : low_(static_cast<std::int64_t>(integer)), high_(static_cast<std::int64_t>(integer >> 64)) {}
    static Number real(double value);

    // Digits with an optional minus sign, and nothing else.
    static std::optional<Number> from_digits(std::string_view text);

    bool is_exact() const { return high_ != mark_of_real; }
    Wide integer() const { return is_exact() ? Wide{high_} << 64 | static_cast<std::uint64_t>(low_) : 0; }
    double approximate() const {
        if (high_ == low_ >> 63) return static_cast<double>(low_);
        return is_exact() ? static_cast<double>(integer()) : std::bit_cast<double>(low_);
    }
    std::uint64_t digest() const;  // the same for equal numbers

    friend bool operator<(const Number& a, const Number& b) {
        return a.is_exact() && b.is_exact() ? a.integer() < b.integer() : a.approximate() < b.approximate();
    }
    friend bool operator==(const Number& a, const Number& b) { return !(a < b) && !(b < a); }

private:
    static constexpr std::int64_t mark_of_real = INT64_MIN;  // in `high_`; `low_` then has a double's bits

    std::int64_t low_;
    std::int64_t high_;
};

Number operator+(const Number& a, const Number& b);
Number operator-(const Number& a, const Number& b);
Number operator*(const Number& a, const Number& b);
Number operator/(const Number& a, const Number& b);  // 7 / 2 is 3.5; b is not 0
Number power(Number base, Wide exponent);

// These are cut off at 10^37.
Wide floor_of_real(double real);
inline Wide floor_of(const Number& number) {
    return number.is_exact() ? number.integer() : floor_of_real(number.approximate());
}
Wide ceiling_of(const Number& number);

// Rounded down, and 0 below 1. The base is at least 2.
Wide root_of(const Number& number);
Wide logarithm_of(const Number& number, Wide base);

constexpr Wide magnitude(Wide number) {
    return number < 0 ? -number : number;
}
Wide gcd_of(Wide a, Wide b);
bool is_prime(Wide number);  // false from 2^63 up

}  // namespace tckit::rules

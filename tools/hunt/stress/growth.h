// How a solution's time rises with the size that matters most. It is never a verdict.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace tckit::stress {

struct Growth {
    std::string of;  // "nums.length"
    double exponent = 0;
    std::int64_t largest = 0;  // that the statement allows
    double largest_ms = 0;
    bool measured = false;  // that time was, and is no estimate
};

// "time grows as nums.length^2: about 41 s at 100,000"
std::string growth_text(const Growth& growth);

struct Rung {
    double size = 0;
    double ms = 0;
};

// Nothing unless one power fits all three, which go from large to small, and the time rises at all.
std::optional<double> exponent_of(const std::array<Rung, 3>& rungs);

}  // namespace tckit::stress

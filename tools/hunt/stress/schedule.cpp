#include "hunt/stress/schedule.h"

#include <algorithm>

#include "hunt/inputs/source.h"

namespace tckit::stress {
namespace {

// The first sweep is short, so that every size is met early.
constexpr std::uint64_t short_sweep = 64;
constexpr std::uint64_t largest_of_short = 8;
constexpr std::uint64_t long_sweep = 512;
constexpr std::uint64_t largest_of_long = 12;

// A crash is best found on a tiny input, so a few go before even the early largest.
constexpr std::uint64_t tiny_first = 8;

// Evenly from 0 to 1, and then the largest.
double along_sweep(std::uint64_t step, std::uint64_t length, std::uint64_t largest) {
    if (step + largest >= length) return inputs::largest_scale;
    return static_cast<double>(step) / static_cast<double>(length - largest);
}

}  // namespace

double Schedule::scale_of(std::uint64_t index) const {
    if (aim == Aim::Largest) return inputs::largest_scale;
    if (aim == Aim::Spread) return along_sweep(index + 1, count + 1, count / 32);
    if (count < short_sweep) return along_sweep(index, count, (count + 6) / 8);
    if (aim == Aim::Slowest && index >= short_sweep && index % 4 != 0) return inputs::largest_scale;
    if (aim == Aim::Limits) {
        const std::uint64_t step = index % short_sweep;
        if (step >= tiny_first && step < fewest()) return inputs::largest_scale;
        return along_sweep(step < tiny_first ? step : step - largest_of_short, short_sweep, largest_of_short);
    }
    if (index < short_sweep) return along_sweep(index, short_sweep, largest_of_short);
    const double part = along_sweep((index - short_sweep) % long_sweep, long_sweep, largest_of_long);
    return std::min(part * part, inputs::largest_scale);
}

std::uint64_t Schedule::fewest() const {
    return aim == Aim::Limits && count >= short_sweep ? tiny_first + largest_of_short : short_sweep;
}

}  // namespace tckit::stress

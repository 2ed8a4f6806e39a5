#include "hunt/stress/schedule.h"

#include <algorithm>

#include "hunt/inputs/source.h"

namespace tckit::stress {

double scale_of(std::uint64_t index, std::uint64_t count) {
    constexpr std::uint64_t later_sweep = 512;
    const bool is_first = index < first_sweep;
    const std::uint64_t length = is_first ? std::min(first_sweep, count) : later_sweep;
    const std::uint64_t step = is_first ? index : (index - first_sweep) % later_sweep;
    const std::uint64_t largest = is_first ? (length + 6) / 8 : 12;
    if (step + largest >= length) return inputs::largest_scale;
    const double part = static_cast<double>(step) / static_cast<double>(length - largest);
    return is_first ? part : part * part;
}

}  // namespace tckit::stress

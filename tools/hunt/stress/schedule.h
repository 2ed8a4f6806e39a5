// The order of sizes in a hunt: sweeps from the tiniest inputs to the largest, over and over.
#pragma once

#include <cstdint>

namespace tckit::stress {

// The first sweep is short, so that every size is met early. Later ones are longer and dwell on small
// inputs, which are quick, suit a brute force and show most faults.
constexpr std::uint64_t first_sweep = 64;

// The scale of an input, for Supply::next. A hunt of fewer inputs than a sweep still spans all sizes.
double scale_of(std::uint64_t index, std::uint64_t count);

}  // namespace tckit::stress

// The order of sizes in a run of inputs.
#pragma once

#include <cstdint>

namespace tckit::stress {

// A hunt goes in sweeps from the tiniest inputs to the largest, over and over.
struct Schedule {
    enum class Aim : std::uint8_t {
        Answers,  // dwells on small inputs, which are quick, suit a brute force and show most faults
        Limits,   // there is nothing to compare with, so the largest come early and often
        Slowest,
        Spread,  // one even sweep
        Largest,
    };

    Aim aim = Aim::Answers;
    std::uint64_t count = UINT64_MAX;  // a run of fewer inputs than a sweep still spans all sizes

    // For InputSource::next.
    double scale_of(std::uint64_t index) const;
};

}  // namespace tckit::stress

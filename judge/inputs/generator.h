// Random inputs that keep every understood sentence. See docs/constraints.md.
#pragma once

#include <cstdint>
#include <memory>

#include "grammar/constraints.h"

namespace tckit {

// The same seed and the same calls give the same inputs on every platform.
//
// If the rules cannot be kept, the constructor or else the first call throws an Error that quotes a
// sentence. The search is bounded, and once it has found an input no later call throws.
class Generator {
public:
    Generator(const Constraints& constraints, std::uint64_t seed);
    Generator(Generator&&) noexcept;
    Generator& operator=(Generator&&) noexcept;
    ~Generator();

    // At scale 0 sizes are the tiniest and values often small; at 1 both have their full range.
    Arguments next(double scale);

    // The largest sizes, with other contents each time. The first also has the largest scalars.
    Arguments largest();

private:
    struct Search;
    std::unique_ptr<Search> search_;
};

}  // namespace tckit

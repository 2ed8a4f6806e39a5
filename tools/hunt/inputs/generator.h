// Random inputs that keep every rule. See docs/constraints.md.
#pragma once

#include <cstdint>
#include <memory>

#include "hunt/grammar/constraints.h"

namespace tckit::inputs {

// The same seed and the same calls give the same inputs on every platform.
//
// If the rules cannot be kept, the constructor or else the first call throws an Error that quotes a
// sentence. The search is bounded: where it fails, an earlier input or a known one is repeated.
class Generator {
public:
    Generator(const Constraints& constraints, std::uint64_t seed);
    Generator(Generator&&) noexcept;
    Generator& operator=(Generator&&) noexcept;
    ~Generator();

    // At scale 0 sizes are the tiniest and values often small; at 1 both have their full range.
    Arguments next(double scale);

    // As next, but nothing where that would repeat one.
    std::optional<Arguments> fresh(double scale);

    // The largest sizes, with other contents each time. The first also has the largest scalars.
    Arguments largest();

private:
    struct Search;
    std::unique_ptr<Search> search_;
};

// "A has at most 100000 elements", for each size that the rules would let be larger.
std::vector<std::string> capped_sizes(const Constraints& constraints);

// All the legal inputs, if the rules bound them all and there are at most `most` to try.
std::optional<std::vector<Arguments>> every_input(const Constraints& constraints, std::size_t most);

}  // namespace tckit::inputs

// Random inputs that keep every rule. See docs/constraints.md.
#pragma once

#include "hunt/inputs/mend.h"

namespace tckit::inputs {

// The same seed and the same calls give the same inputs on every platform.
//
// If the rules cannot be kept, the constructor or else the first call throws an Error that quotes a
// sentence. The search is bounded: where it fails, an earlier input or a known one is repeated.
class Generator {
public:
    Generator(Constraints constraints, std::uint64_t seed);

    // At scale 0 sizes are the tiniest and values often small; at 1 both have their full range.
    Arguments next(double scale) { return or_repeated(fresh(scale)); }

    // As next, but nothing where that would repeat one.
    std::optional<Arguments> fresh(double scale);

    // The largest sizes, with other contents each time. The first also has the largest scalars.
    Arguments largest();

    // A size or a lone number, and the value that it is held at.
    struct Held {
        Slot slot;
        Wide value;
    };

    // The largest sizes, in the shapes of that turn (see worst.h), or with no turn in random ones. The same
    // seed and turn give the same input whatever was asked before, and much the same at another size.
    std::optional<Arguments> in_shape(std::optional<std::size_t> turn, std::optional<Held> held = {});

    const Domain& domain() const { return opening_; }

private:
    std::optional<Arguments> build(Mending& mending);
    std::optional<Arguments> find(Ambition ambition);
    Arguments or_repeated(std::optional<Arguments> found) const;
    [[noreturn]] void give_up() const;

    Constraints constraints_;
    Domain opening_;
    std::uint64_t seed_;
    Random random_;
    std::optional<Held> held_;
    const Rule* obstacle_;  // of the latest try
    std::optional<Arguments> latest_;
    std::size_t largest_made_ = 0;
    int affordable_level_ = 0;
    int modest_turns_ = 0;
};

// "A has at most 100000 elements", for each size that the rules would let be larger.
std::vector<std::string> capped_sizes(const Constraints& constraints);

}  // namespace tckit::inputs

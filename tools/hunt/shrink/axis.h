// Cutting an input down without tearing the sizes that the rules tie together.
#pragma once

#include "hunt/inputs/domain.h"

namespace tckit::shrink {

using namespace inputs;

// Sizes that shrink as one: parallel arrays and their N, or a square grid's rows and columns.
struct Axis {
    std::vector<Place> lists;    // that lose items
    std::vector<Place> strings;  // that all lose characters
    std::vector<Place> scalars;  // that count down
    std::vector<Place> indexes;  // whose values are bounded by one of those sizes

    std::size_t size_in(const Formats& formats, Input input) const;
};

std::vector<Axis> axes_of(const Domain& domain);

// Without the positions from `first` up to `last`. Indexes past them move down with what they point at.
Input cut(const Formats& formats, const Axis& axis, Input input, std::size_t first, std::size_t last);

}  // namespace tckit::shrink

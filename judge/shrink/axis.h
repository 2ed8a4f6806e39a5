// Cutting an input down without tearing the sizes that the rules tie together.
#pragma once

#include <vector>

#include "inputs/plan.h"

namespace tckit::rules {

// Sizes that shrink as one: parallel arrays and their N, or a square grid's rows and columns.
struct Axis {
    std::vector<std::size_t> arrays;   // parameters that lose elements
    std::vector<std::size_t> strings;  // parameters whose strings all lose characters
    std::vector<std::size_t> scalars;  // parameters that count down
    std::vector<std::size_t> indexes;  // parameters whose values are bounded by one of those sizes

    std::size_t size_in(const Arguments& args) const;
};

std::vector<Axis> axes_of(const Plan& plan);

// Without the places from `first` up to `last`. Indexes past them move down with what they point at.
Arguments cut(const Axis& axis, Arguments args, std::size_t first, std::size_t last);

}  // namespace tckit::rules

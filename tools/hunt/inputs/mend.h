// Makes an input keep the rules, by following each broken one down to a value that can change.
//
// It works on formulas, not on kinds of sentence, so whatever the grammar can say it can also aim at. One
// repair may undo another, so it goes round a few times and may fail.
#pragma once

#include "hunt/inputs/workpiece.h"

namespace tckit::inputs {

struct Mending {
    Ambition ambition = {};
    bool is_gentle = false;               // for shrinking. Otherwise the input is a fresh draft.
    std::optional<Place> kept = {};       // its values stay as they are
    std::int64_t steps_left = INT64_MAX;  // is counted down
    std::size_t sweeps = 23;              // through all the rules, in which repairs are made
};

// The rule that is still broken, or null. The input is then as its arguments would read.
const Rule* mend(const Domain& domain, Random& random, Input& input, Mending& mending);

}  // namespace tckit::inputs

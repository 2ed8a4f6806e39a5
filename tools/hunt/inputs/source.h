// Where a hunt's inputs come from. A source gives the next input and is told what came of earlier ones;
// nothing else knows how they are made. See docs/stress.md.
#pragma once

#include <memory>
#include <optional>

#include "hunt/grammar/constraints.h"

namespace tckit::inputs {

// A scale runs from 0 for the tiniest inputs to 1 for the whole range. This one asks for the largest sizes.
constexpr double largest_scale = 2;

// What came of an input that nobody refused.
struct Feedback {
    double scale = 0;             // that it was asked for at
    std::optional<Value> answer;  // nothing if it was not run
    double cpu_ms = 0;
};

// The same seed and the same calls give the same inputs.
class InputSource {
public:
    virtual ~InputSource() = default;

    // Nothing if it has none to give just now. It may repeat itself.
    virtual std::optional<Arguments> next(double scale) = 0;

    // About any source's input.
    virtual void tell(const Arguments&, const Feedback&) {}
};

// Each input of a small domain once, and then nothing. Null if the domain is not small.
std::unique_ptr<InputSource> exhaustive_source(const grammar::Constraints& constraints);

}  // namespace tckit::inputs

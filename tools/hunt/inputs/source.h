// Where a hunt's inputs come from. A source gives the next input and is told what came of earlier ones;
// nothing else knows how they are made. See docs/stress.md.
#pragma once

#include <memory>
#include <optional>

#include "hunt/grammar/constraints.h"

namespace tckit {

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

struct SourceOptions {
    Constraints kept;                   // by every input
    std::optional<Constraints> likely;  // stricter, and kept by some
    std::vector<Case> known;            // legal, and within `kept`
    std::uint64_t seed = 0;
    bool seeks_slowest = false;
    bool stays_near = false;  // to the known cases, as some constraint is checked by nothing
};

// Draws from the rules, variations on those draws, and mutants of known and earlier inputs, by turns.
// `next` throws Error if the rules cannot be kept.
std::unique_ptr<InputSource> blended_source(const Problem& problem, const SourceOptions& options);

// Each input of a small domain once, and then nothing. Null if the domain is not small.
std::unique_ptr<InputSource> exhaustive_source(const Constraints& constraints);

// Inputs a step or two from one of the known cases, of which there must be one.
std::unique_ptr<InputSource> neighbour_source(const Problem& problem, const SourceOptions& options);

}  // namespace tckit

// The sources that edit earlier inputs.
#pragma once

#include "hunt/inputs/source.h"

namespace tckit::edits {

struct SourceOptions {
    grammar::Constraints kept;                   // by every input
    std::optional<grammar::Constraints> likely;  // stricter, and kept by some
    std::vector<Case> known;                     // legal, and within `kept`
    std::uint64_t seed = 0;
    bool seeks_slowest = false;
    bool tries_worst = false;  // shapes, among the largest inputs
    bool stays_near = false;   // to the known cases, as some constraint is checked by nothing
};

// Draws from the rules, variations on those draws, and mutants of known and earlier inputs, by turns.
// `next` throws Error if the rules cannot be kept.
std::unique_ptr<inputs::InputSource> blended_source(const Problem& problem, const SourceOptions& options);

// Inputs a step or two from one of the known cases, of which there must be one.
std::unique_ptr<inputs::InputSource> neighbour_source(const Problem& problem, const SourceOptions& options);

}  // namespace tckit::edits

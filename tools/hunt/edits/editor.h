// Makes one input from another. An edit knows nothing of the rules: what breaks them is thrown away.
#pragma once

#include "hunt/edits/story.h"
#include "hunt/grammar/constraints.h"
#include "hunt/inputs/draw.h"
#include "hunt/inputs/envelope.h"

namespace tckit::edits {

using namespace inputs;

enum class Manner : std::uint8_t {
    Any,
    StaysLarge,
    Slight,  // a number or a character, for climbing by small steps
};

class Editor {
public:
    Editor(const Problem& problem, Constraints constraints, std::uint64_t seed);

    // The rules leave open whatever no sentence bounds. So edits also stay within the sizes, values and
    // characters of the inputs that are shown here.
    void show(const Arguments& args) { envelope_.widen(args); }

    // Another input that keeps the rules, or nothing if a few tries find none. It may take parts of `donor`.
    std::optional<Arguments> varied(const Arguments& parent, const Arguments& donor, Manner manner);

private:
    Constraints constraints_;
    Story story_;
    Envelope envelope_;
    Random random_;
};

struct Edit {
    Arguments& args;
    const Arguments& donor;
    const Story& story;
    const Envelope& envelope;
    Random& random;

    // One of the parameters that suit, if any does.
    std::optional<std::size_t> any_param(bool (*suits)(const Value&)) const;
};

// Each returns false if the input has nothing for it to work on.

// order.cpp
bool rearrange(const Edit& edit);
bool copy_rearranged(const Edit& edit);
bool splice(const Edit& edit);

// text.cpp
bool change_characters(const Edit& edit);
bool use_quoted_words(const Edit& edit);

// numbers.cpp
bool change_number(const Edit& edit);
bool relate_number(const Edit& edit);
bool make_progression(const Edit& edit);
bool overflow_product(const Edit& edit);

}  // namespace tckit::edits

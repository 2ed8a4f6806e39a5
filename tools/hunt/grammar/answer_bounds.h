// "The answer fits in 32 bits" limits the input, but only a reference can tell which inputs keep it.
#pragma once

#include <string>

#include "hunt/rules/number.h"
#include "problem/value.h"

namespace tckit::grammar {

struct AnswerBounds {
    std::optional<rules::Span> numbers;  // each that the answer holds
    std::optional<rules::Wide> longest;  // in characters or items

    explicit operator bool() const { return numbers || longest; }
    bool allow(const Value& answer) const;
    std::string in_words() const;
};

}  // namespace tckit::grammar

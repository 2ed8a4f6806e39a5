// The words and numbers that a statement mentions, since a solution is likely to treat them specially.
#pragma once

#include "problem/problem.h"

namespace tckit::edits {

struct Story {
    explicit Story(const Problem& problem);

    std::vector<std::string> words;     // quoted, in the description or the notes
    std::vector<std::int64_t> numbers;  // there or in the constraints
};

}  // namespace tckit::edits

// Makes one input from another, and the sources that do so with inputs that they have been told of.
#pragma once

#include "hunt/edits/edit.h"
#include "hunt/edits/sources.h"

namespace tckit::edits {

enum class Manner : std::uint8_t { Any, StaysLarge, Slight };

class Editor {
public:
    Editor(const Problem& problem, Constraints constraints, std::uint64_t seed);

    // Another input that keeps the rules, or nothing if a few tries find none. It may take parts of `donor`.
    // Where no rule sets a bound, it stays within the generator's defaults or what the parent has.
    std::optional<Arguments> varied(const Arguments& parent, const Arguments& donor, Manner manner);

private:
    bool has_room(const Reach& child, const Reach& parent, Manner manner) const;

    Constraints constraints_;
    Domain domain_;
    Story story_;
    std::vector<Edit> edits_;  // those that suit some place
    Random random_;
    int rest_ = 0;  // bulky inputs to pass over
};

// Keeps a few inputs for each kind of answer, and favours the rare kinds. Where chance nearly always
// gives "NO", one "YES" is thus enough to start from. It starts with the known cases.
std::unique_ptr<InputSource> breeder(std::shared_ptr<Editor> editor, const std::vector<Case>& known,
                                     std::uint64_t seed);

// Keeps the slowest inputs.
std::unique_ptr<InputSource> climber(std::shared_ptr<Editor> editor, std::uint64_t seed);

}  // namespace tckit::edits

// What a statement's constraints come to. The judge only shows this; whatever is built on the judge reads
// them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "problem/value.h"

namespace tckit {

struct ConstraintSentence {
    std::string text;
    bool understood = false;  // all of it is enforced; otherwise none of it is

    // Examples are valid inputs, so a reading that refuses one is dropped, and this says why:
    // "in example 2, S[4] is '.'". A plain numeric range cannot be misread, and stays in force.
    std::string refutation = {};

    std::vector<std::string> rules = {};  // what it became, in plain words
    bool is_settled = false;              // the book or the kind of problem sees to it

    bool is_unchecked() const { return !understood && !is_settled; }
};

struct Violation {
    std::string sentence;
    std::string detail;  // "A[3] is 1001"
};

struct ConstraintReading {
    std::vector<ConstraintSentence> constraints;
    std::vector<ConstraintSentence> promises = {};
    std::vector<std::string> warnings = {};  // about the sentences themselves

    // One for each sentence that the arguments break.
    std::function<std::vector<Violation>(const Arguments&)> violations = [](const Arguments&) {
        return std::vector<Violation>();
    };
};

}  // namespace tckit

// What is known, and what is only assumed, about which inputs are legal.
#pragma once

#include "hunt/grammar/constraints.h"
#include "workspace/problem_folder.h"

namespace tckit::stress {

struct Legality {
    // `loose` assumes nothing.
    Legality(const ProblemFolder& folder, bool loose);

    grammar::Constraints understood;
    std::vector<Case> known;  // the examples and the user's cases, less any that stress saved; smallest first

    // The sentences that nothing enforces. While there are any, a failure is doubtful.
    std::vector<std::string> unchecked;

    // Every input keeps these. They include the known cases' habits, unless the user's code says what is
    // legal.
    grammar::Constraints kept;

    // The habits, where a filter has the last word. They are then only a good way to please it.
    std::optional<grammar::Constraints> likely;

    // Whether a failure should stay close to the known cases.
    bool leans_on_known = false;
};

}  // namespace tckit::stress

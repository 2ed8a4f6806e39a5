// What is known, and what is only assumed, about which inputs are legal.
#pragma once

#include "hunt/grammar/constraints.h"
#include "workspace/problem_folder.h"

namespace tckit::stress {

using grammar::Constraints;

// What the user asks to be taken as legal.
struct Premises {
    bool loose = false;                         // no habits
    std::vector<std::string> assumptions = {};  // further sentences
};

bool is_assumption(const Constraints& constraints, const std::string& sentence);

struct Legality {
    // Throws Error if an assumption is not understood.
    Legality(const ProblemFolder& folder, const Premises& premises);

    // Whether the rules may leave out inputs that the statement and the user would allow.
    bool has_guessed_bounds() const { return understood.is_too_narrow() || !kept.assumed().empty(); }

    // "The answer fits in 32 bits": an input is legal only if its true answer keeps such a sentence.
    bool promises_fit() const;
    bool allows_answer(const Value& answer) const;

    // The sentences that could rule out this input. One on the answer could only if there is no answer, or if
    // it is so large that a reference whose integers `may_wrap` may have overflowed.
    std::vector<std::string> doubts_about(const Case& one, bool may_wrap) const;

    Constraints understood;   // with the assumptions
    std::vector<Case> known;  // the examples and the user's cases, less any that stress saved; smallest first

    // The sentences that nothing enforces. While there are any, a failure is doubtful.
    std::vector<std::string> unchecked;

    // Every input keeps these. They include the known cases' habits, unless the user's code says what is
    // legal.
    Constraints kept;

    // The habits, where a filter has the last word. They are then only a good way to please it.
    std::optional<Constraints> likely;

    // Whether a failure should stay close to the known cases.
    bool leans_on_known = false;
};

}  // namespace tckit::stress

// Rules and their faults in plain words.
#pragma once

#include "hunt/rules/formula.h"

namespace tckit::grammar {

// "for each i: A[i] is between 1 and N"
std::string in_words(const rules::Formula& rule, const rules::Formats& formats);

// "A[3] is 1001, N is 1000", for an input that breaks the rule.
std::string fault_in_words(const rules::Formula& rule, const rules::Input& input,
                           const rules::Formats& formats);

}  // namespace tckit::grammar

// Bringing a changed input back within the rules, by moving as little as possible.
#pragma once

#include "inputs/plan.h"

namespace tckit::rules {

// Moves numbers to the nearest that the sizes allow, and that the scalar `kept` allows. The result
// may still break a rule.
void mend(const Plan& plan, Domain domain, Arguments& args, std::optional<std::size_t> kept);

// Closes the gaps between the values, and keeps their order: what a permutation needs after a cut.
void rank_from(Wide least, Value::Integers& items);

// An integer, a double or a numeral, as a Domain has it.
Wide number_at(const Value& value, std::size_t item);
void set_number(Value& value, std::size_t item, Wide number);

}  // namespace tckit::rules

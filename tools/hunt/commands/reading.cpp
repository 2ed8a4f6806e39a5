#include "hunt/commands/commands.h"
#include "hunt/grammar/constraints.h"

namespace tckit {

ConstraintReading read_constraints(const Problem& problem) {
    const Constraints constraints(problem);
    ConstraintReading reading = {constraints.sentences()};
    for (std::size_t at = 0; at < reading.constraints.size(); ++at)
        reading.constraints[at].rules = constraints.explained(at);
    reading.violations = [constraints](const Arguments& args) { return constraints.violations(args); };
    return reading;
}

}  // namespace tckit

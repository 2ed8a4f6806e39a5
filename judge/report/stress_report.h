// What `tckit stress` and `tckit gen` say.
#pragma once

#include "report/terminal.h"
#include "stress/hunt.h"

namespace tckit {

// The constraints that inputs may break, and the code that would enforce them. "" if there are none,
// or the user has written such code.
std::string legality_note(const ProblemFolder& folder, const Inputs& inputs);

// The first line of a hunt: its seed, and what it can find.
std::string hunt_heading(const ProblemPaths& paths, std::uint64_t seed, bool has_reference,
                         const Style& style);

// The last line of a hunt that found nothing.
std::string hunt_summary(const ProblemPaths& paths, const HuntTally& tally, bool has_reference,
                         const Style& style);

}  // namespace tckit

// What `tckit stress` and `tckit gen` say.
#pragma once

#include "hunt/stress/hunt.h"
#include "report/terminal.h"

namespace tckit::commands {

using namespace stress;

// The constraints that inputs may break, what is assumed in their place, and the code that would enforce
// them. "" if there are none, or the user has written such code.
std::string legality_note(const ProblemFolder& folder, const Supply& supply);

// The first lines of a hunt: its seed, and what it can find.
std::string hunt_heading(const Hunt& hunt, const Style& style);

// The last lines of a hunt that found nothing: what it tried, and what it did not.
std::string hunt_summary(const Hunt& hunt, const Style& style);

// docs/stress.md lists the keys. `saved` is the failure's file, or else the slowest input's, or "".
std::string hunt_json(const Hunt& hunt, const std::optional<Finding>& failure, const std::string& saved);

}  // namespace tckit::commands

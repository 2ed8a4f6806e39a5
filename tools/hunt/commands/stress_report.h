// What `tckit stress` says.
#pragma once

#include "hunt/commands/premises.h"
#include "hunt/stress/hunt.h"
#include "report/terminal.h"

namespace tckit::commands {

// What the flags of `stress` ask for.
HuntOptions hunt_options(const CommandLine& line);

// The first line of a hunt: its seed, and what it can find.
std::string hunt_heading(const Hunt& hunt, const Style& style);

// A line on a checker that the hunt cannot use, or "".
std::string unused_checker_note(const Hunt& hunt);

// On how the time rises, or "". The summary has it too.
std::string growth_line(const Hunt& hunt);

// The last lines of a hunt that found nothing: what it tried, and what it did not.
std::string hunt_summary(const Hunt& hunt, const Style& style);

// docs/commands.md lists the keys. `saved` is the failure's file, or else the slowest input's, or "".
std::string hunt_json(const Hunt& hunt, const std::optional<Finding>& failure, const std::string& saved);

}  // namespace tckit::commands

// The hunts that `verify` makes once a solution has passed its cases: for a wrong answer, for a fault that
// only the site's sanitizer shows, and at the largest sizes. They end at the first failure.
#pragma once

#include "hunt/commands/stress_report.h"

namespace tckit::commands {

struct Verification {
    std::string grounds;  // what the verdict rests on, as words to follow it; "" if the cases alone
    std::string hunt_json = "null";  // of the hunt that found something, else of the first
    bool has_finding = false;
};

// An input that is found becomes the last case of the trial, and what stops a hunt its error. One that
// `is_alone` tells of each step and saves what it finds; any other is silent.
Verification verify_by_hunts(Trial& trial, Builder& builder, const HuntOptions& options,
                             const CommandLine& line, bool is_alone);

}  // namespace tckit::commands

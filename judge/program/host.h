// Running cases in a host: an interpreter or virtual machine that is started once, with its harness.
//
// These are the messages over its HostLink:
//
//   host    {pid}, {}          it is ready
//   judge   the inputs
//   host    {pid, calls}, {}   the case is running, in that process; this may come again
//   host    {status, microseconds, kilobytes, spent, calls}, {ending, message, place, hint, trace, result}
//
// `status` is as from wait. A host that is `spent` is replaced. `calls` counts those begun.
// `ending` is "" if the case said nothing,
// "trouble" if the harness failed, or one of those in host.cpp.
#pragma once

#include <memory>

#include "process/child.h"
#include "program/runner.h"

namespace tckit {

struct Host {
    std::string title;  // "Python"
    Launch launch;      // less its descriptors; the folder for cases is made inside its `folder`

    // The host keeps the memory limit. The judge steps in only if a case has this much resident.
    int resident_mb = 0;

    // Cases run in the host's own process, so its end is theirs. Their time is reported by the wall clock.
    bool shares_process = false;

    // In the output of a host that has died, shows that it died by no fault of the case's.
    std::string_view crash_sign = {};
};

std::unique_ptr<Runner> hosted_runner(Host host, const Limits& limits);

}  // namespace tckit

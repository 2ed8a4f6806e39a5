// Makes a failing input small enough to read. See docs/constraints.md.
#pragma once

#include <chrono>
#include <functional>

#include "hunt/grammar/constraints.h"

namespace tckit::shrink {

// The smallest input found that still fails, or else `failing` itself. `still_fails` is given only
// inputs that the constraints allow, none of them twice, and none after the deadline.
Arguments shrunk(const grammar::Constraints& constraints, Arguments failing,
                 const std::function<bool(const Arguments&)>& still_fails,
                 std::chrono::steady_clock::time_point deadline);

}  // namespace tckit::shrink

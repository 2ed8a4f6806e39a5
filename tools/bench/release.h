// This build beside an earlier release, in the same run.
#pragma once

#include "testing/kit.h"

namespace bench {

enum class Release : bool { Ours, Baseline };

// BASELINE is a tckit program, or a git revision, which is built under build/ when it is first needed.
std::string baseline_name();

// Each has a cache of its own. The command must succeed.
tckit::testing::Finished run_with(Release release, const tckit::testing::Kit& kit,
                                  const std::vector<std::string>& words);

// Of the kit or anything that it starts.
double peak_megabytes(Release release, const tckit::testing::Kit& kit, const std::vector<std::string>& words);

}  // namespace bench

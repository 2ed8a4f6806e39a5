// Flags and inputs that several commands share.
#pragma once

#include "cli/command.h"
#include "languages/builder.h"
#include "problem/problem.h"
#include "workspace/selection.h"

namespace tckit {

constexpr Flag json_flag = {"json", "", "print JSON"};
constexpr Flag reference_flag = {"reference", "FILE",
                                 "compare with this source, in place of the problem's reference"};
constexpr Flag seed_flag = {"seed", "S", "the same seed gives the same inputs (default: a new one)"};

// The given flags, then --debug, --legacy, --jobs and the three limits.
std::vector<Flag> with_running_flags(std::vector<Flag> flags);

Builder builder_for(const CommandLine& line);
std::size_t worker_count(const CommandLine& line);
StatedLimits limit_flags(const CommandLine& line);
std::uint64_t chosen_seed(const CommandLine& line);

// A command for the user to run: `words`, then those of the running flags that affect a verdict.
std::string command_to_rerun(const CommandLine& line, const std::vector<std::string>& words);

void warn_about(const Problem& problem);

}  // namespace tckit

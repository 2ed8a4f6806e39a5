// The case files that stress writes. docs/stress.md shows one.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit::stress {

struct SavedCase {
    std::string path;
    std::size_t line = 0;  // where the case starts
};

// As stress-N.txt, unless one of those is this case already. `flags` are those that would find it again.
// The `earlier` cases, which it needs in its process to fail, go before it.
SavedCase save_failure(const ProblemFolder& folder, const Case& one, const std::string& verdict,
                       const std::string& flags, const std::vector<std::string>& unchecked,
                       const std::vector<Case>& earlier = {});

// As slowest.txt, in place of an earlier one. If the user has written or changed that, as slowest-N.txt.
SavedCase save_slowest(const ProblemFolder& folder, const Case& one,
                       const std::vector<std::string>& unchecked);

// By its name or its first line, so that it stays known when either is changed.
bool is_saved_by_stress(const std::string& path);

}  // namespace tckit::stress

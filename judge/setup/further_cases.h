// More tests for a problem that is known already, from a page or a plugin.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit {

// Saves those that `known` lacks, a file for each kind: system.txt for a page's, and sample.txt, test.txt,
// demo.txt and sys.txt for the plugins'. A `name` puts them all in that file. No file is replaced.
// Returns "PATH with 3 cases" for each file.
std::vector<std::string> save_further_cases(ProblemFolder known, std::vector<FiledCase> cases,
                                            const std::string& name = "");

}  // namespace tckit

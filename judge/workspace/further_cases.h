// More tests for a problem that is known already, from a page or a plugin.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit {

// The same method with the same types, whatever its parameters are called.
bool takes_same_cases(const Signature& a, const Signature& b);

// Whether two statements are copies of one, perhaps with more tests or fewer. A class and a signature do not
// settle that: some were used twice.
bool is_same_problem(const Problem& a, const Problem& b);

// Saves those that `known` lacks, a file for each kind: system.txt for a page's, and sample.txt, test.txt,
// demo.txt and sys.txt for the plugins'. A `name` puts them all in that file. No file is replaced.
// Returns "PATH with 3 cases" for each file.
std::vector<std::string> save_further_cases(ProblemFolder known, std::vector<FiledCase> cases,
                                            const std::string& name = "");

}  // namespace tckit

// A case file may list sentences that its input was not checked against. Its failure is then doubtful.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit {

// Starts a line of the file, before such a sentence.
constexpr std::string_view unchecked_mark = "# unchecked: ";

std::vector<std::string> doubts_about(const FiledCase& one);

// The indexes of the cases that have any.
std::vector<std::size_t> doubtful_cases(const ProblemFolder& folder);

}  // namespace tckit

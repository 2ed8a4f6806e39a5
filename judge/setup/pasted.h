// Statements and cases that come with no workspace around them.
#pragma once

#include "workspace/problem_folder.h"

namespace tckit {

// All of standard input. `prompt` is shown if that is a terminal.
std::string typed_or_piped(const std::string& prompt);

// A statement that is no file's, or whose file is no solution.
ProblemFolder lone_statement(const std::string& name, Problem problem);

// The same from a file, or from standard input for "-".
ProblemFolder statement_from(const std::string& path);

}  // namespace tckit

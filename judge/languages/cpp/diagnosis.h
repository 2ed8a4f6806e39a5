// From a compiler's output to what the user should read.
#pragma once

#include <string>

#include "languages/cpp/source.h"
#include "process/command.h"
#include "program/entry.h"

namespace tckit {

// The errors in the user's own code if there are any. Otherwise the code does not fit the call: a
// sentence says what was expected, and the compiler's reason follows.
std::string explain_compile_failure(const CommandResult& result, const CppSource& source, const Entry& entry);

// Throws Error if the fault is not the solution's.
std::string explain_link_failure(const CommandResult& result, const CppSource& source);

// How many are not in the glue. An error that ended the compile early counts as more than any.
std::size_t errors_in_source(const std::string& output);

std::string unsubmitted_header_error(const CppSource& source, const std::string& path);

// The first line of each warning about the user's own code. An unused parameter is none of their
// doing, since the statement fixes the signature.
std::string warnings_in(const std::string& output);

}  // namespace tckit

// From a compiler's output to what the user should read.
#pragma once

#include <span>

#include "languages/cpp/source.h"
#include "process/command.h"
#include "program/entry.h"

namespace tckit {

bool has_sign(std::string_view text, std::span<const std::string_view> signs);

// What follows "error: " in a line of a compiler's own; else "".
std::string_view error_in(std::string_view line);

// The errors in the user's own code if there are any. Otherwise the code does not fit the call: a
// sentence says what was expected, and the compiler's reason follows.
std::string explain_compile_failure(const CommandResult& result, const CppSource& source, const Entry& entry);

// Throws Error if the fault is not the solution's.
std::string explain_link_failure(const CommandResult& result, const CppSource& source);

// How many are not in the glue. An error that ended the compile early counts as more than any.
std::size_t errors_in_source(const std::string& output);

// The first line of each warning about the user's own code. An unused parameter is none of their
// doing, since the statement fixes the signature.
std::string warnings_in(const std::string& output);

}  // namespace tckit

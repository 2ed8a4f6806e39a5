#pragma once

#include "program/language.h"
#include "program/toolchain.h"

namespace tckit {

const Language& cpp_language();

Harness cpp_harness();

std::string cpp_empty_value(Type type);
std::string cpp_entry_declaration(const Entry& entry);  // "bool valid(vector<string> board)"
std::string cpp_stub(const Entry& entry);

// By CXX and TCKIT_CXXFLAGS.
std::unique_ptr<Toolchain> cpp_toolchain(BuildOptions options);

// Empty unless the case died in a way that prints, so a solution's own output cannot pass for a report.
LastWords cpp_last_words(const Measurement& measured, const Build& build);

// The output with the stacks in a sanitizer's report cut down to the calls in the user's files.
// Unless `in_full`, the stack of the fault is all that is left of the report.
std::string without_sanitizer_noise(const std::string& output, const std::vector<std::string>& files,
                                    bool in_full);

// gdb, else lldb. Throws Error if there is neither.
Launch cpp_debugger(const Build& build, const Signature& signature, std::string_view input,
                    const Limits& limits);

}  // namespace tckit

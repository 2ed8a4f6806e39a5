#pragma once

#include "program/language.h"

namespace tckit {

const Language& python_language();

// Its `files` go on with the modules beside it that it imports, and those that they import.
Source read_python_source(const std::string& path, const std::string& bytes);

Outline python_outline(const Code& code);

// By TCKIT_PYTHON. Throws Error if that is no Python that we can use.
std::unique_ptr<Toolchain> python_toolchain(BuildOptions options);

Service python_service(const Build& build, const Limits& limits);

}  // namespace tckit

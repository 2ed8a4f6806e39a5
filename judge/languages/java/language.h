#pragma once

#include "program/language.h"

namespace tckit {

const Language& java_language();

// A site puts its own `package` line in front, so the user's goes. So does a byte-order mark, which javac
// refuses.
Source java_source(const std::string& path, const std::string& bytes);

// By JAVA_HOME, else the path. Throws Error if there is no JDK that we can use.
std::unique_ptr<Toolchain> java_toolchain(BuildOptions options);

Service java_service(const Build& build, const Limits& limits);

}  // namespace tckit

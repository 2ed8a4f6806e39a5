#pragma once

#include "program/source.h"

namespace tckit {

// A site puts its own `package` line in front, so the user's goes. So does a byte-order mark, which javac
// refuses.
Source java_source(const std::string& path, const std::string& bytes);

}  // namespace tckit

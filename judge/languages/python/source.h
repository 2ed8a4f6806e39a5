#pragma once

#include "program/source.h"

namespace tckit {

// Its `files` go on with the modules beside it that it imports, and those that they import.
Source read_python_source(const std::string& path);

}  // namespace tckit

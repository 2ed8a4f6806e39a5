#pragma once

#include "program/outline.h"

namespace tckit {

Outline java_outline(const std::string& path, std::string_view bytes);

}  // namespace tckit

#pragma once

#include <string>
#include <string_view>

namespace tckit {

// The text without its `package` declaration. With `keeping_lines`, all else stays on its line.
std::string without_package(std::string_view text, bool keeping_lines);

}  // namespace tckit

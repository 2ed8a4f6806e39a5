// A file appears whole or not at all: it is given its name only once it is written.
// Both functions throw Error, naming the path, if it cannot be written.
#pragma once

#include <string>
#include <string_view>

namespace tckit {

// For files that are ours to replace.
void replace_file(const std::string& path, std::string_view content);

// Returns false, and changes nothing, if the name is taken: even by a rival a moment ago.
[[nodiscard]] bool create_file(const std::string& path, std::string_view content);

}  // namespace tckit

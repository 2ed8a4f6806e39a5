// Whole files, read and written.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace tckit {

// No statement, case file or source file may be larger.
constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

// All the bytes of a file. Throws Error, naming the path, if it cannot be read or is too large.
std::string read_file(const std::string& path);

// The same for standard input.
std::string read_standard_input();

// A file appears whole or not at all: it is given its name only once it is written. These two throw Error,
// naming the path, if it cannot be written.

// For files that are ours to replace.
void replace_file(const std::string& path, std::string_view content);

// Returns false, and changes nothing, if the name is taken: even by a rival a moment ago.
[[nodiscard]] bool create_file(const std::string& path, std::string_view content);

}  // namespace tckit

#pragma once

#include <cstddef>
#include <string>

namespace tckit {

// No statement, case file or source file may be larger.
constexpr std::size_t max_file_bytes = std::size_t{64} << 20;

// All the bytes of a file. Throws Error, naming the path, if it cannot be read or is too large.
std::string read_file(const std::string& path);

// The same for standard input.
std::string read_standard_input();

}  // namespace tckit

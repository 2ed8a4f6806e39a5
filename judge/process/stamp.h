#pragma once

#include <string>

namespace tckit {

// Changes whenever the file does, even if its modification time is put back. "" if it is missing.
std::string stamp_of(const std::string& path);

// Seconds since the file last changed.
double age_of(const std::string& path);

}  // namespace tckit

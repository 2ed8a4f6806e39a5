#pragma once

#include <span>
#include <string>

#include "program/embedded.h"

namespace tckit {

// The harness's sources, as they were when the judge was built.
std::span<const EmbeddedFile> harness_files();

std::string_view harness_file(std::string_view path);

// Differs between any two versions of the kit or of these files.
const std::string& harness_digest();

}  // namespace tckit

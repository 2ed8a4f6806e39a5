#pragma once

#include <span>

#include "program/embedded.h"

namespace tckit {

// The harness's sources, as they were when the judge was built.
std::span<const EmbeddedFile> harness_files();

}  // namespace tckit

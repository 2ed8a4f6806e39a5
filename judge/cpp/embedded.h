#pragma once

#include <span>
#include <string_view>

namespace tckit {

struct EmbeddedFile {
    std::string_view path;  // below judge/
    std::string_view text;
};

// The harness's sources, as they were when the judge was built.
std::span<const EmbeddedFile> harness_files();

}  // namespace tckit

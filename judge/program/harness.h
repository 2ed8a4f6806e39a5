#pragma once

#include <span>
#include <string_view>

#include "process/child.h"

namespace tckit {

// The code that calls a solution in one language, as it was when the judge was built. The Makefile lists
// the files of judge/languages/NAME/runtime/ in NAME_runtime.inc.
struct Harness {
    struct File {
        std::string_view path;  // below judge/
        std::string_view text;
    };

    std::span<const File> files;

    // By the last part of its path.
    std::string text_of(std::string_view name) const;

    // Differs between any two versions of the kit, of the files or of `tools`.
    std::string digest(const std::string& tools = "") const;

    // Returns their paths there.
    Words write_into(const std::string& folder) const;
};

}  // namespace tckit

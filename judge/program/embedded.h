#pragma once

#include <string_view>

namespace tckit {

// A file of a language's harness, as it was when the judge was built. The Makefile writes those of
// judge/languages/NAME/runtime/ as a list of these to NAME_runtime.inc.
struct EmbeddedFile {
    std::string_view path;  // below judge/
    std::string_view text;
};

}  // namespace tckit

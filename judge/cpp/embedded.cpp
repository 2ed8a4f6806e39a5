#include "cpp/embedded.h"

namespace tckit {

std::span<const EmbeddedFile> harness_files() {
    static constexpr EmbeddedFile files[] = {
#include "cpp_runtime.inc"  // made by the Makefile
    };
    return files;
}

}  // namespace tckit

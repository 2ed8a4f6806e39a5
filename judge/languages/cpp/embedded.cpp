#include "languages/cpp/embedded.h"

#include "base/version.h"

namespace tckit {

std::span<const EmbeddedFile> harness_files() {
    static constexpr EmbeddedFile files[] = {
#include "cpp_runtime.inc"  // made by the Makefile
    };
    return files;
}

std::string_view harness_file(std::string_view path) {
    for (const EmbeddedFile& file : harness_files())
        if (file.path == path) return file.text;
    return "";
}

const std::string& harness_digest() {
    static const std::string digest = [] {
        std::string all = version;
        for (const EmbeddedFile& file : harness_files()) all += file.text;
        return std::to_string(std::hash<std::string>()(all));
    }();
    return digest;
}

}  // namespace tckit

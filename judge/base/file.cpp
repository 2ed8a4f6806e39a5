#include "base/file.h"

#include <sys/stat.h>

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>

#include "base/error.h"

namespace tckit {
namespace {

[[noreturn]] void refuse_size(const std::string& name) {
    throw Error(name + ": larger than the limit of " + std::to_string(max_file_bytes >> 20) + " MB");
}

std::string read_stream(std::FILE* stream, const std::string& name) {
    std::string bytes;
    struct stat status {};
    if (fstat(fileno(stream), &status) == 0 && S_ISREG(status.st_mode)) {
        if (static_cast<std::size_t>(status.st_size) > max_file_bytes) refuse_size(name);
        bytes.reserve(static_cast<std::size_t>(status.st_size));
    }
    char block[1 << 16];
    for (std::size_t count = sizeof block; count == sizeof block;) {
        count = std::fread(block, 1, sizeof block, stream);
        if (bytes.size() + count > max_file_bytes) refuse_size(name);
        bytes.append(block, count);
    }
    if (std::ferror(stream) != 0) throw Error(name + ": " + std::strerror(errno));
    return bytes;
}

}  // namespace

std::string read_file(const std::string& path) {
    const auto close = [](std::FILE* stream) { std::fclose(stream); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(path.c_str(), "rb"), close);
    if (!stream) throw Error(path + ": " + std::strerror(errno));
    return read_stream(stream.get(), path);
}

std::string read_standard_input() {
    return read_stream(stdin, "stdin");
}

}  // namespace tckit

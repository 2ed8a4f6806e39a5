#include "testing/scratch.h"

#include <unistd.h>

#include <cstdlib>
#include <fstream>

#include "base/error.h"
#include "base/file.h"

namespace tckit::testing {

namespace fs = std::filesystem;

// make runs the tests and the benchmarks from the top of the checkout.
std::string source_path(std::string_view relative) {
    static const fs::path root = fs::current_path();
    return root / relative;
}

std::string built_path(std::string_view name) {
    const char* folder = std::getenv("TCKIT_BUILD");
    return fs::path(source_path(folder != nullptr ? folder : "build")) / name;
}

Scratch::Scratch() {
    std::string pattern = fs::temp_directory_path() / "tckit-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) throw Error("cannot make " + pattern);
    root_ = fs::canonical(pattern);
}

Scratch::~Scratch() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string Scratch::path(std::string_view relative) const {
    return relative.empty() ? root_ : root_ / relative;
}

std::string Scratch::write(std::string_view relative, std::string_view content) const {
    const fs::path file = root_ / relative;
    fs::create_directories(file.parent_path());
    if (!(std::ofstream(file, std::ios::binary) << content << std::flush))
        throw Error("cannot write " + file.string());
    return file;
}

std::string Scratch::write_script(std::string_view relative, const std::string& commands) const {
    std::string file = write(relative, "#!/bin/sh\n" + commands + "\n");
    fs::permissions(file, fs::perms::owner_all);
    return file;
}

std::string Scratch::read(std::string_view relative) const {
    return read_file(path(relative));
}

bool Scratch::has(std::string_view relative) const {
    return fs::exists(root_ / relative);
}

}  // namespace tckit::testing

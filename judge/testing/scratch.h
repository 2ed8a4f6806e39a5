// Real files for tests and benchmarks.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "base/strings.h"

namespace tckit::testing {

// A file of this checkout, and a program that it built.
std::string source_path(std::string_view relative);
std::string built_path(std::string_view name);

// A temporary folder, removed with all that it holds.
class Scratch {
public:
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    std::string path(std::string_view relative = "") const;

    // Makes the folders on the way, and returns the file's full path.
    std::string write(std::string_view relative, std::string_view content) const;
    // A shell script that can be run.
    std::string write_script(std::string_view relative, const std::string& commands) const;

    std::string read(std::string_view relative) const;
    bool has(std::string_view relative) const;

private:
    std::filesystem::path root_;
};

using tckit::contains;

}  // namespace tckit::testing

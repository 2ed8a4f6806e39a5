// The user's compiler, with the flags for one way of building.
#pragma once

#include <optional>
#include <string>

#include "process/command.h"
#include "process/temp_folder.h"
#include "program/cache.h"
#include "program/toolchain.h"

namespace tckit {

class Compiler {
public:
    // By CXX and TCKIT_CXXFLAGS. Throws Error if there is no such compiler.
    explicit Compiler(BuildMode mode, bool legacy = false);

    // Differs between any two compilers or sets of flags that could give different programs.
    const std::string& identity() const { return identity_; }

    // Changes when a file appears in a folder that the flags name, where it could shadow another.
    std::string search_path_stamps() const;

    bool is_clang() const { return is_clang_; }
    bool has_own_flags() const { return flags_ != usual_flags(); }

    struct Compiled : CommandResult {
        // Every file that it read outside the cache and `folder`. Nothing if one of them may have
        // changed meanwhile, and the result must not be kept.
        std::optional<std::vector<Cache::Dependency>> dependencies;
    };

    // Runs the compiler with our flags and then `arguments`. `precompiled` is a header to start from.
    Compiled compile(const Words& arguments, const TempFolder& folder, const Cache& cache,
                     const std::string& precompiled = "") const;

    CommandResult link(const Words& objects, const std::string& program, const TempFolder& folder) const;

private:
    static Words usual_flags() { return {"-std=c++17", "-W", "-Wall", "-Wno-sign-compare", "-O2"}; }

    BuildMode mode_;
    Words command_;
    Words flags_ = usual_flags();
    std::string identity_;
    bool is_clang_ = false;
};

}  // namespace tckit

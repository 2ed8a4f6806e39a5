// The user's compiler, with the flags for one way of building.
#pragma once

#include "process/command.h"
#include "program/toolchain.h"

namespace tckit {

class Compiler {
public:
    // By CXX and TCKIT_CXXFLAGS. Throws Error if there is no such compiler.
    explicit Compiler(BuildMode mode);

    // With these flags last, and the stand-ins for old headers.
    Compiler for_old_code(const Words& flags) const;

    // With the newest standard that it has, up to C++23. The user's own flags still come after that.
    Compiler with_newest_standard(const Cache& cache) const;

    // Differs between any two compilers or sets of flags that could give different programs.
    const std::string& identity() const { return identity_; }

    // Changes when a file appears in an include folder of the user's, where it could shadow another.
    std::string search_path_stamps() const;

    bool is_clang() const { return is_clang_; }
    bool has_own_flags() const { return has_own_flags_; }

    // Whether its library has this header, without our stand-ins.
    bool has_header(const std::string& name) const;

    struct Compiled : CommandResult {
        // Every file that it read outside the cache and `folder`; for a submission, less the system's.
        std::vector<Cache::Dependency> dependencies = {};

        // False if that list is unknown or a file may have changed meanwhile.
        bool may_be_kept = false;
    };

    // Runs the compiler with our flags and then `arguments`. `precompiled` is a header to start from.
    Compiled compile(const Words& arguments, const TempFolder& folder, const Cache& cache,
                     const std::string& precompiled = "") const;

    CommandResult link(const Words& objects, const std::string& program, const TempFolder& folder) const;

private:
    BuildMode mode_;
    Words command_;
    Words flags_;
    std::string identity_;
    bool is_clang_ = false;
    bool has_own_flags_ = false;
    bool is_for_old_code_ = false;
};

}  // namespace tckit

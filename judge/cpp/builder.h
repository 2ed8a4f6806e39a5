// From source to a program that a CaseRunner can run, by way of the cache.
#pragma once

#include <mutex>
#include <string>

#include "cpp/precompiled.h"
#include "program/entry.h"

namespace tckit {

struct Build {
    std::string program;   // "" if it did not compile; lasts as long as the Builder
    std::string errors;    // why not
    std::string warnings;  // one a line
    bool has_main = false;
};

class Builder {
public:
    explicit Builder(BuildMode mode);

    // May be called from several threads.
    Build build(const Source& source, const Entry& entry);

    // Starts on the precompiled headers that the builds so far would have liked. Call it when the
    // user has their answer and no other thread is running.
    void precompile_for_next_time();

    // Adds the header for this source to those, unless it is there already.
    void expect(const Source& source);

    BuildMode mode() const { return mode_; }
    const TempFolder& folder() const { return folder_; }

private:
    std::string new_program_path();
    std::string harness_object();
    void want(const PrecompiledHeader& header);
    Compiler::Compiled compile(const Source& source, const std::string& glue, const TempFolder& folder);

    BuildMode mode_;
    Cache cache_;
    Compiler compiler_;
    TempFolder folder_;

    std::mutex harness_mutex_;
    std::string harness_object_;

    std::mutex mutex_;
    std::size_t programs_ = 0;
    std::vector<PrecompiledHeader> wanted_;
};

}  // namespace tckit

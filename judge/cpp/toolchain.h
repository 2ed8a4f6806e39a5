// From source to a program that a CaseRunner can run, by way of the cache.
#pragma once

#include <mutex>
#include <string>

#include "cpp/precompiled.h"
#include "program/toolchain.h"

namespace tckit {

class CppToolchain : public Toolchain {
public:
    explicit CppToolchain(BuildOptions options);

    Build build(const Source& file, const Entry& entry) override;

    // These two are about precompiled headers.
    void expect(const Source& file) override;
    void prepare_for_next_time() override;

private:
    std::string new_program_path();
    std::string harness_object();
    void want(const PrecompiledHeader& header);
    Compiler::Compiled compile(const CppSource& source, const std::string& glue, const TempFolder& folder);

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

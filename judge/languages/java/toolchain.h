#pragma once

#include "program/host_toolchain.h"
#include "program/runner.h"

namespace tckit {

class JavaToolchain : public HostToolchain {
public:
    // By JAVA_HOME, else the path. Throws Error if there is no JDK that we can use.
    explicit JavaToolchain(BuildOptions options = {});

    // Empties those of the user's variables that would override our flags.
    static Words environment();

private:
    std::string identity() const override { return identity_; }
    Launch builder() const override;
    Words command_for(const Source&) const override { return java_; }

    // The name and then the bytes of each class.
    Cache::Entry compiled_harness(const std::string& javac) const;

    Words java_;  // with the flags for any run of the harness
    std::string identity_;
};

std::unique_ptr<Runner> java_case_runner(const Build& build, const Limits& limits);

}  // namespace tckit

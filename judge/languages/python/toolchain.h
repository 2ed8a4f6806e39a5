#pragma once

#include "program/host_toolchain.h"
#include "program/runner.h"

namespace tckit {

class PythonToolchain : public HostToolchain {
public:
    // By TCKIT_PYTHON. Throws Error if that is no Python that we can use.
    explicit PythonToolchain(BuildOptions options);

private:
    std::string identity() const override { return identity_; }
    Launch builder() const override;
    Words command_for(const Source& source) const override;

    Words interpreter_;
    std::string identity_;
};

std::unique_ptr<Runner> python_case_runner(const Build& build, const Limits& limits);

}  // namespace tckit

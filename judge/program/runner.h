#pragma once

#include <memory>

#include "process/case_runner.h"

namespace tckit {

// Runs a built program on one input after another, each from a fresh start. For one thread at a time.
class Runner {
public:
    virtual ~Runner() = default;

    // As CaseRunner::run.
    virtual Measurement run(std::string_view input, double time_s) = 0;
};

// For a program whose harness is a fork server.
class ForkingRunner : public Runner {
public:
    ForkingRunner(const std::string& program, const Limits& limits) : runner_(program, limits) {}

    Measurement run(std::string_view input, double time_s) override { return runner_.run(input, time_s); }

private:
    CaseRunner runner_;
};

}  // namespace tckit

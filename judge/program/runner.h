#pragma once

#include "process/case_runner.h"
#include "program/toolchain.h"

namespace tckit {

// What a case's own account of its end comes to. Any part may be empty.
struct LastWords {
    std::string fault = {};  // "assertion `n > 0` failed", "heap-buffer-overflow"
    std::string place = {};  // "solution/A.cpp:7", the innermost line in the user's files
    std::string hint = {};   // what to do about it, or what was odd about a result
    bool overflowed_stack = false;
    bool ran_out_of_memory = false;
};

struct Outcome {
    Measurement measured;
    LastWords said;
};

// Runs a built program on one input after another, each from a fresh start. For one thread at a time.
class Runner {
public:
    virtual ~Runner() = default;

    // `time_s` stands in for the time limit. Throws Error for trouble that is not the program's own.
    virtual Outcome run(std::string_view input, double time_s) = 0;
};

// For a native program that is linked with a fork server. The build must outlive it.
class ForkingRunner : public Runner {
public:
    using Reader = LastWords (*)(const Measurement&, const Build&);

    ForkingRunner(const Build& build, const Limits& limits, Reader last_words)
        : build_(build), runner_(build.program, limits), last_words_(last_words) {}

    Outcome run(std::string_view input, double time_s) override {
        Outcome outcome = {runner_.run(input, time_s), {}};
        outcome.said = last_words_(outcome.measured, build_);
        return outcome;
    }

private:
    const Build& build_;
    CaseRunner runner_;
    Reader last_words_;
};

}  // namespace tckit

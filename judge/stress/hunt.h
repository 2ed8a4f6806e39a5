// The hunt for an input on which a solution fails, and then for a smaller one.
#pragma once

#include <chrono>
#include <functional>

#include "stress/inputs.h"
#include "stress/reference.h"
#include "verdict/trial.h"

namespace tckit {

struct HuntOptions {
    std::uint64_t seed = 0;
    std::uint64_t count = 0;  // the most inputs to try
    double seconds = 0;       // the longest to go on, once every size has been tried
    double shrink_seconds = 0;
    std::size_t workers = 1;
    std::function<void(const std::string& status)> on_progress;  // called by one thread at a time
};

struct Finding {
    Case input;  // with the reference's answer, if it gave one
    CaseResult result;
};

struct HuntTally {
    std::uint64_t tried = 0;
    std::uint64_t compared = 0;
    double seconds = 0;
    double slowest_ms = 0;
    std::int64_t largest_kb = 0;
};

class Hunt {
public:
    // Compiles the solution and the problem's own code. Throws Error if the latter does not compile.
    // Without a reference, only crashes and exceeded limits are found.
    Hunt(Builder& builder, const Trial& trial, HuntOptions options);

    const Judge& judge() const { return *judge_; }
    const Inputs& inputs() const { return *inputs_; }
    const HuntTally& tally() const { return tally_; }
    bool has_reference() const { return reference_ != nullptr; }
    std::string reference_crash() const { return reference_ ? reference_->first_crash() : ""; }

    // Not if only the user's generator knows what is legal.
    bool can_shrink() const;

    // The rest need a solution that compiled.

    // Throws Error if the reference gives a wrong answer to one of the statement's examples.
    void test_reference();

    // The earliest input of the seed that fails, however many workers there are.
    std::optional<Finding> search();

    // A smaller legal input with the same verdict, or the same one. Ctrl-C only cuts it short.
    Finding shrunk(const Finding& finding);

private:
    using Deadline = std::chrono::steady_clock::time_point;

    void compare(Finding& finding, std::size_t worker);
    std::optional<Finding> failing_again(const Finding& finding, const Arguments& args, double time_s);
    void shrink_within(Finding& finding, double time_s, Deadline deadline);
    void shrink_slowdown(Finding& finding, Deadline deadline);

    const Trial& trial_;
    HuntOptions options_;
    std::unique_ptr<Judge> judge_;
    std::unique_ptr<Inputs> inputs_;
    std::unique_ptr<Reference> reference_;
    HuntTally tally_;
    std::size_t shrink_attempts_ = 0;
};

}  // namespace tckit

// The reference: slow and sure. An input that is too much for it is simply not compared.
#pragma once

#include <mutex>

#include "hunt/stress/backoff.h"
#include "hunt/stress/legality.h"
#include "verdict/callable.h"

namespace tckit::stress {

// Threads may use it at once, each with a `worker` number of its own.
class Reference {
public:
    // It is asked for a long where a solution has chosen an int, so that an overflow shows.
    static Entry entry_for(const ProblemFolder& folder);

    Reference(std::unique_ptr<Callable> code, Type result, const Legality& legality)
        : code_(std::move(code)), result_(result), legality_(legality) {}

    struct Reply {
        std::optional<Value> answer;  // of the solution's type, if it fits that
        bool refused = false;  // it threw, crashed or broke a promise, rather than ran out of time or memory
    };

    // Each time-out shortens the wait for the next answer, since a brute force would otherwise use up
    // the run on inputs that it can never finish. The one input that will be saved gets `patience_s`.
    Reply reply(const Arguments& args, std::size_t worker, std::optional<double> patience_s = {});

    // To small inputs, from one process. Empty unless it answers them all in a moment.
    Arguments answers(const Batch& inputs, std::size_t worker);

    // The cause, if it has ever crashed other than by throwing.
    std::string first_crash();

    // The cause, if it has ever thrown. In some languages a typo does that too.
    std::string first_throw();

    // How many answers were beyond what the statement promises, which makes their inputs illegal.
    std::size_t broken_promises() const { return broken_promises_; }

    // Whether an answer that is too large comes out as a wrong one, and not as it is.
    bool may_wrap() const { return code_->language().integers_wrap; }

private:
    bool take_answer(Value& answer) const;
    double time_to_allow(std::size_t bulk, bool patient);

    std::unique_ptr<Callable> code_;
    Type result_;
    const Legality& legality_;
    std::atomic<std::size_t> broken_promises_ = 0;
    Backoff together_{2};
    std::mutex mutex_;
    double time_outs_ = 0;
    std::optional<double> fastest_s_;
    std::size_t most_answered_ = 0;        // in bulk
    std::size_t least_beyond_ = SIZE_MAX;  // of the time-outs on more than that
    std::string first_crash_;
    std::string first_throw_;
};

}  // namespace tckit::stress

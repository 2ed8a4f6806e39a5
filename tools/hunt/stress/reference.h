// The reference: slow and sure. An input that is too much for it is simply not compared.
#pragma once

#include <mutex>

#include "verdict/program.h"

namespace tckit::stress {

// Threads may use it at once, each with a `worker` number of its own.
class Reference {
public:
    explicit Reference(std::unique_ptr<Program> program) : program_(std::move(program)) {}

    struct Reply {
        std::optional<Value> answer;
        bool refused = false;  // it threw or crashed, rather than ran out of time or memory
    };

    // Each time-out shortens the wait for the next answer, since a brute force would otherwise use up
    // the run on inputs that it can never finish. `patient` waits for the whole time limit.
    Reply reply(const Arguments& args, std::size_t worker, bool patient = false);

    std::optional<Value> answer(const Arguments& args, std::size_t worker, bool patient = false) {
        return reply(args, worker, patient).answer;
    }

    // The cause, if it has ever crashed other than by throwing.
    std::string first_crash();

    // The cause, if it has ever thrown. In some languages a typo does that too.
    std::string first_throw();

private:
    double time_to_allow();

    std::unique_ptr<Program> program_;
    std::mutex mutex_;
    double time_outs_ = 0;
    std::optional<double> fastest_s_;
    std::string first_crash_;
    std::string first_throw_;
};

}  // namespace tckit::stress

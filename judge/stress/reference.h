// The reference: slow and sure. An input that is too much for it is simply not compared.
#pragma once

#include <mutex>

#include "verdict/program.h"

namespace tckit {

// Threads may use it at once, each with a `worker` number of its own.
class Reference {
public:
    explicit Reference(std::unique_ptr<Program> program) : program_(std::move(program)) {}

    // Each time-out shortens the wait for the next answer, since a brute force would otherwise use up
    // the run on inputs that it can never finish. `patient` waits for the whole time limit.
    std::optional<Value> answer(const Arguments& args, std::size_t worker, bool patient = false);

    // The cause, if it has ever crashed other than by throwing.
    std::string first_crash();

private:
    double time_to_allow();

    std::unique_ptr<Program> program_;
    std::mutex mutex_;
    double time_outs_ = 0;
    std::optional<double> fastest_s_;
    std::string first_crash_;
};

}  // namespace tckit

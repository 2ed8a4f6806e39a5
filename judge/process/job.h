#pragma once

#include <sys/types.h>

#include <functional>

#include "process/janitor.h"

namespace tckit {

// A copy of this process that does one piece of work. If it outlives its owner it is interrupted, and
// killed two seconds later. Start one only when no other thread is running.
class Job {
public:
    explicit Job(const std::function<int()>& work);
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

private:
    Leftover leftover_;
    pid_t pid_;
};

}  // namespace tckit

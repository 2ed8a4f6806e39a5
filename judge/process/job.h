#pragma once

#include <sys/types.h>

#include <functional>

namespace tckit {

// A copy of this process that does one piece of work, and is interrupted if it outlives its owner.
// Start one only when no other thread is running.
class Job {
public:
    explicit Job(const std::function<int()>& work);
    ~Job();
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

private:
    pid_t pid_;
};

}  // namespace tckit

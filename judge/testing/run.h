// Runs a built program as a user would, with none of the judge's own process code.
#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "testing/scratch.h"

namespace tckit::testing {

struct Invocation {
    std::vector<std::string> words;
    std::string folder = {};                    // the current folder, if empty
    std::string input = {};                     // all of stdin
    std::vector<std::string> environment = {};  // NAME=value, added to ours
};

struct Finished {
    int status = 0;  // the exit code, or 128 plus the signal
    std::string out;
    std::string err;
};

// A program in the background, killed if it is still running at the end of the scope.
class Running {
public:
    explicit Running(const Invocation& invocation);
    ~Running();
    Running(const Running&) = delete;
    Running& operator=(const Running&) = delete;

    void send(int signal) const;
    std::string out_so_far() const { return streams_.read("out"); }
    Finished wait();

private:
    Scratch streams_;
    pid_t pid_ = 0;
};

inline Finished run(const Invocation& invocation) {
    return Running(invocation).wait();
}

}  // namespace tckit::testing

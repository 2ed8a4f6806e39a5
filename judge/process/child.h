// Starting a program: by its words, never through a shell.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "process/descriptor.h"

namespace tckit {

using Words = std::vector<std::string>;

struct Launch {
    struct Limit {
        int resource;  // RLIMIT_…
        std::int64_t amount;
    };

    Words words;
    Words environment = {};             // NAME=value, over the inherited ones
    std::string folder = {};            // the current one, if empty
    std::vector<int> descriptors = {};  // the child's 0, 1, 2…; -1 is /dev/null
    std::vector<Limit> limits = {};
    bool own_group = true;  // false shares our terminal and its Ctrl-C
};

// The file that a shell would run for this name, or "" if there is none.
std::string find_program(const std::string& name);

// Two connected descriptors that no child inherits by accident.
struct Channel {
    Descriptor ours;  // for a pipe, the end that reads, without blocking
    Descriptor theirs;
};
Channel make_pipe();
Channel make_socket_pair();
Descriptor make_shared_memory(std::size_t size);

// A running process. If it has not been waited for, the destructor kills it and its group.
class Child {
public:
    // Throws Error if the program cannot be started.
    explicit Child(const Launch& launch);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void send(int signal) const;
    bool has_ended() const;

    // The status, as from waitpid. Whatever is left of its group is killed.
    int wait();

private:
    pid_t pid_ = 0;
    bool own_group_;
};

}  // namespace tckit

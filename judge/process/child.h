// Starting a program: by its words, never through a shell.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <string>
#include <vector>

#include "process/descriptor.h"
#include "process/janitor.h"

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
    bool own_group = true;         // false shares our terminal and its Ctrl-C
    bool fixed_addresses = false;  // asks that they not be random, where the system lets us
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

// Whether this child of ours ends within that time. It is not reaped.
bool ends_within(pid_t child, double seconds);

// A running process. If it has not been waited for, the destructor kills it and its group, and if we
// are killed the janitor does.
class Child {
public:
    // Throws Error if the program cannot be started.
    explicit Child(const Launch& launch);
    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void send(int signal) const;
    bool ends_within(double seconds) const { return pid_ == 0 || tckit::ends_within(pid_, seconds); }
    bool has_ended() const { return ends_within(0); }

    // The status, as from waitpid. Whatever is left of its group is killed.
    int wait();

    // The same, but it is killed if it has not ended by then.
    int wait_at_most(double seconds);

private:
    Leftover leftover_;
    pid_t pid_ = 0;
    bool own_group_;
};

}  // namespace tckit

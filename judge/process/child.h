// Starting a program: by its words, never through a shell.
#pragma once

#include <sys/types.h>
#include <unistd.h>

#include <cerrno>
#include <cstdint>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "process/janitor.h"

namespace tckit {

// Owns a file descriptor.
class Descriptor {
public:
    explicit Descriptor(int fd = -1) : fd_(fd) {}
    Descriptor(Descriptor&& other) noexcept : fd_(std::exchange(other.fd_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(fd_, other.fd_);
        return *this;
    }
    ~Descriptor() {
        if (fd_ >= 0) close(fd_);
    }

    int get() const { return fd_; }

private:
    int fd_;
};

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

// Throws Error: "cannot ACTION: REASON".
[[noreturn]] void fail_to(const std::string& action, int cause = errno);

struct Launch {
    Words words;
    Words environment = {};             // NAME=value, over the inherited ones
    std::string folder = {};            // the current one, if empty
    std::vector<int> descriptors = {};  // the child's 0, 1, 2…; -1 is /dev/null

    // Limits, inherited where they are 0. A program with one on its files leaves no core dump either.
    int cpu_s = 0;
    int memory_mb = 0;
    int stack_mb = 0;
    int file_mb = 0;

    bool own_group = true;         // false shares our terminal and its Ctrl-C
    bool fixed_addresses = false;  // asks that they not be random, where the system lets us
};

// The folders in a list such as PATH's. An empty one is the current folder.
Words folders_in(const std::string& list);

// The file that a shell would run for this name, or "" if there is none.
std::string find_program(const std::string& name);

// No child inherits these by accident.
struct Pipe {
    Descriptor reading;
    Descriptor writing;
};
enum class Reads : std::uint8_t { Block, DoNotBlock };
Pipe make_pipe(Reads reads);
Descriptor make_shared_memory(std::size_t size);

// A running process. If it has not been waited for, the destructor kills it and its group, and if we
// are killed the janitor does.
class Child {
public:
    // Throws Error if the program cannot be started.
    explicit Child(const Launch& launch);

    // A copy of this process that does the work, and exits with its result. It is interrupted two seconds
    // before it is killed. Start one only when no other thread is running.
    explicit Child(const std::function<int()>& work);

    ~Child();
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;

    void send(int signal) const;
    bool ends_within(double seconds) const;  // it is not reaped
    bool has_ended() const { return ends_within(0); }

    // The status, as from waitpid. Whatever is left of its group is killed.
    int wait();

    // The same, but it is killed if it has not ended by then.
    int wait_at_most(double seconds);

private:
    Leftover leftover_;
    pid_t pid_ = 0;
    bool own_group_ = false;
    bool is_copy_ = false;
};

}  // namespace tckit

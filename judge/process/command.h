// Running a tool to its end, and keeping what it prints: a compiler, an editor, a debugger.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "process/child.h"

namespace tckit {

// Keeps the start and the end of a program's output, and counts the rest.
class Capture {
public:
    explicit Capture(std::size_t kept_at_each_end) : kept_(kept_at_each_end) {}

    // One read from a descriptor that does not block. False if it gave nothing.
    bool read_from(int fd);

    // What is left in a pipe once its writer has ended.
    void drain(int fd);

    bool has_left_out() const { return total_ > 2 * kept_; }

    // What was kept, with a line that says how much was not.
    std::string text() const;

private:
    std::size_t kept_;
    std::size_t total_ = 0;
    std::string head_;
    std::string tail_;
};

struct CommandLimits {
    int wall_s = 120;
    int cpu_s = 60;
    int memory_mb = 4096;
    int file_mb = 1024;
};

struct CommandResult {
    bool succeeded = false;
    bool timed_out = false;
    std::string output;  // stdout and stderr together, capped
};

CommandResult run_command(const Words& words, const Words& environment = {},
                          const CommandLimits& limits = {});

// Hands the terminal to a program, Ctrl-C included. Returns whether it exited with 0.
bool run_in_foreground(Launch launch);

// A variable such as CXX or EDITOR as words. Quotes and backslashes group as in a shell, and
// nothing is expanded.
Words split_words(std::string_view text);

// The same for a command, whose whole text may instead be a path with spaces in it.
Words command_words(const std::string& text);

// The variable's value, or "" if it is not set.
std::string environment_variable(const char* name);

// The kit's folder under an XDG variable, or under `fallback` in the home folder; "" if neither is set.
std::string xdg_folder(const char* variable, const std::string& fallback);

}  // namespace tckit

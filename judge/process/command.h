// Running a tool to its end: a compiler, an editor, a debugger.
#pragma once

#include <string>
#include <string_view>

#include "process/child.h"

namespace tckit {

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

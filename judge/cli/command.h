// The table of commands. Help, completion and the reading of flags all come from it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command_line.h"
#include "problem/constraint_reading.h"
#include "problem/problem.h"

namespace tckit {

// Exit codes.
constexpr int all_is_well = 0;
constexpr int answer_is_no = 1;
constexpr int cannot_work = 2;

struct Command {
    const char* name;
    const char* operands;  // as help shows them: [OPTIONAL], [ANY...]
    const char* summary;
    const char* example;
    std::vector<Flag> flags;
    int (*run)(const CommandLine&);
};

Command check_command();
Command pack_command();

// In the order that help lists them.
std::vector<Command> all_commands();

std::string usage_of(const Command& command);
std::string command_help(const Command& command);
std::string general_help();

// The one seam for what is built on judging: the commands that set problems up, and any tool.
struct Extension {
    std::vector<Command> commands;
    ConstraintReading (*read_constraints)(const Problem&) = nullptr;
};

// Runs the command that the words name, and returns the exit code.
int run_tckit(int argc, char** argv, Extension extension);

// The extension's reading. Without one, no sentence is understood.
ConstraintReading constraints_of(const Problem& problem);

// Reports any Error as the tool's failure, and ends the process if it was interrupted.
int exit_code_of(const std::function<int()>& work);

// How the user called this program, for commands that we suggest: "tckit" or "build/tckit".
const std::string& own_name();

}  // namespace tckit

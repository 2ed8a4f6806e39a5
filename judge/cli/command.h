// The table of commands. Help, completion and the reading of flags all come from it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "cli/command_line.h"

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

Command add_command();
Command check_command();
Command completion_command();
Command gen_command();
Command list_command();
Command new_command();
Command pack_command();
Command parse_command();
Command stress_command();
Command validate_command();

// In the order that help lists them.
std::vector<Command> all_commands();

// Runs the command that the words name, and returns the exit code.
int run_tckit(int argc, char** argv);

// Reports any Error as the tool's failure, and ends the process if it was interrupted.
int exit_code_of(const std::function<int()>& work);

// How the user called this program, for commands that we suggest: "tckit" or "build/tckit".
const std::string& own_name();

}  // namespace tckit

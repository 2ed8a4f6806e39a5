// The commands that start, extend and show problems. Judging needs none of them.
#pragma once

#include "cli/command.h"

namespace tckit {

Command add_command();
Command completion_command();
Command list_command();
Command new_command();
Command parse_command();

// With a tool's own among them, in the order that help lists them.
inline std::vector<Command> setup_commands_with(std::vector<Command> commands) {
    commands.insert(commands.begin(), {new_command(), add_command()});
    commands.insert(commands.end(), {parse_command(), list_command(), completion_command()});
    return commands;
}

}  // namespace tckit

#pragma once

#include "cli/command.h"

namespace tckit {

std::string usage_of(const Command& command);
std::string command_help(const Command& command);
std::string general_help();

}  // namespace tckit

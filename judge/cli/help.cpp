#include "cli/command.h"
#include "report/terminal.h"

namespace tckit {

std::string usage_of(const Command& command) {
    return std::string("tckit ") + command.name + (*command.operands != '\0' ? " " : "") + command.operands +
           (command.flags.empty() ? "" : " [FLAGS]");
}

std::string command_help(const Command& command) {
    std::string text = "usage: " + usage_of(command) + "\n\n" + command.summary + ".\n" +
                       (command.flags.empty() ? "" : "\n");
    for (const Flag& flag : command.flags) {
        const std::string letter = flag.letter != 0 ? std::string{'-', flag.letter, ',', ' '} : "";
        text += "  " + padded(letter + "--" + flag.name + " " + flag.value, 22) + flag.help + "\n";
    }
    return text + "\nexample: " + command.example + "\n";
}

std::string general_help() {
    std::string text =
        "tckit judges TopCoder and LeetCode solutions by the examples in their statements.\n\n"
        "usage: tckit COMMAND [OPERANDS] [FLAGS]\n\n";
    for (const Command& command : all_commands())
        text += "  " + padded(command.name, 12) + command.summary + "\n" + std::string(16, ' ') +
                command.example + "\n";
    return text +
           "\nWherever a command takes CLASS, a source file's path also serves.\n"
           "`tckit COMMAND --help` lists a command's flags, and `tckit --version` gives the version.\n"
           "CXX picks the compiler for solutions, and TCKIT_CXXFLAGS adds flags.\n"
           "Exit codes: 0 all is well, 1 the answer is no, 2 the tool could not do its job.\n";
}

}  // namespace tckit

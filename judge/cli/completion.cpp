#include "base/strings.h"
#include "cli/command.h"
#include "report/terminal.h"

namespace tckit {
namespace {

constexpr std::string_view completion_start = R"bash(# bash completion for tckit
_tckit() {
    local word=${COMP_WORDS[COMP_CWORD]} words='' takes_class='' name
    case $COMP_CWORD:${COMP_WORDS[1]} in
)bash";

// Class names are file names, so they are compared as text and never given to compgen to expand.
constexpr std::string_view completion_end = R"bash(    esac
    COMPREPLY=()
    if [[ $COMP_CWORD -eq 1 || $word == -* ]]; then
        for name in $words; do [[ $name == "$word"* ]] && COMPREPLY+=("$name"); done
    elif [[ -n $takes_class ]]; then
        while IFS= read -r name; do
            [[ $name == "$word"* ]] && COMPREPLY+=("$(printf %q "$name")")
        done < <("$1" list 2>/dev/null)
    fi
    return 0
}
complete -o default -F _tckit tckit
)bash";

int run_completion(const CommandLine&) {
    std::string names = "--help --version";
    std::string branches;
    for (const Command& command : all_commands()) {
        names.append(" ").append(command.name);
        branches.append("    *:").append(command.name).append(") words='--help");
        for (const Flag& flag : command.flags) branches.append(" --").append(flag.name);
        branches += contains(command.operands, "CLASS") ? "' takes_class=1 ;;\n" : "' ;;\n";
    }
    print(std::string(completion_start) + "    1:*) words='" + names + "' ;;\n" + branches +
          std::string(completion_end));
    return all_is_well;
}

}  // namespace

Command completion_command() {
    return {
        .name = "completion",
        .operands = "",
        .summary = "Print a completion script for bash",
        .example = "source <(tckit completion)",
        .flags = {},
        .run = run_completion,
    };
}

}  // namespace tckit

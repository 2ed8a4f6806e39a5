#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"
#include "report/terminal.h"
#include "setup/commands.h"

namespace tckit {
namespace {

// Both shells choose the words by one `case`, and differ only in how they are asked and how they answer.
struct Shell {
    std::string_view name;
    std::string_view start;
    std::string_view end;
};

// Class names are file names, so they are compared as text and never given to compgen to expand.
constexpr Shell shells[] = {
    {"bash", R"sh(# bash completion for tckit
_tckit() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} offers='' takes_class='' name
    case $COMP_CWORD:${COMP_WORDS[1]}:$before:$word in
)sh",
     R"sh(    esac
    COMPREPLY=()
    for name in $offers; do [[ $name == "$word"* ]] && COMPREPLY+=("$name"); done
    if [[ -n $takes_class ]]; then
        while IFS= read -r name; do
            [[ $name == "$word"* ]] && COMPREPLY+=("$(printf %q "$name")")
        done < <("$1" list 2>/dev/null)
    fi
    return 0
}
complete -o default -F _tckit tckit
)sh"},
    {"zsh", R"sh(#compdef tckit
_tckit() {
    local offers='' takes_class=''
    case $((CURRENT - 1)):$words[2]:$words[CURRENT-1]:$words[CURRENT] in
)sh",
     R"sh(    esac
    [[ -n $offers ]] && { compadd -- ${=offers}; return }
    [[ -n $takes_class ]] && compadd -- ${(f)"$(${~words[1]} list 2>/dev/null)"}
    _files
}
if [[ $funcstack[1] == _tckit ]]; then _tckit "$@"; else compdef _tckit tckit; fi
)sh"},
};

// What is matched is POSITION:COMMAND:PREVIOUS:WORD.
std::string completion_branches() {
    const auto branch = [](const std::string& pattern, const std::string& action) {
        return "    " + pattern + ") " + action + " ;;\n";
    };
    std::string names = "--help --version";
    std::string branches;
    for (const Command& command : all_commands()) {
        const std::string name = command.name;
        std::string flags = "--help";
        std::vector<std::string> awaiting_value;
        for (const Flag& flag : command.flags) {
            flags.append(" --").append(flag.name);
            if (*flag.value != '\0') awaiting_value.push_back("*:" + name + ":--" + flag.name + ":*");
        }
        names += " " + name;
        if (!awaiting_value.empty()) branches += branch(joined(awaiting_value, " | "), "");
        branches += branch("*:" + name + ":*:-*", "offers='" + flags + "'");
        if (contains(command.operands, "CLASS")) branches += branch("*:" + name + ":*", "takes_class=1");
    }
    const auto languages =
        mapped(all_languages(), [](const Language* one) { return std::string(one->name); });
    return branch("1:* | 2:help:*", "offers='" + names + "'") +
           branch("2:completion:*", "offers='bash zsh'") +
           branch("*:new:--lang:*", "offers='" + joined(languages, " ") + "'") + branches +
           branch("*:new:--*", "takes_class=1");
}

int run_completion(const CommandLine& line) {
    const std::string wanted = line.operands().empty() ? "bash" : line.operands()[0];
    for (const Shell& shell : shells) {
        if (shell.name != wanted) continue;
        print(std::string(shell.start) + completion_branches() + std::string(shell.end));
        return all_is_well;
    }
    throw Error("there is completion for bash and zsh, not for " + wanted);
}

}  // namespace

Command completion_command() {
    return {
        .name = "completion",
        .operands = "[bash|zsh]",
        .summary = "Print a completion script for a shell",
        .example = "source <(tckit completion)",
        .flags = {},
        .run = run_completion,
    };
}

}  // namespace tckit

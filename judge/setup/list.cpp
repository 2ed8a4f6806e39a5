#include "base/escape.h"
#include "report/terminal.h"
#include "setup/commands.h"
#include "workspace/workspace.h"

namespace tckit {
namespace {

int run_list(const CommandLine&) {
    for (const std::string& name : Workspace::current().classes()) print(printable_line(name) + "\n");
    return all_is_well;
}

}  // namespace

Command list_command() {
    return {
        .name = "list",
        .operands = "",
        .summary = "Name the problems of this workspace",
        .example = "tckit list",
        .flags = {},
        .run = run_list,
    };
}

}  // namespace tckit

// The whole of tckit: the judge, with the hunt on top.
#include "hunt/commands/commands.h"
#include "hunt/grammar/constraints.h"
#include "setup/commands.h"

int main(int argc, char** argv) {
    using namespace tckit;
    return run_tckit(argc, argv,
                     {setup_commands_with({commands::verify_command(), commands::stress_command(),
                                           commands::gen_command(), commands::validate_command()}),
                      [](const Problem& problem) { return grammar::Constraints(problem).reading(); }});
}

// The whole of tckit: the judge, with the hunt on top.
#include "hunt/commands/commands.h"

int main(int argc, char** argv) {
    using namespace tckit;
    return run_tckit(argc, argv, {{stress_command(), gen_command(), validate_command()}, read_constraints});
}

// The whole judge, with no tool on top.
#include "setup/commands.h"

int main(int argc, char** argv) {
    return tckit::run_tckit(argc, argv, {tckit::setup_commands_with({})});
}

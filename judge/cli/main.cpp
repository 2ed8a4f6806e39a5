// Judging alone: all that a first `make check` builds.
#include "cli/command.h"

int main(int argc, char** argv) {
    return tckit::run_tckit(argc, argv, {});
}

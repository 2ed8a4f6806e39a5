// The judge alone.
#include "cli/command.h"

int main(int argc, char** argv) {
    return tckit::run_tckit(argc, argv, {});
}

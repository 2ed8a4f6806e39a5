#include "cli/command.h"

int main(int argc, char** argv) {
    return tckit::exit_code_of([&] { return tckit::run_tckit(argc, argv); });
}

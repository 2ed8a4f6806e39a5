// Ctrl-C as an exception, so that every process and temporary file is released by its owner.
#pragma once

namespace tckit {

// Not a std::exception: it should pass every handler of errors.
struct Interrupted {
    int signal;
};

// From now on SIGINT, SIGQUIT, SIGTERM, SIGHUP and SIGPIPE only set a flag. Every wait looks at it.
void defer_interrupts();

bool is_interrupted();
void throw_if_interrupted();

// Ends the process by that signal, as the shell expects.
[[noreturn]] void die_of(Interrupted interrupted);

}  // namespace tckit

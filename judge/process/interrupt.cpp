#include "process/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <initializer_list>

#include "process/janitor.h"

namespace tckit {
namespace {

std::atomic<int> pending_signal = 0;

}  // namespace

void defer_interrupts() {
    std::signal(SIGXFSZ, SIG_IGN);  // the write then fails, with a message
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP, SIGPIPE}) {
        struct sigaction action {};
        sigaction(signal, nullptr, &action);
        if (signal == SIGHUP && action.sa_handler == SIG_IGN) continue;  // nohup
        action.sa_handler = [](int number) { pending_signal = number; };
        sigaction(signal, &action, nullptr);
    }
}

bool is_interrupted() {
    return pending_signal != 0;
}

void throw_if_interrupted() {
    if (const int signal = pending_signal) throw Interrupted{signal};
}

void die_of(Interrupted interrupted) {
    dismiss_janitor();
    std::signal(interrupted.signal, SIG_DFL);
    std::raise(interrupted.signal);
    _exit(128 + interrupted.signal);
}

}  // namespace tckit

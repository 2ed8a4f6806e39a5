#include "process/job.h"

#include <sys/wait.h>

#include <cerrno>

#include "base/error.h"
#include "process/child.h"
#include "process/platform.h"

namespace tckit {

Job::Job(const std::function<int()>& work) : pid_(fork()) {
    if (pid_ < 0) throw Error(std::string("cannot start a process: ") + std::strerror(errno));
    if (pid_ > 0) return;
    leftover_.set_process(getpid());
    dismiss_janitor();
    platform::die_with_parent();
    int code = 2;
    try {
        code = work();
    } catch (...) {  // what is further up the stack belongs to the parent
    }
    dismiss_janitor();
    _exit(code);
}

Job::~Job() {
    kill(pid_, SIGTERM);
    if (!ends_within(pid_, 2)) kill(pid_, SIGKILL);
    leftover_.set_process(0);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace tckit

#include "process/job.h"

#include <sys/wait.h>

#include <cerrno>

#include "base/error.h"
#include "process/platform.h"

namespace tckit {

Job::Job(const std::function<int()>& work) : pid_(fork()) {
    if (pid_ < 0) throw Error(std::string("cannot start a process: ") + std::strerror(errno));
    if (pid_ > 0) return;
    try {
        _exit(work());
    } catch (...) {
        _exit(2);  // what is further up the stack belongs to the parent
    }
}

Job::~Job() {
    kill(pid_, SIGTERM);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) continue;
}

}  // namespace tckit

#include "process/background.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "process/descriptor.h"

namespace tckit {
namespace {

// Whoever reads our output waits until every copy of the pipe is closed.
void let_go_of_all_but(int kept) {
    const int null = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < 3; ++fd) dup2(null, fd);
    for (int fd = 3; fd < 1024; ++fd)
        if (fd != kept) close(fd);
}

}  // namespace

void run_in_background(const std::string& lock_path, const std::function<void()>& work) {
    // The lock follows the descriptor into the worker, and ends with it however it ends.
    const Descriptor lock(open(lock_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (lock.get() < 0 || flock(lock.get(), LOCK_EX | LOCK_NB) != 0) return;
    const pid_t go_between = fork();
    if (go_between > 0) waitpid(go_between, nullptr, 0);
    if (go_between != 0) return;
    setsid();
    let_go_of_all_but(lock.get());
    if (fork() != 0) _exit(0);
    setpriority(PRIO_PROCESS, 0, 10);
    try {
        work();
    } catch (...) {
        _exit(1);
    }
    _exit(0);
}

}  // namespace tckit

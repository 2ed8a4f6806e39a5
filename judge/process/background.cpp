#include "process/background.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "process/descriptor.h"
#include "process/janitor.h"

namespace tckit {

void run_in_background(const std::string& lock_path, const std::function<void()>& work) {
    // The lock follows the descriptor into the worker, and ends with it however it ends.
    const Descriptor lock(open(lock_path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    if (lock.get() < 0 || flock(lock.get(), LOCK_EX | LOCK_NB) != 0) return;
    const pid_t go_between = fork();
    if (go_between > 0) waitpid(go_between, nullptr, 0);
    if (go_between != 0) return;
    dismiss_janitor();
    detach_keeping(lock.get());
    if (fork() != 0) _exit(0);
    setpriority(PRIO_PROCESS, 0, 10);
    try {
        work();
    } catch (...) {  // there is nobody to tell
    }
    dismiss_janitor();
    _exit(0);
}

}  // namespace tckit

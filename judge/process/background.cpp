#include "process/background.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "process/descriptor.h"
#include "process/janitor.h"

namespace tckit {

namespace {

// The lock follows the descriptor into a forked worker, and ends with it however it ends.
Descriptor take_lock(const std::string& path) {
    Descriptor lock(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600));
    return lock.get() >= 0 && flock(lock.get(), LOCK_EX | LOCK_NB) == 0 ? std::move(lock) : Descriptor();
}

}  // namespace

void run_alone(const std::string& lock_path, const std::function<void()>& work) {
    if (const Descriptor lock = take_lock(lock_path); lock.get() >= 0) work();
}

void run_in_background(const std::string& lock_path, const std::function<void()>& work) {
    const Descriptor lock = take_lock(lock_path);
    if (lock.get() < 0) return;
    const pid_t go_between = fork();
    if (go_between > 0) waitpid(go_between, nullptr, 0);
    if (go_between != 0) return;
    dismiss_janitor();
    detach_keeping(lock.get());
    if (fork() != 0) _exit(0);
    setpriority(PRIO_PROCESS, 0, 10);
    exit_after([&] { return work(), 0; });
}

}  // namespace tckit

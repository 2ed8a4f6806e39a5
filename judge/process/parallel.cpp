#include "process/parallel.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <atomic>
#include <exception>
#include <system_error>
#include <thread>
#include <vector>

#include "process/child.h"
#include "process/janitor.h"
#include "process/platform.h"

namespace tckit {

void parallel_for(std::size_t count, std::size_t workers,
                  const std::function<void(std::size_t, std::size_t)>& work) {
    std::atomic<std::size_t> next = 0;
    parallel_until(std::min(workers, count), [&](std::size_t worker) {
        const std::size_t index = next++;
        if (index < count) work(index, worker);
        return index < count;
    });
}

void parallel_until(std::size_t workers, const std::function<bool(std::size_t)>& step) {
    std::atomic<bool> failed = false;
    std::exception_ptr failure;
    const auto keep_on = [&](std::size_t worker) {
        try {
            while (!failed && step(worker)) continue;
        } catch (...) {
            if (!failed.exchange(true)) failure = std::current_exception();
        }
    };
    std::vector<std::thread> helpers;
    try {
        for (std::size_t worker = 1; worker < workers; ++worker) helpers.emplace_back(keep_on, worker);
    } catch (const std::system_error&) {
        // The machine allows no more threads, so those that there are do it all.
    }
    keep_on(0);
    for (std::thread& helper : helpers) helper.join();
    if (failure) std::rethrow_exception(failure);
}

std::size_t core_count() {
    return static_cast<std::size_t>(std::max(platform::usable_cores(), 1));
}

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

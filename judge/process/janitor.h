// Owners release their processes and folders on every way out but one: SIGKILL, or a crash. For that
// there is the janitor, a copy of this process that sleeps until we are gone, and then ends and
// removes whatever we had not released.
#pragma once

#include <sys/types.h>

#include <functional>
#include <string>

namespace tckit {

struct JanitorSlot;

// One thing on the janitor's list, for as long as this lasts. Past 4,096 at once, it is not listed.
class Leftover {
public:
    Leftover();
    ~Leftover();
    Leftover(const Leftover&) = delete;
    Leftover& operator=(const Leftover&) = delete;

    // As for kill: a group is negative, and 0 is none. Either gets SIGTERM, and a group SIGKILL a
    // second later. A child may call this between fork and exec.
    void set_process(pid_t target) const;

    void set_folder(const std::string& path) const;

private:
    JanitorSlot* slot_ = nullptr;
};

// For a process that is about to _exit; exit does it by itself. A forked copy that goes on without
// exec calls it first of all, to let go of its parent's janitor.
void dismiss_janitor();

// Ends a forked copy with the work's result, or 2 if that throws: the rest of its stack is its parent's.
[[noreturn]] void exit_after(const std::function<int()>& work);

// Leaves the terminal, and closes every descriptor but `kept`. Whoever reads our output waits until
// every copy of the pipe is closed.
void detach_keeping(int kept);

}  // namespace tckit

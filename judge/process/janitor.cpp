#include "process/janitor.h"

#include <poll.h>
#include <sys/wait.h>

#include <cerrno>
#include <mutex>
#include <span>

#include "process/child.h"
#include "process/platform.h"
#include "process/temp_folder.h"

namespace tckit {

// In memory that the janitor shares, so that keeping the list costs no system call.
struct JanitorSlot {
    bool taken;
    pid_t target;
    char folder[1016];
};

namespace {

constexpr std::size_t slot_count = 4096;

struct Janitor {
    pid_t employer = 0;
    pid_t pid = 0;
    Descriptor lifeline = Descriptor();  // a pipe that nobody writes to, and that our death closes
    std::span<JanitorSlot> slots = {};

    ~Janitor() { dismiss_janitor(); }
};

std::mutex janitor_mutex;
Janitor janitor;

// A fork server takes a moment to end what its case has started, so nothing is killed at once.
void clean_up(std::span<JanitorSlot> slots) {
    const auto send = [&](int signal, bool to_groups_only) {
        bool any = false;
        for (const JanitorSlot& slot : slots)
            if (slot.target < 0 || (slot.target > 0 && !to_groups_only))
                any |= kill(slot.target, signal) == 0;
        return any;
    };
    send(SIGTERM, false);
    for (int ticks = 0; ticks < 100 && send(SIGCONT, true); ++ticks) usleep(10000);
    send(SIGKILL, true);
    for (const JanitorSlot& slot : slots)
        if (slot.folder[0] == '/') remove_tree(slot.folder);
}

[[noreturn]] void keep_watch(int lifeline, std::span<JanitorSlot> slots) {
    detach_keeping(lifeline);
    platform::set_process_name("janitor");  // so that killing tckit by name spares it
    for (const int signal : {SIGINT, SIGQUIT, SIGTERM, SIGHUP}) std::signal(signal, SIG_IGN);
    pollfd waited = {lifeline, POLLIN, 0};
    while (poll(&waited, 1, -1) < 0 && errno == EINTR) continue;
    alarm(60);
    clean_up(slots);
    _exit(0);
}

// If the machine allows no janitor, the run goes on without one.
void hire_janitor() {
    janitor.employer = getpid();
    Pipe lifeline = make_pipe(Reads::DoNotBlock);
    void* memory =
        mmap(nullptr, slot_count * sizeof(JanitorSlot), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (memory == MAP_FAILED) return;
    janitor.slots = {static_cast<JanitorSlot*>(memory), slot_count};
    janitor.pid = fork();
    if (janitor.pid == 0) {
        lifeline.writing = Descriptor();
        keep_watch(lifeline.reading.get(), janitor.slots);
    }
    janitor.lifeline = std::move(lifeline.writing);
}

}  // namespace

Leftover::Leftover() {
    const std::lock_guard lock(janitor_mutex);
    if (janitor.employer == 0) hire_janitor();
    for (JanitorSlot& slot : janitor.slots) {
        if (std::exchange(slot.taken, true)) continue;
        slot_ = &slot;
        return;
    }
}

Leftover::~Leftover() {
    const std::lock_guard lock(janitor_mutex);
    if (slot_ != nullptr) *slot_ = {};
}

void Leftover::set_process(pid_t target) const {
    if (slot_ != nullptr) slot_->target = target;
}

// The first byte comes last, so that half a path is never taken for a folder to remove.
void Leftover::set_folder(const std::string& path) const {
    if (slot_ == nullptr || path.size() >= sizeof slot_->folder) return;
    path.copy(slot_->folder + 1, path.size(), 1);
    __atomic_store_n(&slot_->folder[0], path[0], __ATOMIC_RELEASE);
}

void dismiss_janitor() {
    if (janitor.employer == getpid() && janitor.pid > 0) {
        kill(janitor.pid, SIGKILL);
        while (waitpid(janitor.pid, nullptr, 0) < 0 && errno == EINTR) continue;
    }
    janitor.employer = janitor.pid = 0;
    janitor.lifeline = Descriptor();
    janitor.slots = {};
}

void exit_after(const std::function<int()>& work) {
    int code = 2;
    try {
        code = work();
    } catch (...) {  // there is nobody to tell
    }
    dismiss_janitor();
    _exit(code);
}

void detach_keeping(int kept) {
    setsid();
    const int null = open("/dev/null", O_RDWR);
    for (int fd = 0; fd < 3; ++fd) dup2(null, fd);
    for (int fd = 3; fd < 1024; ++fd)
        if (fd != kept) close(fd);
}

}  // namespace tckit

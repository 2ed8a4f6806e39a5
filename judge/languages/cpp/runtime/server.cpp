// The fork server. It takes over before the solution's global constructors, and only its children,
// one for each case, go on to run them. process/case_runner.cpp has the whole picture.
#include <sys/select.h>
#include <sys/wait.h>

#include <cerrno>

#include "languages/cpp/runtime/runtime.h"
#include "process/platform.h"

namespace tckit::runtime {

protocol::Mailbox* mailbox = nullptr;
protocol::Request request;

namespace {

// Between guard pages, so that a solution that runs off the end of an array still faults.
void map_mailbox(int fd, int sharing) {
    constexpr std::size_t guard = 1 << 20;
    void* area = mmap(nullptr, sizeof *mailbox + 2 * guard, PROT_NONE, MAP_PRIVATE | MAP_ANON, -1, 0);
    if (area != MAP_FAILED)
        area = mmap(static_cast<char*>(area) + guard, sizeof *mailbox, PROT_READ | PROT_WRITE,
                    sharing | MAP_FIXED, fd, 0);
    if (area == MAP_FAILED) {
        std::perror("tckit: this program is for the judge to run");
        _exit(2);
    }
    mailbox = static_cast<protocol::Mailbox*>(area);
}

void load_input(const char* path) {
    map_mailbox(-1, MAP_PRIVATE | MAP_ANON);
    std::FILE* file = std::fopen(path, "rb");
    if (file == nullptr) _exit(2);
    mailbox->record.input_size = std::fread(mailbox->input, 1, sizeof mailbox->input, file);
    std::fclose(file);
    mailbox->record.pid = getpid();
}

bool receive(protocol::Request& message) {
    return read(protocol::requests_fd, &message, sizeof message) == sizeof message;
}

bool answer(protocol::Reply reply) {
    reply.server = getpid();
    return write(protocol::replies_fd, &reply, sizeof reply) == sizeof reply;
}

// Passes on the judge's signals until the case ends. It is left unreaped, so its id stays its own.
void wait_for_end(pid_t pid, const sigset_t& with_sigchld) {
    for (bool judge_is_there = true;;) {
        siginfo_t info{};
        waitid(P_PID, static_cast<id_t>(pid), &info, WEXITED | WNOWAIT | (judge_is_there ? WNOHANG : 0));
        if (info.si_pid != 0) return;
        fd_set readable;
        FD_ZERO(&readable);
        FD_SET(protocol::requests_fd, &readable);
        if (pselect(protocol::requests_fd + 1, &readable, nullptr, nullptr, nullptr, &with_sigchld) <= 0)
            continue;
        protocol::Request message;
        judge_is_there = receive(message);
        kill(pid, judge_is_there ? static_cast<int>(message.signal) : SIGKILL);
    }
}

protocol::Reply reap(pid_t pid) {
    kill(-pid, SIGKILL);
    int status = 0;
    rusage usage{};
    wait4(pid, &status, 0, &usage);
    for (pid_t stray = 0; (stray = waitpid(-1, nullptr, WNOHANG)) >= 0;)
        if (stray == 0) platform::kill_children();
    return {0, status, usage.ru_utime.tv_sec * std::int64_t{1000000} + usage.ru_utime.tv_usec,
            usage.ru_maxrss / platform::maxrss_per_kb, 0};
}

// `overhead` is the address space that the libraries and the harness take: not the solution's.
void enter_case(const sigset_t& signals, std::int64_t overhead) {
    mailbox->record.pid = getpid();
    setpgid(0, 0);
    platform::die_with_parent();
    close(protocol::requests_fd);
    close(protocol::replies_fd);
    std::signal(SIGCHLD, SIG_DFL);
    std::signal(SIGTERM, SIG_DFL);
    sigprocmask(SIG_SETMASK, &signals, nullptr);
    platform::set_limit(RLIMIT_CPU, request.cpu_s);
    if (request.memory_bytes == 0) {
        std::setvbuf(stdout, nullptr, _IONBF, 0);  // a sanitizer exits without flushing
    } else if (platform::static_bytes() > request.memory_bytes) {
        end_case(protocol::Ending::StaticData, platform::static_bytes());
    } else if (overhead > 0) {
        platform::set_limit(RLIMIT_AS, request.memory_bytes + overhead);
    }
    watch_this_stack();
}

// Returns only in a case's process.
void serve() {
    map_mailbox(protocol::mailbox_fd, MAP_SHARED);
    close(protocol::mailbox_fd);
    if (!answer({}) || !receive(request)) _exit(0);
    platform::adopt_orphans();
    platform::use_small_thread_stacks();
    platform::share_one_heap();
    catch_faults();
    const std::int64_t overhead = platform::sample(getpid()).mapped_bytes - platform::static_bytes();

    sigset_t sigchld;
    sigset_t usual;
    sigemptyset(&sigchld);
    sigaddset(&sigchld, SIGCHLD);
    sigprocmask(SIG_BLOCK, &sigchld, &usual);
    std::signal(SIGCHLD, [](int) {});
    std::signal(SIGTERM, SIG_IGN);  // the janitor's, while we clean up after a judge that was killed
    do {
        if (request.signal != 0) continue;  // meant for a case that has just ended by itself
        const pid_t pid = fork();
        if (pid == 0) return enter_case(usual, overhead);
        if (pid > 0) wait_for_end(pid, usual);
        answer(pid > 0 ? reap(pid) : protocol::Reply{0, 0, 0, 0, errno});
    } while (receive(request));
    _exit(0);
}

void before_globals() {
    const char* input = std::getenv(protocol::input_variable);
    return input != nullptr ? load_input(input) : serve();
}

TCKIT_RUN_FIRST(before_globals)

}  // namespace
}  // namespace tckit::runtime

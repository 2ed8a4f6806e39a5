#include "process/child.h"

#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <mutex>

#include "base/error.h"
#include "process/platform.h"
#include "process/temp_folder.h"

extern "C" char** environ;

namespace tckit {
namespace {

// macOS cannot make a pipe close-on-exec in one step, so no thread forks while another makes one.
std::mutex descriptors_mutex;

constexpr int first_spare_fd = 10;

// Moved above the numbers that a child's descriptors will take, and closed on exec.
Descriptor spare(int fd) {
    const Descriptor original(fd);
    Descriptor moved(fd < 0 ? -1 : fcntl(fd, F_DUPFD_CLOEXEC, first_spare_fd));
    if (moved.get() < 0) fail_to("open a descriptor");
    return moved;
}

int unnamed_temp_file() {
    std::string path = system_temp_folder() + "/tckit-XXXXXX";
    const int fd = mkstemp(path.data());
    if (fd < 0) fail_to("make a file in " + system_temp_folder());
    unlink(path.c_str());
    return fd;
}

Words environment_with(Words settings) {
    const std::size_t own = settings.size();
    for (char** inherited = environ; *inherited != nullptr; ++inherited) {
        const std::string_view name(*inherited, std::strcspn(*inherited, "=") + 1);
        bool replaced = false;
        for (std::size_t i = 0; i < own; ++i) replaced |= settings[i].starts_with(name);
        if (!replaced) settings.emplace_back(*inherited);
    }
    return settings;
}

std::vector<char*> pointers_to(const Words& words) {
    std::vector<char*> pointers(words.size() + 1);
    for (std::size_t i = 0; i < words.size(); ++i) pointers[i] = const_cast<char*>(words[i].c_str());
    return pointers;
}

// Between fork and exec in a program with threads: system calls only. Returns if it fails.
void become(const Launch& launch, const char* program, char** argv, char** envp, int null_fd) {
    if (launch.fixed_addresses) platform::fix_addresses();
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (std::size_t fd = 0; fd < launch.descriptors.size(); ++fd)
        if (dup2(launch.descriptors[fd] < 0 ? null_fd : launch.descriptors[fd], static_cast<int>(fd)) < 0)
            return;
    if (launch.cpu_s != 0) platform::set_limit(RLIMIT_CPU, launch.cpu_s);
    if (launch.memory_mb != 0) platform::set_limit(RLIMIT_AS, std::int64_t{launch.memory_mb} << 20);
    if (launch.stack_mb != 0) platform::set_limit(RLIMIT_STACK, std::int64_t{launch.stack_mb} << 20);
    if (launch.file_mb != 0) platform::set_limit(RLIMIT_FSIZE, std::int64_t{launch.file_mb} << 20);
    if (launch.file_mb != 0) platform::set_limit(RLIMIT_CORE, 0);
    if (!launch.folder.empty() && chdir(launch.folder.c_str()) != 0) return;
    // A program that we have just written is busy while another thread's child still holds it open.
    for (int attempt = 0; attempt < 1000 && execve(program, argv, envp) != 0 && errno == ETXTBSY; ++attempt)
        usleep(2000);
}

}  // namespace

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

void fail_to(const std::string& action, int cause) {
    throw Error("cannot " + action + ": " + std::strerror(cause));
}

Words folders_in(const std::string& list) {
    Words folders;
    for (std::size_t start = 0, stop = 0; start <= list.size(); start = stop + 1) {
        stop = std::min(list.find(':', start), list.size());
        folders.push_back(stop == start ? "." : list.substr(start, stop - start));
    }
    return folders;
}

std::string find_program(const std::string& name) {
    const auto runnable = [](const std::string& path) {
        struct stat status {};
        return stat(path.c_str(), &status) == 0 && S_ISREG(status.st_mode) && access(path.c_str(), X_OK) == 0;
    };
    if (name.find('/') != std::string::npos) return runnable(name) ? name : "";
    const char* variable = std::getenv("PATH");
    for (const std::string& folder : folders_in(variable != nullptr ? variable : "/usr/bin:/bin"))
        if (std::string path = (folder + "/").append(name); runnable(path)) return path;
    return "";
}

Pipe make_pipe(Reads reads) {
    const std::lock_guard lock(descriptors_mutex);
    int ends[2];
    if (pipe(ends) != 0) fail_to("make a pipe");
    if (reads == Reads::DoNotBlock) fcntl(ends[0], F_SETFL, O_NONBLOCK);
    return {spare(ends[0]), spare(ends[1])};
}

Descriptor make_shared_memory(std::size_t size) {
    const std::lock_guard lock(descriptors_mutex);
    const int in_memory = platform::anonymous_file();
    Descriptor memory = spare(in_memory >= 0 ? in_memory : unnamed_temp_file());
    if (ftruncate(memory.get(), static_cast<off_t>(size)) != 0) fail_to("make shared memory");
    return memory;
}

bool Child::ends_within(double seconds) const {
    if (pid_ == 0) return true;
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
    for (useconds_t pause = 50;; pause = std::min<useconds_t>(pause + pause / 2, 10000)) {
        siginfo_t info{};
        if (waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
        if (info.si_pid != 0) return true;
        if (std::chrono::steady_clock::now() >= deadline) return false;
        usleep(pause);
    }
}

Child::Child(const Launch& launch) : own_group_(launch.own_group) {
    const std::string program = find_program(launch.words.at(0));
    if (program.empty()) throw Error("cannot run " + launch.words[0] + ": no such program");
    std::signal(SIGCHLD, SIG_DFL);  // if we were started with it ignored, exit statuses would be lost
    const Words environment = environment_with(launch.environment);
    std::vector<char*> argv = pointers_to(launch.words);
    std::vector<char*> envp = pointers_to(environment);
    const Descriptor null = spare(open("/dev/null", O_RDWR | O_CLOEXEC));
    Pipe failure = make_pipe(Reads::Block);  // closed by a successful exec
    {
        const std::lock_guard lock(descriptors_mutex);
        pid_ = fork();
        if (pid_ == 0) {
            if (own_group_) setpgid(0, 0);
            leftover_.set_process(own_group_ ? -getpid() : getpid());
            become(launch, program.c_str(), argv.data(), envp.data(), null.get());
            const int cause = errno;
            _exit(write(failure.writing.get(), &cause, sizeof cause) > 0 ? 127 : 126);
        }
        if (pid_ < 0) fail_to("start " + launch.words[0]);
        failure.writing = Descriptor();
    }
    int cause = 0;
    while (read(failure.reading.get(), &cause, sizeof cause) < 0 && errno == EINTR) continue;
    if (cause == 0) return;
    wait();
    fail_to("run " + launch.words[0], cause);
}

Child::Child(const std::function<int()>& work) : pid_(fork()), is_copy_(true) {
    if (pid_ < 0) fail_to("start a process");
    if (pid_ > 0) return;
    leftover_.set_process(getpid());
    dismiss_janitor();
    platform::die_with_parent();
    exit_after(work);
}

Child::~Child() {
    send(is_copy_ ? SIGTERM : SIGKILL);
    if (is_copy_) wait_at_most(2);
    wait();
}

void Child::send(int signal) const {
    if (pid_ != 0) kill(own_group_ ? -pid_ : pid_, signal);
}

int Child::wait_at_most(double seconds) {
    if (!ends_within(seconds)) send(SIGKILL);
    return wait();
}

int Child::wait() {
    if (pid_ == 0) return 0;
    // Until it is reaped its id cannot be reused, so the signal can only reach its own group.
    siginfo_t info{};
    while (waitid(P_PID, static_cast<id_t>(pid_), &info, WEXITED | WNOWAIT) != 0 && errno == EINTR) continue;
    send(SIGKILL);
    leftover_.set_process(0);
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return status;
}

}  // namespace tckit

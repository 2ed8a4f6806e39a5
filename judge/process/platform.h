// Everything that differs between Linux and macOS; the rest of the kit is POSIX.
// This header is also compiled into each solution's harness, so it needs nothing but libc.
#pragma once

#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/ucontext.h>
#include <unistd.h>

#include <csignal>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#ifdef __APPLE__
#include <libproc.h>
#include <mach-o/getsect.h>
#include <mach-o/ldsyms.h>
#include <mach/mach_time.h>
#include <sys/proc.h>
#else
#include <malloc.h>
#include <sched.h>
#include <sys/prctl.h>
extern "C" char _etext, _end;  // end(3)
#endif

namespace tckit::platform {

// <bits/stdc++.h> comes only with GCC's library.
#ifdef __GLIBCXX__
constexpr bool has_all_in_one_header = true;
#else
constexpr bool has_all_in_one_header = false;
#endif

// What a process is doing at this moment. All zero if that cannot be known.
struct Sample {
    pid_t parent = 0;
    bool runnable = false;
    double user_s = 0;
    double system_s = 0;
    std::int64_t mapped_bytes = 0;
    std::int64_t resident_bytes = 0;
};

#ifdef __APPLE__

// Starts the program at the harness's entry, so that a `main` of the user's is never called.
constexpr const char* entry_flag = "-Wl,-e,___wrap_main";
constexpr bool has_elf_linkers = false;

inline Sample sample(pid_t pid) {
    proc_taskallinfo info{};
    if (proc_pidinfo(pid, PROC_PIDTASKALLINFO, 0, &info, sizeof info) != sizeof info) return {};
    mach_timebase_info_data_t base{};
    mach_timebase_info(&base);
    const double tick_s = 1e-9 * base.numer / base.denom;
    return {static_cast<pid_t>(info.pbsd.pbi_ppid),
            info.ptinfo.pti_numrunning > 0,
            tick_s * static_cast<double>(info.ptinfo.pti_total_user),
            tick_s * static_cast<double>(info.ptinfo.pti_total_system),
            static_cast<std::int64_t>(info.ptinfo.pti_virtual_size),
            static_cast<std::int64_t>(info.ptinfo.pti_resident_size)};
}

inline int anonymous_file() {
    static unsigned count = 0;
    char name[32];
    std::snprintf(name, sizeof name, "/tckit-%d-%u", getpid(), count++);
    const int fd = shm_open(name, O_RDWR | O_CREAT | O_EXCL, 0600);
    shm_unlink(name);
    return fd;
}

inline std::int64_t static_bytes() {
    unsigned long size = 0;
    getsegmentdata(&_mh_execute_header, "__DATA", &size);
    return static_cast<std::int64_t>(size);
}

inline std::uintptr_t stack_pointer(const ucontext_t& context) {
#ifdef __aarch64__
    return context.uc_mcontext->__ss.__sp;
#else
    return context.uc_mcontext->__ss.__rsp;
#endif
}

inline std::int64_t peak_kb(const rusage& usage) {
    return usage.ru_maxrss / 1024;
}
inline timespec modified_at(const struct stat& status) {
    return status.st_mtimespec;
}
inline timespec changed_at(const struct stat& status) {
    return status.st_ctimespec;
}
inline bool forbids_programs(const struct statvfs&) {
    return false;
}
inline int usable_cores() {
    return static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
}

// macOS gives orphans to launchd, so a process that leaves its group is out of our reach.
inline void adopt_orphans() {}
inline void kill_children() {}
inline void die_with_parent() {}
inline void use_small_thread_stacks() {}
inline void share_one_heap() {}

#else

constexpr const char* entry_flag = "-Wl,--wrap=main";
constexpr bool has_elf_linkers = true;

inline Sample sample(pid_t pid) {
    char text[1024] = {};
    std::snprintf(text, sizeof text, "/proc/%d/stat", pid);
    const int fd = open(text, O_RDONLY | O_CLOEXEC);
    if (fd < 0) return {};
    const ssize_t length = read(fd, text, sizeof text - 1);
    close(fd);
    char* at = length > 0 ? std::strrchr(text, ')') : nullptr;  // the name before it may hold anything
    if (at == nullptr) return {};
    const bool runnable = at[2] == 'R';
    at += 3;
    long long field[25] = {};  // numbered as in proc(5)
    for (int i = 4; i <= 24; ++i) field[i] = std::strtoll(at, &at, 10);
    const double tick_s = 1.0 / static_cast<double>(sysconf(_SC_CLK_TCK));
    return {static_cast<pid_t>(field[4]),
            runnable,
            tick_s * static_cast<double>(field[14]),
            tick_s * static_cast<double>(field[15]),
            field[23],
            field[24] * sysconf(_SC_PAGESIZE)};
}

inline int anonymous_file() {
    return memfd_create("tckit", MFD_CLOEXEC);
}

// The size of this program's globals, touched or not.
inline std::int64_t static_bytes() {
    return reinterpret_cast<std::intptr_t>(&_end) - reinterpret_cast<std::intptr_t>(&_etext);
}

// Zero on other processors, where a stack overflow is then reported as a plain SIGSEGV.
inline std::uintptr_t stack_pointer([[maybe_unused]] const ucontext_t& context) {
#if defined(__x86_64__)
    return static_cast<std::uintptr_t>(context.uc_mcontext.gregs[REG_RSP]);
#elif defined(__aarch64__)
    return context.uc_mcontext.sp;
#else
    return 0;
#endif
}

inline std::int64_t peak_kb(const rusage& usage) {
    return usage.ru_maxrss;
}
inline timespec modified_at(const struct stat& status) {
    return status.st_mtim;
}
inline timespec changed_at(const struct stat& status) {
    return status.st_ctim;
}
inline bool forbids_programs(const struct statvfs& volume) {
    return (volume.f_flag & ST_NOEXEC) != 0;
}

inline int usable_cores() {
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
    return static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
}

// Our descendants become our children when their parents die, even if they left the group.
inline void adopt_orphans() {
    prctl(PR_SET_CHILD_SUBREAPER, 1UL);
}

inline void kill_children() {
    DIR* processes = opendir("/proc");
    if (processes == nullptr) return;
    while (const dirent* entry = readdir(processes)) {
        const auto pid = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10));
        if (pid > 0 && sample(pid).parent == getpid()) kill(pid, SIGKILL);
    }
    closedir(processes);
}

inline void die_with_parent() {
    prctl(PR_SET_PDEATHSIG, static_cast<unsigned long>(SIGKILL));
}

// glibc sizes a thread's stack by RLIMIT_STACK, and one such stack would fill the memory limit.
inline void use_small_thread_stacks() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

// glibc also reserves 64 MB of address space for each thread's own heap.
inline void share_one_heap() {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
#endif
}

#endif

// Sets a soft limit, or as much of it as the hard limit allows.
inline void set_limit(int resource, std::int64_t amount) {
    rlimit limit{};
    getrlimit(resource, &limit);
    const auto wanted = static_cast<rlim_t>(amount);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

}  // namespace tckit::platform

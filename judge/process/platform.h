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
#include <mach-o/dyld.h>
#include <mach/mach_time.h>
#include <sys/proc.h>
#else
#include <link.h>
#include <malloc.h>
#include <sched.h>
#include <sys/personality.h>
#include <sys/prctl.h>
extern "C" char _etext, _end;  // end(3)
#endif

namespace tckit::platform {

#if defined(__x86_64__) || defined(__i386__)
constexpr bool traps_division_by_zero = true;
#else
constexpr bool traps_division_by_zero = false;
#endif

// What a process is doing at this moment. All zero if that cannot be known.
struct Sample {
    pid_t parent = 0;
    bool runnable = false;  // in any thread
    double user_s = 0;
    double system_s = 0;
    std::int64_t mapped_bytes = 0;
    std::int64_t resident_bytes = 0;
    std::int64_t threads = 0;
};

#ifdef __APPLE__

// Starts the program at the harness's entry, so that a `main` of the user's is never called.
constexpr const char* entry_flag = "-Wl,-e,___wrap_main";
constexpr bool has_elf_linkers = false;

constexpr long maxrss_per_kb = 1024;
constexpr unsigned long forbids_programs = 0;
constexpr auto modified_at = &stat::st_mtimespec, changed_at = &stat::st_ctimespec;

// Constructors run in the order of linking, and the harness comes first. GCC has no priorities here.
#define TCKIT_RUN_FIRST(function)                   \
    __attribute__((constructor)) void run_first() { \
        function();                                 \
    }

// The allocator reserves far more than it uses, so a limit would refuse a solution that fits.
constexpr bool limits_address_space = false;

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
            static_cast<std::int64_t>(info.ptinfo.pti_resident_size),
            info.ptinfo.pti_threadnum};
}

inline int anonymous_file() {
    return -1;
}
inline std::int64_t static_bytes_of(const char*) {
    return 0;
}

inline std::int64_t static_bytes() {
    const auto* header = reinterpret_cast<const mach_header_64*>(_dyld_get_image_header(0));
    const char* at = reinterpret_cast<const char*>(header + 1);
    for (std::uint32_t left = header->ncmds; left > 0; --left) {
        const auto* command = reinterpret_cast<const segment_command_64*>(at);
        if (command->cmd == LC_SEGMENT_64 && std::strcmp(command->segname, SEG_DATA) == 0)
            return static_cast<std::int64_t>(command->vmsize);
        at += command->cmdsize;
    }
    return 0;
}

inline std::uintptr_t stack_pointer(const ucontext_t& context) {
#ifdef __aarch64__
    return context.uc_mcontext->__ss.__sp;
#else
    return context.uc_mcontext->__ss.__rsp;
#endif
}

inline int usable_cores() {
    return static_cast<int>(sysconf(_SC_NPROCESSORS_ONLN));
}

// macOS gives orphans to launchd, so a process that leaves its group is out of our reach.
inline void adopt_orphans() {}
inline void kill_children() {}
inline void die_with_parent() {}
inline void fix_addresses() {}
inline void set_process_name(const char*) {}
inline void use_small_thread_stacks() {}
inline void share_one_heap() {}

#else

// The harness also stands between the program and the C library's allocators: see allocation.cpp.
constexpr const char* entry_flag =
    "-Wl,--wrap=main,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=posix_memalign,"
    "--wrap=mmap";
constexpr bool has_elf_linkers = true;

constexpr long maxrss_per_kb = 1;
constexpr unsigned long forbids_programs = ST_NOEXEC;  // a volume's flag
constexpr auto modified_at = &stat::st_mtim, changed_at = &stat::st_ctim;

// The linker sorts these sections by number, before the plain one. Those up to 100 are the library's.
#define TCKIT_RUN_FIRST(function) \
    __attribute__((used, section(".init_array.00101"))) void (*run_first)() = function;

constexpr bool limits_address_space = true;

// From the `stat` file of an entry in /proc, or in a process's list of threads.
inline Sample read_stat(int folder, const char* entry) {
    char text[1024] = {};
    std::snprintf(text, sizeof text, "%s/stat", entry);
    const int fd = openat(folder, text, O_RDONLY | O_CLOEXEC);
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
            field[24] * sysconf(_SC_PAGESIZE),
            field[20]};
}

template <class Visit>
void for_each_id_in(const char* folder, Visit visit) {
    DIR* entries = opendir(folder);
    if (entries == nullptr) return;
    while (const dirent* entry = readdir(entries))
        if (const auto id = static_cast<pid_t>(std::strtol(entry->d_name, nullptr, 10)); id > 0)
            visit(id, read_stat(dirfd(entries), entry->d_name));
    closedir(entries);
}

inline Sample sample(pid_t pid) {
    char path[32];
    std::snprintf(path, sizeof path, "/proc/%d", pid);
    Sample whole = read_stat(AT_FDCWD, path);
    if (whole.runnable || whole.threads <= 1) return whole;
    std::snprintf(path, sizeof path, "/proc/%d/task", pid);
    for_each_id_in(path, [&](pid_t, const Sample& thread) { whole.runnable |= thread.runnable; });
    return whole;
}

// Negative where the kernel has none, as on WSL 1.
inline int anonymous_file() {
    return memfd_create("tckit", MFD_CLOEXEC);
}

// The size of the globals of the program in this file. 0 if that cannot be known.
inline std::int64_t static_bytes_of(const char* program) {
    const int fd = open(program, O_RDONLY | O_CLOEXEC);
    ElfW(Ehdr) file{};
    ElfW(Phdr) part{};
    std::uint64_t bytes = 0;
    if (read(fd, &file, sizeof file) == sizeof file && std::memcmp(file.e_ident, ELFMAG, SELFMAG) == 0 &&
        lseek(fd, static_cast<off_t>(file.e_phoff), SEEK_SET) > 0)
        for (int i = 0; i < file.e_phnum && read(fd, &part, sizeof part) == sizeof part; ++i)
            bytes += part.p_type == PT_LOAD && (part.p_flags & PF_W) != 0 ? part.p_memsz : 0;
    close(fd);
    return static_cast<std::int64_t>(bytes);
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
    for_each_id_in("/proc", [](pid_t pid, const Sample& process) {
        if (process.parent == getpid()) kill(pid, SIGKILL);
    });
}

inline void die_with_parent() {
    prctl(PR_SET_PDEATHSIG, static_cast<unsigned long>(SIGKILL));
}

inline void fix_addresses() {
    personality(static_cast<unsigned>(personality(0xffffffff)) | ADDR_NO_RANDOMIZE);
}

inline void set_process_name(const char* name) {
    prctl(PR_SET_NAME, name);
}

// glibc sizes a thread's stack by RLIMIT_STACK, and one such stack would fill the memory limit.
inline void use_small_thread_stacks() {
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, 8 << 20);
    pthread_setattr_default_np(&attributes);
    pthread_attr_destroy(&attributes);
}

// glibc also reserves 64 MB of address space for each thread's own heap. What is freed is kept, since a page
// that is asked for again costs more than filling it does.
inline void share_one_heap() {
#ifdef M_ARENA_MAX
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 32 << 20);
    mallopt(M_TRIM_THRESHOLD, 512 << 20);
#endif
}

#endif

// Sets a soft limit, or as much of it as the hard limit allows.
inline void set_limit(int resource, std::int64_t amount) {
    if (resource == RLIMIT_AS && !limits_address_space) return;
    rlimit limit{};
    getrlimit(resource, &limit);
    const auto wanted = static_cast<rlim_t>(amount);
    limit.rlim_cur = wanted < limit.rlim_max ? wanted : limit.rlim_max;
    setrlimit(resource, &limit);
}

}  // namespace tckit::platform

#include <sys/resource.h>

#include <algorithm>

#include "base/paths.h"
#include "languages/python/toolchain.h"
#include "program/host.h"

namespace tckit {

// The verdict goes by the peak that was resident. The cap, on that and on a plain program's address space, is
// only to stop a runaway, and is wide so that a case can still unwind a deep recursion.
std::unique_ptr<Runner> python_case_runner(const Build& build, const Limits& limits) {
    constexpr int interpreter_mb = 128;
    const int cap_mb = 2 * limits.memory_mb + 64;
    Words words = build.command;
    words.insert(
        words.end(),
        {build.program, std::to_string(cap_mb), std::to_string(std::min(limits.stack_mb, limits.memory_mb)),
         std::to_string(protocol::max_result_bytes), std::to_string(protocol::max_forks)});
    // With a fixed seed, a set's order and so the verdict are the same on every run.
    const Words environment = {"PYTHONHASHSEED=0",
                               "PYTHONUTF8=1",
                               "PYTHONIOENCODING=utf-8:backslashreplace",
                               "PYTHONSAFEPATH=",
                               "PYTHONOPTIMIZE=",
                               "PYTHONWARNINGS=",
                               "PYTHONUNBUFFERED=",
                               "MALLOC_ARENA_MAX=1",
                               "OPENBLAS_NUM_THREADS=1",
                               "PYPY_GC_NURSERY=4MB",
                               "PYPY_GC_MAX_DELTA=" + std::to_string(limits.memory_mb / 8 + 1) + "MB"};
    return hosted_runner({.title = "Python",
                          .launch = {.words = words,
                                     .environment = environment,
                                     .folder = folder_of(build.program),
                                     .limits = {{RLIMIT_STACK, std::int64_t{limits.stack_mb} << 20}}},
                          .resident_mb = cap_mb + interpreter_mb},
                         limits);
}

}  // namespace tckit

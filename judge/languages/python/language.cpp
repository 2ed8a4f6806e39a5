#include "languages/python/language.h"

#include <sys/resource.h>

#include "base/file.h"
#include "languages/python/stub.h"
#include "languages/python/toolchain.h"
#include "program/host.h"
#include "program/plain_source.h"

namespace tckit {
namespace {

// The verdict goes by the peak that was resident. The cap on address space is only to stop a runaway, and
// is wide so that a case can still unwind a deep recursion, or give a thread a large stack.
std::unique_ptr<Runner> python_runner(const Build& build, const Limits& limits) {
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
                                     .folder = build.program.substr(0, build.program.rfind('/')),
                                     .limits = {{RLIMIT_STACK, std::int64_t{limits.stack_mb} << 20}}},
                          .resident_mb = cap_mb + interpreter_mb},
                         limits);
}

Source python_source(const std::string& path, const std::string& bytes) {
    return plain_source(python_language(), path, bytes);
}

}  // namespace

const Language& python_language() {
    static const Language language = {
        .name = "python",
        .title = "Python",
        .extensions = {".py"},
        .comment = "#",
        .writes_helpers = true,
        .type_name = python_name_of,
        .parameters = python_parameters,
        .declaration = python_declaration,
        .stub = python_stub,
        .read = [](const std::string& path) { return python_source(path, read_file(path)); },
        .submitted = python_source,
        .toolchain = [](BuildOptions options) -> std::unique_ptr<Toolchain> {
            return std::make_unique<PythonToolchain>(options);
        },
        .runner = python_runner,
    };
    return language;
}

}  // namespace tckit

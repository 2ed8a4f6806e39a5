#include <filesystem>

#include "base/error.h"
#include "base/paths.h"
#include "base/strings.h"
#include "languages/python/language.h"
#include "program/hosted.h"
#include "program/toolchain.h"

namespace tckit {
namespace {

constexpr Harness::File python_files[] = {
#include "python_runtime.inc"  // made by the Makefile
};

// Any version can read this.
constexpr const char* probe =
    "import sys; sys.stdout.write('\\n%s\\n%s\\n%r\\n' % (sys.version_info >= (3, 8), sys.executable, "
    "sys.version))";

HostedTools set_up_python(const TempFolder& folder, const Cache&) {
    Words interpreter = command_words(environment_variable("TCKIT_PYTHON"));
    if (interpreter.empty()) interpreter = {"python3"};
    const std::string name = joined(interpreter, " ");
    const std::string advice =
        ": install Python 3.8 or later (the package python3), or name one in TCKIT_PYTHON";
    const std::string path = find_program(interpreter[0]);
    if (path.empty()) throw Error("no Python interpreter named " + interpreter[0] + advice);
    interpreter[0] = std::filesystem::absolute(path);  // cases run in another folder

    const CommandResult said =
        run_command(interpreter + Words{"-S", "-c", probe}, {}, {.wall_s = 30, .memory_mb = unlimited_mb});
    const std::vector<std::string_view> lines = lines_of(said.output);
    if (!said.succeeded || lines.size() < 3)
        throw Error(name + " does not run as Python" + advice + "\n" + said.output);
    if (lines[lines.size() - 3] != "True") throw Error(name + " is too old" + advice);
    // A version manager's shim takes ten times as long to start, and chooses by the current folder.
    if (contains(path, "/shims/")) interpreter[0] = lines[lines.size() - 2];

    const Harness harness = {python_files};
    const std::string scripts = folder_of(harness.write_into(folder.path())[0]);
    return {"python " + harness.digest(std::string(lines.back())),
            {interpreter + Words{"-S", scripts + "/build.py"}, {"PYTHONUTF8=1", "PYTHONSAFEPATH="}},
            interpreter + Words{scripts + "/host.py"}};
}

}  // namespace

std::unique_ptr<Toolchain> python_toolchain(BuildOptions options) {
    return hosted_toolchain(options, set_up_python);
}

// The verdict goes by the peak that was resident. The cap, on that and on a plain program's address space, is
// only to stop a runaway, and is wide so that a case can still unwind a deep recursion.
Service python_service(const Build& build, const Limits& limits) {
    constexpr int interpreter_mb = 128;
    const int cap_mb = 2 * limits.memory_mb + 64;
    const Words arguments = {
        folder_of(std::filesystem::absolute(build.files.at(0))), build.program, std::to_string(cap_mb),
        std::to_string(std::min(limits.stack_mb, limits.memory_mb)), std::to_string(protocol::max_forks)};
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
    return {.title = "the Python harness",
            .launch = {.words = build.command + arguments,
                       .environment = environment,
                       .folder = folder_of(build.program),
                       .stack_mb = limits.stack_mb},
            .interpret = read_account,
            .patience_s = hosted_patience_s,
            .resident_mb = cap_mb + interpreter_mb,
            .crash_sign = "Traceback (most recent call last)"};
}

}  // namespace tckit

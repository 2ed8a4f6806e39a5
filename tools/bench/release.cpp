#include "bench/release.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cstdlib>

#include "bench/bench.h"
#include "process/platform.h"

namespace bench {
namespace {

using tckit::testing::Finished;
using tckit::testing::Invocation;

Finished succeeding(const Invocation& invocation) {
    Finished done = tckit::testing::run(invocation);
    require(done.status == 0, "`" + tckit::joined(invocation.words, " ") +
                                  "` to succeed, not: " + done.out.substr(0, 2000) + done.err);
    return done;
}

std::string baseline_program() {
    const std::string name = baseline_name(), checkout = tckit::testing::source_path("");
    if (std::filesystem::is_regular_file(name)) return std::filesystem::absolute(name);
    const std::string commit =
        succeeding({{"git", "rev-parse", "--verify", name + "^{commit}"}, checkout}).out;
    const std::string folder = tckit::testing::built_path("baseline/" + commit.substr(0, 12));
    if (!std::filesystem::exists(folder + "/build/tckit")) {
        std::filesystem::create_directories(folder);
        succeeding({{"git", "archive", "-o", folder + "/sources.tar", name}, checkout});
        succeeding({{"tar", "-xf", "sources.tar"}, folder});
        succeeding({{"make", "BUILD=build", "build/tckit"}, folder, "", {"MAKEFLAGS="}});
    }
    return folder + "/build/tckit";
}

Invocation invocation_of(Release release, const tckit::testing::Kit& kit,
                         const std::vector<std::string>& words) {
    Invocation invocation = kit.invocation(words);
    if (release == Release::Ours) return invocation;
    static const std::string program = baseline_program();
    static const tckit::testing::Scratch cache;
    invocation.words[0] = program;
    invocation.environment.push_back("XDG_CACHE_HOME=" + cache.path());
    return invocation;
}

}  // namespace

std::string baseline_name() {
    const char* name = std::getenv("BASELINE");
    require(name != nullptr && *name != '\0', "BASELINE to name a git revision or a tckit program");
    return name;
}

Finished run_with(Release release, const tckit::testing::Kit& kit, const std::vector<std::string>& words) {
    return succeeding(invocation_of(release, kit, words));
}

// Our own children include compilers, so a new process does the waiting.
double peak_megabytes(Release release, const tckit::testing::Kit& kit,
                      const std::vector<std::string>& words) {
    const Invocation invocation = invocation_of(release, kit, words);
    const pid_t child = fork();
    if (child == 0) _exit(tckit::testing::run(invocation).status);
    int status = 0;
    rusage usage = {};
    require(wait4(child, &status, 0, &usage) == child && status == 0, words[0] + " to pass");
    return static_cast<double>(usage.ru_maxrss) / tckit::platform::maxrss_per_kb / 1024;
}

}  // namespace bench

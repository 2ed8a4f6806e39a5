#include <algorithm>

#include "base/paths.h"
#include "languages/java/toolchain.h"
#include "program/host.h"

namespace tckit {

// The old generation alone is as large as the limit, so that one array can fill it. With reserved
// pages, a stack that overflows would be searched frame by frame, at a cost of seconds and a gigabyte.
std::unique_ptr<Runner> java_case_runner(const Build& build, const Limits& limits) {
    constexpr int harness_mb = 2;
    constexpr int machine_mb = 512;
    constexpr int largest_stack_mb = 1024;
    const int young_mb = std::clamp(limits.memory_mb / 16, 2, 64);
    const int heap_mb = limits.memory_mb + young_mb + harness_mb;
    const int stack_mb = std::min(limits.stack_mb, largest_stack_mb);
    const auto sized = [](const char* flag, int megabytes) { return flag + std::to_string(megabytes) + "m"; };
    Words words = build.command;
    words.insert(words.end(),
                 {sized("-Xmx", heap_mb), sized("-Xms", std::min(heap_mb, 1024)), sized("-Xmn", young_mb),
                  "-XX:StackReservedPages=0", "-XX:-OmitStackTraceInFastThrow", "-Duser.timezone=UTC",
                  "-Dfile.encoding=UTF-8", "Host", build.program, std::to_string(limits.memory_mb),
                  std::to_string(stack_mb)});
    return hosted_runner({.title = "Java",
                          .launch = {.words = words,
                                     .environment = JavaToolchain::environment(),
                                     .folder = folder_of(build.program)},
                          .resident_mb = heap_mb + 2 * stack_mb + machine_mb,
                          .shares_process = true,
                          .crash_sign = " the Java Runtime Environment"},
                         limits);
}

}  // namespace tckit

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"
#include "languages/java/language.h"
#include "process/stamp.h"
#include "program/hosted.h"
#include "program/toolchain.h"

namespace tckit {
namespace {

constexpr Harness::File java_files[] = {
#include "java_runtime.inc"  // made by the Makefile
};

constexpr const char* jdk_advice =
    "install a JDK, 11 or later (the package default-jdk), or name one in JAVA_HOME";

// No helper threads, no file in /tmp, and little address space reserved.
Words machine_flags() {
    return {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto", "-XX:CompressedClassSpaceSize=128m",
            "-XX:ReservedCodeCacheSize=128m"};
}

// A compiler's run is too short for the optimising compiler to pay.
Words javac_flags() {
    return {"-XX:TieredStopAtLevel=1", "-Xms64m", "-Xmx1g", "-Xss64m"};
}

// Links are followed, so that the `java` beside it is of the same JDK.
std::string jdk_programs() {
    const std::string home = environment_variable("JAVA_HOME");
    const std::string javac = find_program(home.empty() ? "javac" : home + "/bin/javac");
    if (javac.empty())
        throw Error(
            (home.empty() ? "there is no javac" : "JAVA_HOME is " + home + ", which has no bin/javac") +
            ": " + jdk_advice);
    return folder_of(last_name_of(real_path(javac)) == "javac" ? real_path(javac) : javac) + "/";
}

// Empties those of the user's variables that would override our flags.
Words java_environment() {
    Words settings;
    for (const std::string name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
        if (std::getenv(name.c_str()) != nullptr) settings.push_back(name + "=");
    return settings;
}

// The name and then the bytes of each class.
Cache::Entry compiled_harness(const std::string& javac, const TempFolder& work) {
    Words words = {javac, "--release", "11", "-proc:none", "-XDstringConcat=inline",
                   "-cp", work.path(), "-d", work.path()};
    for (const std::string& flag : machine_flags() + javac_flags()) words.push_back("-J" + flag);
    const CommandResult result = run_command(words + Harness{java_files}.write_into(work.path()),
                                             java_environment(), {.memory_mb = unlimited_mb});
    if (!result.succeeded)
        throw Error(javac + " cannot build the judge's harness: " + jdk_advice + "\n" + result.output);
    Cache::Entry classes;
    for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(work.path()))
        if (file.extension() == ".class")
            classes.parts.insert(classes.parts.end(),
                                 {file.lexically_relative(work.path()), read_file(file)});
    return classes;
}

HostedTools set_up_java(const TempFolder& folder, const Cache& cache) {
    const std::string programs = jdk_programs();
    const Words java = Words{programs + "java", "-cp", folder.path()} + machine_flags();
    if (find_program(java[0]).empty()) throw Error("there is no " + java[0] + ": " + jdk_advice);
    const CommandResult banner =
        run_command({java[0], "-fullversion"}, java_environment(), {.memory_mb = unlimited_mb});
    const std::string identity = "java " + Harness{java_files}.digest(banner.output + stamp_of(java[0]));

    std::optional<Cache::Entry> classes = cache.load(identity);
    if (!classes)
        cache.store(identity, *(classes = compiled_harness(programs + "javac", TempFolder(folder.path()))));
    for (std::size_t i = 0; i + 1 < classes->parts.size(); i += 2) {
        make_folders(folder_of(folder / classes->parts[i]));
        replace_file(folder / classes->parts[i], classes->parts[i + 1]);
    }
    return {identity, {java + javac_flags() + Words{"Builder"}, java_environment()}, java};
}

}  // namespace

std::unique_ptr<Toolchain> java_toolchain(BuildOptions options) {
    return hosted_toolchain(options, set_up_java);
}

// The old generation alone is as large as the limit, so that one array can fill it. With reserved
// pages, a stack that overflows would be searched frame by frame, at a cost of seconds and a gigabyte.
Service java_service(const Build& build, const Limits& limits) {
    constexpr int harness_mb = 2;
    constexpr int machine_mb = 512;
    constexpr int largest_stack_mb = 1024;
    const int young_mb = std::clamp(limits.memory_mb / 16, 2, 64);
    const int heap_mb = limits.memory_mb + young_mb + harness_mb;
    const int stack_mb = std::min(limits.stack_mb, largest_stack_mb);
    const auto sized = [](const char* flag, int megabytes) { return flag + std::to_string(megabytes) + "m"; };
    const Words arguments = {sized("-Xmx", heap_mb),
                             sized("-Xms", std::min(heap_mb, 1024)),
                             sized("-Xmn", young_mb),
                             "-XX:StackReservedPages=0",
                             "-XX:-OmitStackTraceInFastThrow",
                             "-Duser.timezone=UTC",
                             "-Dfile.encoding=UTF-8",
                             "Host",
                             build.program,
                             std::to_string(limits.memory_mb),
                             std::to_string(stack_mb)};
    return {.title = "the Java harness",
            .launch = {build.command + arguments, java_environment(), folder_of(build.program)},
            .interpret = read_account,
            .patience_s = hosted_patience_s,
            .resident_mb = heap_mb + 2 * stack_mb + machine_mb,
            .shares_process = true,
            .crash_sign = " the Java Runtime Environment"};
}

}  // namespace tckit

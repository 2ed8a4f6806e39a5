#include "languages/java/toolchain.h"

#include <cstdlib>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/paths.h"
#include "base/write.h"
#include "process/stamp.h"
#include "program/embedded.h"

namespace tckit {
namespace {

constexpr EmbeddedFile java_harness[] = {
#include "java_runtime.inc"  // made by the Makefile
};

constexpr const char* jdk_advice =
    "install a JDK, 11 or later (the package default-jdk), or name one in JAVA_HOME";

// No helper threads, no file in /tmp, and little address space reserved.
constexpr const char* machine_flags[] = {"-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xshare:auto",
                                         "-XX:CompressedClassSpaceSize=128m",
                                         "-XX:ReservedCodeCacheSize=128m"};

// A compiler's run is too short for the optimising compiler to pay.
constexpr const char* compiler_flags[] = {"-XX:TieredStopAtLevel=1", "-Xms64m", "-Xmx1g", "-Xss64m"};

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

}  // namespace

Words JavaToolchain::environment() {
    Words settings;
    for (const std::string name : {"JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"})
        if (std::getenv(name.c_str()) != nullptr) settings.push_back(name + "=");
    return settings;
}

JavaToolchain::JavaToolchain(BuildOptions options) : HostToolchain(options) {
    const std::string programs = jdk_programs();
    java_ = {programs + "java", "-cp", folder().path()};
    java_.insert(java_.end(), std::begin(machine_flags), std::end(machine_flags));
    if (find_program(java_[0]).empty()) throw Error("there is no " + java_[0] + ": " + jdk_advice);

    identity_ =
        run_command({java_[0], "-fullversion"}, environment(), tool_limits).output + stamp_of(java_[0]);
    for (const EmbeddedFile& file : java_harness) identity_ += file.text;
    identity_ = "java " + std::to_string(std::hash<std::string>()(identity_));

    std::optional<Cache::Entry> harness = cache().load(identity_);
    if (!harness) {
        harness = compiled_harness(programs + "javac");
        cache().store(identity_, *harness);
    }
    for (std::size_t i = 0; i + 1 < harness->parts.size(); i += 2) {
        make_folders(folder_of(folder() / harness->parts[i]));
        replace_file(folder() / harness->parts[i], harness->parts[i + 1]);
    }
}

Cache::Entry JavaToolchain::compiled_harness(const std::string& javac) const {
    const TempFolder work(folder().path());
    Words words = {javac, "--release", "11", "-proc:none", "-XDstringConcat=inline",
                   "-cp", work.path(), "-d", work.path()};
    for (const std::string flag : machine_flags) words.push_back("-J" + flag);
    for (const std::string flag : compiler_flags) words.push_back("-J" + flag);
    for (const EmbeddedFile& file : java_harness) {
        words.push_back(work / last_name_of(std::string(file.path)));
        replace_file(words.back(), file.text);
    }
    const CommandResult result = run_command(words, environment(), tool_limits);
    if (!result.succeeded)
        throw Error(javac + " cannot build the judge's harness: " + jdk_advice + "\n" + result.output);
    Cache::Entry classes;
    for (const std::filesystem::path& file : std::filesystem::recursive_directory_iterator(work.path()))
        if (file.extension() == ".class")
            classes.parts.insert(classes.parts.end(),
                                 {file.lexically_relative(work.path()), read_file(file)});
    return classes;
}

Launch JavaToolchain::builder() const {
    Words words = java_;
    words.insert(words.end(), std::begin(compiler_flags), std::end(compiler_flags));
    words.emplace_back("Builder");
    return {.words = words, .environment = environment(), .folder = folder().path()};
}

}  // namespace tckit

#include "cpp/compiler.h"

#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/write.h"
#include "process/platform.h"
#include "process/stamp.h"

namespace tckit {
namespace {

// GCC's manual lists these as changing what it runs or reads; SDKROOT does the same on macOS.
constexpr const char* compiler_variables[] = {"CPATH",         "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                                              "COMPILER_PATH", "GCC_EXEC_PREFIX",    "SDKROOT"};

constexpr const char* fast_linkers[] = {"gold", "mold", "lld"};

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

Words mode_flags(BuildMode mode) {
    if (mode == BuildMode::Debugger) return {"-O0", "-g"};
    if (mode != BuildMode::Sanitized) return {};
    return {"-O0",
            "-g",
            "-fsanitize=address,undefined",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"};
}

// We read the messages, so they must be in English. A killed compiler's files go with our folder.
CommandResult run_tool(const Words& words, const TempFolder& folder) {
    CommandResult result = run_command(words, {"LC_ALL=C", "TMPDIR=" + folder.path()});
    if (!result.succeeded && result.output.find("No space left on device") != std::string::npos)
        throw Error("cannot compile in " + folder.path() + ": No space left on device");
    return result;
}

// The prerequisites of the one rule that -MD writes, with make's escapes undone.
Words prerequisites_in(std::string_view rule) {
    Words paths(1);
    for (std::size_t i = rule.find(':') + 1; i < rule.size(); ++i) {
        const std::string_view pair = rule.substr(i, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$") {
            paths.back() += rule[++i];
        } else if (pair != "\\\n" && rule[i] != ' ' && rule[i] != '\n') {
            paths.back() += rule[i];
        } else if (!paths.back().empty()) {
            paths.emplace_back();
        }
    }
    if (paths.back().empty()) paths.pop_back();
    return paths;
}

}  // namespace

Compiler::Compiler(BuildMode mode, bool /*legacy*/)
    : mode_(mode), command_(command_words(environment_variable("CXX"))) {
    if (command_.empty()) command_ = {find_program("g++").empty() ? "c++" : "g++"};
    if (find_program(command_[0]).empty())
        throw Error("no C++ compiler named " + command_[0] + ": install g++, or name another in CXX");
    const CommandResult banner = run_command(command_ + Words{"--version"}, {"LC_ALL=C"}, {.wall_s = 20});
    is_clang_ = banner.output.find("clang") != std::string::npos;

    flags_ = flags_ + mode_flags(mode);
    const Words extra =
        mode == BuildMode::Submission ? Words() : split_words(environment_variable("TCKIT_CXXFLAGS"));
    flags_ = flags_ + extra;

    identity_ = banner.output;
    for (const std::string& word : command_) identity_ += stamp_of(find_program(word)) + '\0';
    for (const std::string& word : command_ + flags_) identity_ += word + '\0';
    for (const char* name : compiler_variables) identity_ += environment_variable(name) + '\0';
    for (const std::string& word : extra)
        identity_ += std::filesystem::is_regular_file(word) ? stamp_of(word) : "";
    // Flags may hold relative paths, and debug information holds the current folder.
    if (has_own_flags()) identity_ += std::filesystem::current_path();
}

std::string Compiler::search_path_stamps() const {
    std::string stamps;
    for (const std::string& flag : flags_)
        if (flag.starts_with("-I") || !flag.starts_with('-'))
            stamps += stamp_of(flag.substr(flag.starts_with("-I") ? 2 : 0)) + '\0';
    return stamps;
}

Compiler::Compiled Compiler::compile(const Words& arguments, const TempFolder& folder, const Cache& cache,
                                     const std::string& precompiled) const {
    const std::string rule = folder / "rule.d";
    Words words = command_;
    if (!precompiled.empty()) words = words + Words{"-include", precompiled};
    for (std::size_t i = 0; i < flags_.size(); ++i) {
        const bool already_included = flags_[i] == "-include" && !precompiled.empty();
        if (!already_included) words.push_back(flags_[i]);
        i += already_included ? 1 : 0;
    }
    words = words + Words{mode_ == BuildMode::Submission ? "-MMD" : "-MD",
                          "-MT",
                          "unit",
                          "-MF",
                          rule,
                          "-pipe",
                          "-fdiagnostics-color=never",
                          is_clang_ ? "-ferror-limit=5" : "-fmax-errors=5"};

    const std::string started = folder / "started";
    replace_file(started, "");
    Compiled compiled = {run_tool(words + arguments, folder), std::nullopt};
    if (!compiled.succeeded || stamp_of(rule).empty()) return compiled;

    // Some file systems keep time to two seconds.
    const double settled_s = age_of(started) + 2;
    std::vector<Cache::Dependency> dependencies;
    for (const std::string& path : prerequisites_in(read_file(rule))) {
        if (cache.owns(path) || path.starts_with(folder.path())) continue;
        if (mode_ == BuildMode::Submission)  // -MMD leaves out the system's headers
            return {{false, false, "error: it includes " + path + ", which would not be submitted with it\n"},
                    std::nullopt};
        dependencies.push_back({path, stamp_of(path)});
        if (age_of(path) < settled_s) return compiled;
    }
    compiled.dependencies = std::move(dependencies);
    return compiled;
}

CommandResult Compiler::link(const Words& objects, const std::string& program,
                             const TempFolder& folder) const {
    const Words words =
        command_ + objects + flags_ + Words{"-w", "-pthread", platform::entry_flag, "-o", program};
    for (const std::string linker : fast_linkers) {
        if (!platform::has_elf_linkers || find_program("ld." + linker).empty()) continue;
        CommandResult result = run_tool(words + Words{"-fuse-ld=" + linker}, folder);
        if (result.succeeded) return result;
        break;  // only the compiler's own linker may call a program wrong
    }
    return run_tool(words, folder);
}

}  // namespace tckit

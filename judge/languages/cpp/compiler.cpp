#include "languages/cpp/compiler.h"

#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/cpp/diagnosis.h"
#include "languages/cpp/include_folders.h"
#include "process/platform.h"
#include "process/stamp.h"

namespace tckit {
namespace {

// GCC's manual lists these as changing what it runs or reads; SDKROOT does the same on macOS.
constexpr const char* compiler_variables[] = {"CPATH",         "CPLUS_INCLUDE_PATH", "LIBRARY_PATH",
                                              "COMPILER_PATH", "GCC_EXEC_PREFIX",    "SDKROOT"};

constexpr const char* fast_linkers[] = {"gold", "mold", "lld"};

// TopCoder's flags, and two that give other processors the `char` and the rounding of its x86.
Words topcoder_flags() {
    return {"-std=c++17", "-W", "-Wall", "-Wno-sign-compare", "-O2", "-fsigned-char", "-ffp-contract=off"};
}

Words mode_flags(BuildMode mode) {
    if (mode == BuildMode::Debugger) return {"-O0", "-g"};
    if (mode != BuildMode::Sanitized) return {};
    return {"-O0",
            "-g",
            "-fsanitize=address,undefined,float-cast-overflow",
            "-fno-sanitize-recover=all",
            "-D_GLIBCXX_ASSERTIONS",
            "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"};
}

// Where the processor lets it pass. A sanitizer that is already on would lose its reports to this.
Words division_flags(const Words& others) {
    if (platform::traps_division_by_zero || contains(joined(others, " "), "-fsanitize")) return {};
    return {"-fsanitize=integer-divide-by-zero", "-fsanitize-undefined-trap-on-error"};
}

// How a compiler or a linker says that the machine or its own installation failed it.
constexpr std::string_view machine_troubles[] = {
    "No space left on device", "Disk quota exceeded", "File size limit exceeded",
    "File too large",          "Killed signal",       "unable to execute command: Killed",
    "cannot execute '",        "Too many open files", "Resource temporarily unavailable"};

// We read the messages, so they must be in English. A killed compiler's files go with our folder.
CommandResult run_tool(const Words& words, const TempFolder& folder, const Words& environment = {}) {
    CommandResult result = run_command(words, environment + Words{"LC_ALL=C", "TMPDIR=" + folder.path()});
    if (result.succeeded || result.timed_out) return result;
    if (result.output.empty()) throw Error(words[0] + " failed without a word");
    for (const std::string_view line : lines_of(result.output))
        if (!line.starts_with(' ') && has_sign(line, machine_troubles))
            throw Error("cannot compile in " + folder.path() + ": " + std::string(line));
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

Compiler::Compiler(BuildMode mode) : mode_(mode), command_(command_words(environment_variable("CXX"))) {
    if (command_.empty()) command_ = {find_program("g++").empty() ? "c++" : "g++"};
    if (find_program(command_[0]).empty())
        throw Error("no C++ compiler named " + command_[0] + ": install g++, or name another in CXX");
    const CommandResult banner = run_command(command_ + Words{"--version"}, {"LC_ALL=C"}, {.wall_s = 20});
    is_clang_ = banner.output.find("clang") != std::string::npos;

    const Words extra =
        mode == BuildMode::Submission ? Words() : split_words(environment_variable("TCKIT_CXXFLAGS"));
    const Words own = mode_flags(mode) + extra;
    flags_ = topcoder_flags() + division_flags(own) + own;
    has_own_flags_ = !own.empty();

    identity_ = banner.output;
    for (const std::string& word : command_) identity_ += stamp_of(find_program(word)) + '\0';
    for (const std::string& word : command_ + flags_) identity_ += word + '\0';
    for (const char* name : compiler_variables) identity_ += environment_variable(name) + '\0';
    for (const std::string& word : extra)
        identity_ += std::filesystem::is_regular_file(word) ? stamp_of(word) : "";
    // Flags may hold relative paths, and debug information holds the current folder.
    const Words folders = named_include_folders().for_both;
    const auto is_relative = [](const std::string& folder) { return !folder.starts_with('/'); };
    if (has_own_flags_ || any_item(folders, is_relative)) identity_ += std::filesystem::current_path();
}

Compiler Compiler::for_old_code(const Words& flags) const {
    Compiler lenient = *this;
    lenient.flags_ = flags_ + flags;
    for (const std::string& flag : flags) lenient.identity_ += '\0' + flag;
    lenient.has_own_flags_ = lenient.is_for_old_code_ = true;
    return lenient;
}

Compiler Compiler::with_newest_standard(const Cache& cache) const {
    const std::string key = "standard " + identity_;
    std::optional<Cache::Entry> found = cache.load(key);
    // Compilers old and new know these spellings.
    for (const char* flag : {"-std=c++2b", "-std=c++2a"}) {
        if (found || !run_command(command_ + Words{flag, "-E", "-x", "c++", "/dev/null"}).succeeded) continue;
        found = {{flag}, {}};
        cache.store(key, *found);
    }
    Compiler newest = *this;
    if (found) newest.flags_[0] = found->parts.at(0);
    newest.identity_ += '\0' + newest.flags_[0];
    return newest;
}

std::string Compiler::search_path_stamps() const {
    const IncludeFolders folders = named_include_folders();
    std::string stamps;
    for (const std::string& folder : folders.for_quotes + folders.for_both) stamps += stamp_of(folder) + '\0';
    return stamps;
}

bool Compiler::has_header(const std::string& name) const {
    const TempFolder folder(system_temp_folder());
    replace_file(folder / "probe.cpp", "#if !__has_include(<" + name + ">)\n#error missing\n#endif\n");
    return run_tool(command_ + flags_ + Words{"-E", folder / "probe.cpp"}, folder).succeeded;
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
    const std::string stand_ins = stand_in_folder(cache, folder);
    words = words + Words{"-idirafter", stand_ins};
    if (is_for_old_code_) words = words + Words{"-idirafter", stand_ins + "/legacy"};
    words = words + Words{mode_ == BuildMode::Submission ? "-MMD" : "-MD", "-MT", "unit", "-MF", rule};
    words = words +
            Words{"-pipe", "-fdiagnostics-color=never", is_clang_ ? "-ferror-limit=50" : "-fmax-errors=50"};

    const std::string started = folder / "started";
    replace_file(started, "");
    std::remove(rule.c_str());
    const Words environment =
        mode_ == BuildMode::Submission ? Words{system_path_without_libraries()} : Words();
    Compiled compiled = {run_tool(words + arguments, folder, environment)};
    if (stamp_of(rule).empty()) return compiled;

    // Some file systems keep time to two seconds.
    const double settled_s = age_of(started) + 2;
    compiled.may_be_kept = !compiled.timed_out && !contains(compiled.output, "fatal error: ");
    for (const std::string& path : prerequisites_in(read_file(rule))) {
        if (cache.owns(path) || path.starts_with(folder.path())) continue;
        compiled.dependencies.push_back({path, stamp_of(path)});
        compiled.may_be_kept &= age_of(path) >= settled_s;
    }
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

#include "cli/options.h"

#include <chrono>

#include "base/escape.h"
#include "process/parallel.h"
#include "report/terminal.h"

namespace tckit {

std::vector<Flag> with_running_flags(std::vector<Flag> flags) {
    flags.insert(flags.end(), {{"debug", "", "build with sanitizers, to find the line of a fault"},
                               {"legacy", "", "compile as leniently as TopCoder's older compilers did"},
                               {"jobs", "N", "run N cases at once (default: one a core)", 'j'},
                               {"time-limit", "S", "seconds of CPU, over the statement's"},
                               {"memory-limit", "MB", "memory, over the statement's"},
                               {"stack-limit", "MB", "stack, over the statement's"}});
    return flags;
}

Builder builder_for(const CommandLine& line) {
    return Builder(line.has("debug") ? BuildMode::Sanitized : BuildMode::Usual, line.has("legacy"));
}

std::size_t worker_count(const CommandLine& line) {
    constexpr std::size_t most = 64;  // each holds a few descriptors
    return std::min<std::size_t>(line.whole_number("jobs", 1, 4096).value_or(core_count()), most);
}

StatedLimits limit_flags(const CommandLine& line) {
    const auto megabytes = [&](std::string_view flag) -> std::optional<int> {
        if (const auto given = line.whole_number(flag, 1, 1 << 20)) return static_cast<int>(*given);
        return std::nullopt;
    };
    return {line.number("time-limit", 0.01, 86400), megabytes("memory-limit"), megabytes("stack-limit")};
}

std::uint64_t chosen_seed(const CommandLine& line) {
    const auto ticks =
        static_cast<std::uint64_t>(std::chrono::system_clock::now().time_since_epoch().count());
    return line.whole_number("seed", 0, UINT64_MAX).value_or(ticks % 999983);  // short enough to type
}

std::string command_to_rerun(const CommandLine& line, const std::vector<std::string>& words) {
    std::string command = own_name();
    for (const std::string& word : words) command += " " + shell_word(word);
    for (const char* flag : {"statements", "solutions", "time-limit", "memory-limit", "stack-limit"})
        for (const std::string& value : line.texts(flag))
            command += std::string(" --") + flag + " " + shell_word(value);
    return command + (line.has("debug") ? " --debug" : "") + (line.has("legacy") ? " --legacy" : "");
}

void warn_about(const Problem& problem) {
    for (const std::string& warning : problem.warnings) warn(warning);
    for (const std::string& fault : problem.unread_tests) warn(fault);
}

}  // namespace tckit

#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "cli/debugger.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "cli/watch.h"
#include "process/interrupt.h"
#include "report/json.h"

namespace tckit {
namespace {

// With no class named, a problem that has no solution yet is no fault.
std::vector<Trial> chosen_trials(const CommandLine& line) {
    std::vector<ProblemPaths> problems = problems_named(line.operands());
    const auto solved = [](const ProblemPaths& paths) { return path_exists(paths.solution); };
    const bool may_skip = line.operands().empty() && std::any_of(problems.begin(), problems.end(), solved);
    std::vector<Trial> trials;
    for (const ProblemPaths& paths : problems) {
        if (may_skip && !solved(paths)) {
            warn(paths.class_name + " is not judged: there is no " + paths.solution);
        } else {
            trials.push_back(prepared_trial(paths, line));
        }
    }
    return trials;
}

void keep_named_cases(std::vector<Trial>& trials, const std::vector<std::string>& names) {
    std::vector<std::string> unmatched = names;
    std::vector<std::string> known;
    bool all_were_read = true;
    for (Trial& trial : trials) {
        all_were_read &= trial.error.empty();
        for (const Case& one : trial.folder.cases) known.push_back(one.name);
        for (const std::string& name : keep_cases(trial.folder, names)) std::erase(unmatched, name);
    }
    if (all_were_read && !unmatched.empty())
        throw Error("no case is named " + unmatched[0] + suggestion(unmatched[0], known));
    std::erase_if(trials,
                  [](const Trial& trial) { return trial.error.empty() && trial.folder.cases.empty(); });
}

int exit_code_for(const std::vector<Trial>& trials) {
    int code = all_is_well;
    for (const Trial& trial : trials)
        code = std::max(code, !trial.error.empty()          ? cannot_work
                              : is_failure(trial.verdict()) ? answer_is_no
                                                            : all_is_well);
    return code;
}

int check_once(const CommandLine& line) {
    std::vector<Trial> trials = chosen_trials(line);
    if (line.has("case")) keep_named_cases(trials, line.texts("case"));
    for (const Trial& trial : trials) warn_of_violations(trial.folder);
    defer_interrupts();
    if (line.has("gdb")) return open_in_debugger(trials, line.has("legacy"));

    ReportOptions options = report_options(line, STDOUT_FILENO);
    std::size_t reported = 0;
    const auto report = [&](const Trial& trial) {
        if (!trial.error.empty()) return complain(trial.error);
        print_aside(build_remarks(trial.build));
        options.in_full = line.has("case") && trial.results.size() <= line.texts("case").size();
        if (!line.has("json")) print((reported++ == 0 ? "" : "\n") + trial_report(trial, options));
    };
    Builder builder = builder_for(line);
    run_trials(trials, builder, {worker_count(line), line.has("case"), show_progress, report});
    if (line.has("json")) {
        print(trials_json(trials));
    } else if (trials.size() > 1) {
        print("\n" + total_line(trials, options.style));
    }
    builder.prepare_for_next_time();
    return exit_code_for(trials);
}

int run_check(const CommandLine& line) {
    limit_flags(line);  // a mistake in these should end even a watch
    worker_count(line);
    if (line.has("gdb") && (line.has("watch") || line.has("json")))
        throw Error("--gdb goes with neither --watch nor --json");
    if (!line.has("watch")) return check_once(line);
    watch(line, [&] { return check_once(line); });
}

}  // namespace

Command check_command() {
    return {
        .name = "check",
        .operands = "[CLASS...]",
        .summary = "Compile solutions, run their cases and compare the results",
        .example = "tckit check KnightsTour --case 'example 2'",
        .flags =
            with_running_flags({{"case", "NAME", "run only this case and show it in full, or only this file"},
                                {"watch", "", "run again at each save"},
                                {"gdb", "", "open the one case of --case in gdb, or lldb"},
                                {"all", "", "give every case a line, however many there are"},
                                json_flag}),
        .run = run_check,
    };
}

}  // namespace tckit

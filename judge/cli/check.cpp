#include "cli/check.h"

#include <unistd.h>

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "process/interrupt.h"
#include "report/json.h"
#include "report/overview.h"

namespace tckit {
namespace {

constexpr std::size_t max_long_reports = 5;

// With no class named, a problem that has no solution yet is no fault.
std::vector<Trial> prepared_trials(std::vector<ProblemFolder> problems, const CommandLine& line) {
    const auto solved = [](const ProblemFolder& folder) { return path_exists(folder.paths.solution); };
    const bool may_skip = line.operands().empty() && any_item(problems, solved);
    std::vector<Trial> trials;
    for (ProblemFolder& folder : problems) {
        if (may_skip && !solved(folder)) {
            warn(folder.paths.name + " is not judged: there is no " + folder.paths.solution);
        } else {
            trials.push_back(prepared_trial(with_reference(std::move(folder), line), line));
        }
    }
    return trials;
}

// A run such as "system 0" to "system 150" is given by its ends.
std::string names_in_brief(const std::vector<std::string>& names) {
    constexpr std::size_t max_runs = 20;
    const auto kind_of = [](const std::string& name) { return name.substr(0, name.rfind(' ')); };
    std::vector<std::string> runs;
    for (std::size_t start = 0, end = 0; start < names.size(); start = end) {
        while (end < names.size() && kind_of(names[end]) == kind_of(names[start])) ++end;
        if (end - start > 5) {
            runs.push_back(names[start] + " to " + names[end - 1]);
        } else {
            for (std::size_t at = start; at < end; ++at) runs.push_back(names[at]);
        }
    }
    const bool has_more = runs.size() > max_runs;
    if (has_more) runs.resize(max_runs);
    return "\nthe cases are: " + joined(runs, ", ") + (has_more ? ", …" : "");
}

void keep_named_cases(std::vector<Trial>& trials, const std::vector<std::string>& names) {
    std::vector<std::string> unmatched = names;
    std::vector<std::string> known;
    bool all_were_read = true;
    for (Trial& trial : trials) {
        all_were_read &= trial.error.empty();
        trial.folder.problem.unread_tests.clear();  // they were not asked for
        for (const Case& one : trial.folder.cases) known.push_back(one.name);
        for (const std::string& name : keep_cases(trial.folder, names)) std::erase(unmatched, name);
    }
    if (all_were_read && !unmatched.empty())
        throw Error("no case is named " + unmatched[0] + suggestion(unmatched[0], known) +
                    names_in_brief(known));
    std::erase_if(trials,
                  [](const Trial& trial) { return trial.error.empty() && trial.folder.cases.empty(); });
}

// Prints each problem as it is finished, and then the totals.
class CheckReport {
public:
    CheckReport(const CommandLine& line, const Selection& selection, const std::vector<Trial>& trials)
        : line_(line),
          selection_(selection),
          total_(trials.size()),
          options_(report_options(line, STDOUT_FILENO)),
          width_(file_column_width(trials)),
          is_short_(!picks_cases() &&
                    (selection.searched || (total_ > max_long_reports && !line.has("all")))) {}

    bool is_short() const { return is_short_; }
    bool picks_cases() const { return line_.has("case") || line_.has("input"); }

    void progress(const std::string& status) const {
        show_progress(total_ == 1 ? status
                                  : "judged " + std::to_string(finished_) + " of " + std::to_string(total_) +
                                        "; " + status);
    }

    void add(const Trial& trial) {
        ++finished_;
        if (is_short_ && !line_.has("json")) return print(overview_line(trial, width_, options_));
        if (!trial.error.empty()) return complain(trial.error);
        if (!is_short_) print_aside(build_remarks(trial.build));
        options_.in_full =
            picks_cases() && trial.results.size() <= std::max<std::size_t>(line_.texts("case").size(), 1);
        if (!line_.has("json")) print((shown_++ == 0 ? "" : "\n") + trial_report(trial, options_));
    }

    void finish(const std::vector<Trial>& trials) const {
        if (line_.has("json")) return print(trials_json(trials, selection_.passed_over));
        if (trials.size() > 1 || is_short_) print("\n" + total_line(trials, options_.style));
        if (!is_short_) return;
        print(passed_over_text(selection_.passed_over, line_.has("all")) + legacy_advice(trials));
        const auto failed = std::find_if_not(trials.begin(), trials.end(), is_clean_pass);
        if (failed != trials.end())
            print(printable("To look at one: " + command_to_rerun(line_, {"check", failed->folder.word}) +
                            "\n"));
    }

private:
    const CommandLine& line_;
    const Selection& selection_;
    std::size_t total_;
    ReportOptions options_;
    std::size_t width_;
    bool is_short_;
    std::size_t finished_ = 0;
    std::size_t shown_ = 0;
};

void name_fail_fast(const Trial& trial) {
    print_aside(printable_line(trial.folder.paths.solution) +
                " keeps timing out; --fail-fast stops at the first failure\n");
}

void judge_all(std::vector<Trial>& trials, Builder& builder, CheckReport& report, const CommandLine& line) {
    const TrialOptions options = {.workers = worker_count(line),
                                  .keep_passing_output = report.picks_cases(),
                                  .on_progress = [&](const std::string& status) { report.progress(status); },
                                  .on_finished = [&](const Trial& trial) { report.add(trial); },
                                  .fail_fast = line.has("fail-fast"),
                                  .places_crashes = !report.is_short(),
                                  .on_slow = name_fail_fast};
    if (line.has("compare") || line.has("reference"))
        for (Trial& trial : trials) expect_as_reference_does(trial, builder, options.workers);
    run_trials(trials, builder, options);
}

int check_once(const CommandLine& line) {
    show_progress(line.operands().empty() ? "" : "reading");
    Selection selection = selection_to_check(line);
    std::vector<Trial> trials = chosen_trials(selection, line);
    defer_interrupts();
    if (line.has("gdb")) return open_in_debugger(trials, line.has("legacy"));

    CheckReport report(line, selection, trials);
    Builder builder = builder_for(line);
    judge_all(trials, builder, report, line);
    pass_over_unstarted(trials, selection);
    report.finish(trials);
    builder.prepare_for_next_time();
    return exit_code_for(trials);
}

}  // namespace

// Stubs, and solutions with no statement, get a report that says so.
Selection selection_to_check(const CommandLine& line) {
    Selection selection = selection_named(line.operands(), line.has("input") ? Cases::Examples : Cases::All);
    const auto is_solution = [](const PassedOver& file) { return file.kind != PassedOver::NoSolution; };
    if (!selection.problems.empty() || any_item(selection.passed_over, is_solution)) return selection;
    print_aside(passed_over_text(selection.passed_over, line.has("all")));
    throw Error("no solution is in " + joined(line.operands(), " or "));
}

std::vector<Trial> chosen_trials(Selection& selection, const CommandLine& line) {
    if (line.has("input") && selection.problems.size() > 1)
        throw Error("--input is for one solution; name it, as in `tckit check " +
                    shell_word(selection.problems[0].word) + " --input ...`");
    std::vector<Trial> trials = prepared_trials(std::move(selection.problems), line);
    if (line.has("case")) keep_named_cases(trials, line.texts("case"));
    for (const Trial& trial : trials) warn_of_violations(trial.folder);
    return trials;
}

void pass_over_unstarted(std::vector<Trial>& trials, Selection& selection) {
    for (const Trial& trial : trials)
        if (is_not_started(trial))
            selection.passed_over.push_back({trial.folder.paths.solution, "", PassedOver::NotStarted});
    std::erase_if(trials, is_not_started);
    sort_by_path(selection.passed_over);
}

int once_or_watching(const CommandLine& line, int (*once)(const CommandLine&)) {
    limit_flags(line);  // a mistake in these should end even a watch
    worker_count(line);
    if (line.has("gdb") && (line.has("watch") || line.has("json")))
        throw Error("--gdb goes with neither --watch nor --json");
    if (line.texts("input").size() > 1)
        throw Error("--input is given once; a blank line in it starts another case");
    if (!line.has("watch")) return once(line);
    selection_to_check(line);  // a mistyped class should end it now
    watch(line, [&] { return once(line); });
}

Command check_command() {
    return {
        .name = "check",
        .operands = "[CLASS|FILE|DIR...]",
        .summary = "Compile solutions, run their cases and compare the results",
        .example = "tckit check KnightsTour --case 'example 2'",
        .flags =
            with_running_flags({{"case", "NAME", "run only this case and show it in full, or only this file"},
                                {"input", "TEXT", "run only this, written as in a case file"},
                                {"compare", "", "take a missing expected value from the reference"},
                                reference_flag,
                                {"fail-fast", "", "stop a solution at its first failing case"},
                                {"watch", "", "run again at each save"},
                                {"gdb", "", "open the one case of --case or --input in gdb, or lldb"},
                                {"all", "", "give every case a line; for a folder, every file passed over"},
                                json_flag}),
        .run = [](const CommandLine& line) { return once_or_watching(line, check_once); },
    };
}

}  // namespace tckit

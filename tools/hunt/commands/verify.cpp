#include <unistd.h>

#include <mutex>

#include "base/error.h"
#include "base/escape.h"
#include "base/scan.h"
#include "base/strings.h"
#include "cli/check.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/commands/finding_report.h"
#include "hunt/commands/verification.h"
#include "process/interrupt.h"
#include "process/parallel.h"
#include "process/platform.h"
#include "report/details.h"
#include "report/json.h"
#include "report/overview.h"

namespace tckit::commands {
namespace {

constexpr double seconds_each_of_many = 2;

bool can_go_on(const Trial& trial) {
    return trial.error.empty() && !is_failure(trial.verdict()) && !is_not_started(trial);
}

// One run of the command: the cases of all its solutions, then their hunts, then the verdicts.
class VerifyRun {
public:
    explicit VerifyRun(const CommandLine& line) : line_(line) {
        report_.style = style_for(line);
        report_.rerun = [plain = report_.rerun, &line](const Trial& trial, const Case& one) {
            return plain(trial, one) + (trial.limits.sanitized && !line.has("debug") ? " --debug" : "");
        };
    }

    int run() {
        defer_interrupts();
        judge_cases();
        pass_over_unstarted(trials_, selection_);
        hunted_.resize(trials_.size());
        is_alone_ ? hunt_alone() : hunt_each();
        if (is_alone_) report_alone();
        if (line_.has("json")) {
            const auto hunts = mapped(hunted_, [](const Verification& one) {
                return "\"hunt\": " + std::string(scan::trim_end(one.hunt_json));
            });
            print(trials_json(trials_, selection_.passed_over, hunts));
        } else if (!is_alone_) {
            report_each();
        }
        builder_.prepare_for_next_time();
        return exit_code_for(trials_);
    }

private:
    // The usual build goes first, as it is the quickest and names the user's own lines. Its trial is kept
    // unless the site's build fails.
    void judge_cases() {
        const TrialOptions options = {.workers = hunt_.workers,
                                      .on_progress = show_progress,
                                      .fail_fast = line_.has("fail-fast"),
                                      .places_crashes = is_alone_};
        if (line_.has("compare") || line_.has("reference"))
            for (Trial& trial : trials_)
                if (!every_item(trial.folder.cases, &Case::expected))
                    expect_as_reference_does(trial, builder_, options.workers);
        std::vector<Trial> submitted = trials_;
        run_trials(trials_, builder_, options);
        for (std::size_t i = 0; i < trials_.size(); ++i)
            if (!can_go_on(trials_[i])) submitted[i].error = "it has failed already";
        run_as_submitted(submitted, line_, options);
        for (std::size_t i = 0; i < trials_.size(); ++i) {
            if (!can_go_on(trials_[i])) continue;
            Build& build = submitted[i].build;
            if (!build.objection.empty())
                build = {"", trials_[i].source.path +
                                 ": error: the site would refuse it: " + build.objection + "\n"};
            if (!can_go_on(submitted[i])) trials_[i] = std::move(submitted[i]);
        }
    }

    void hunt_alone() {
        Trial& trial = trials_[0];
        print_aside(build_remarks(trial.build));
        if (!can_go_on(trial)) return;
        say_for(line_, heading_of(trial) + score_of(trial, report_) + ", as " +
                           std::string(trial.folder.problem.signature.site->title) + " builds and runs it\n");
        hunted_[0] = verify_by_hunts(trial, builder_, hunt_, line_, true);
    }

    // A solution a core leaves none idle while a reference compiles.
    void hunt_each() {
        HuntOptions options = hunt_;
        const auto count = static_cast<std::size_t>(std::count_if(trials_.begin(), trials_.end(), can_go_on));
        options.workers = std::max<std::size_t>(1, hunt_.workers / std::max<std::size_t>(1, count));
        options.on_progress = [](const std::string&) {};
        if (!line_.has("time") && !line_.has("count")) options.seconds = seconds_each_of_many;
        std::mutex mutex;
        std::size_t started = 0;
        parallel_for(trials_.size(), hunt_.workers, [&](std::size_t at, std::size_t) {
            if (!can_go_on(trials_[at])) return;
            {
                const std::lock_guard lock(mutex);
                show_progress("hunting " + std::to_string(++started) + " of " + std::to_string(count) + ": " +
                              trials_[at].folder.paths.name);
            }
            hunted_[at] = verify_by_hunts(trials_[at], builder_, options, line_, false);
        });
    }

    std::string heading_of(const Trial& trial) const {
        return report_.style.bold(printable_line(trial.folder.paths.name)) + ": ";
    }

    // Whether a hunt has the last word. An unsure case outranks hunts that found nothing.
    bool rests_on_hunt(std::size_t at) const {
        const std::vector<std::size_t> suspects = trials_[at].suspects();
        return trials_[at].error.empty() && !hunted_[at].grounds.empty() &&
               (suspects.empty()
                    ? is_clean_pass(trials_[at])
                    : hunted_[at].has_finding && suspects.back() + 1 == trials_[at].results.size());
    }

    std::string grounds_of(std::size_t at) const {
        const Doubt doubt = trials_[at].results.back().doubt;
        return printable_line(hunted_[at].grounds) + (doubt == Doubt::None ? "" : "; " + doubt_text(doubt)) +
               "\n";
    }

    void report_alone() const {
        const Trial& trial = trials_[0];
        if (!trial.error.empty()) return complain(trial.error);
        say_for(line_, rests_on_hunt(0)
                           ? heading_of(trial) + report_.style.as(trial.verdict(), name_of(trial.verdict())) +
                                 ", " + grounds_of(0)
                           : trial_report(trial, report_));
    }

    void report_each() const {
        const std::size_t width = file_column_width(trials_);
        for (std::size_t at = 0; at < trials_.size(); ++at) {
            const Verdict verdict = trials_[at].verdict();
            print(rests_on_hunt(at)
                      ? padded(printable_line(trials_[at].folder.paths.solution), width) + "  " +
                            report_.style.as(verdict, padded(name_of(verdict) + "  ", 5)) + grounds_of(at)
                      : overview_line(trials_[at], width, report_));
        }
        print("\n" + total_line(trials_, report_.style) +
              passed_over_text(selection_.passed_over, line_.has("all")));
        const auto failed = std::find_if_not(trials_.begin(), trials_.end(), is_clean_pass);
        if (failed != trials_.end())
            print("To look at one: " +
                  command_to_hunt(line_, failed->folder.paths, hunt_.seed, {}, "verify") + "\n");
    }

    const CommandLine& line_;
    const HuntOptions hunt_ = hunt_options(line_);
    ReportOptions report_ = report_options(line_, STDOUT_FILENO);
    Selection selection_ = selection_to_check(line_);
    std::vector<Trial> trials_ = chosen_trials(selection_, line_);
    const bool is_alone_ = trials_.size() == 1 && !selection_.searched;
    Builder builder_ = builder_for(line_);
    std::vector<Verification> hunted_;  // for each trial
};

// A debugger, or one input of a hunt, is no verdict: those flags are for the command that has them.
int run_verify(const CommandLine& line) {
    platform::share_one_heap();
    if (line.has("gdb")) return check_command().run(line);
    if (!line.has("show") && !line.has("slowest"))
        return once_or_watching(line, [](const CommandLine& same) { return VerifyRun(same).run(); });
    if (line.operands().size() != 1) throw Error("--show and --slowest are for one solution; name it");
    return stress_command().run(line);
}

}  // namespace

Command verify_command() {
    std::vector<Flag> flags = check_command().flags;
    for (const Flag& flag : stress_command().flags)
        if (!any_item(flags, [&](const Flag& known) { return std::string_view(known.name) == flag.name; }))
            flags.push_back(flag);
    return {
        .name = "verify",
        .operands = "[CLASS|FILE|DIR...]",
        .summary = "Judge as the site would: every case, then a hunt, then the largest inputs",
        .example = "tckit verify two-sum --solutions ~/leetcode",
        .flags = flags,
        .run = run_verify,
    };
}

}  // namespace tckit::commands

#include "base/error.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/commands/finding_report.h"
#include "process/interrupt.h"
#include "process/platform.h"
#include "statement/case_file.h"

namespace tckit::commands {
namespace {

// One run of the command, from the compiled programs to the exit code.
class StressRun {
public:
    StressRun(const CommandLine& line, const Trial& trial, Hunt& hunt)
        : line_(line), trial_(trial), hunt_(hunt) {}

    int run() {
        const Build& build = hunt_.judge().build();
        if (build.program.empty()) return end_uncompiled(build);
        print_aside(build_remarks(build));
        for (const std::string& warning : hunt_.supply().warnings()) warn(warning);
        say(hunt_heading(hunt_, style_) + legality_note(line_, folder_, hunt_.supply()) +
            unused_checker_note(hunt_));
        if (!line_.has("slowest")) hunt_.test_reference();
        const std::optional<Finding> failure = hunt_.search();
        if (const std::string crash = hunt_.reference_crash(); !crash.empty())
            warn(folder_.reference.path + " crashed on some inputs, which were not compared: " + crash);

        if (!line_.has("show")) hunt_.fit_growth(failure);
        if (line_.has("slowest") && (!failure || failure->result.verdict == Verdict::TLE))
            return end_with_slowest(failure ? failure : hunt_.tally().slowest);
        if (failure) return end_with_failure(*failure);
        return line_.has("show") ? end_with_input() : end_with_nothing();
    }

private:
    void say(const std::string& text) const { say_for(line_, text); }

    int end(const std::optional<Finding>& failure, const std::string& saved) const {
        if (line_.has("json")) print(hunt_json(hunt_, failure, saved));
        if (!failure) return all_is_well;
        return is_failure(failure->result.verdict) ? answer_is_no : cannot_work;
    }

    int end_uncompiled(const Build& build) const {
        say(compile_failure(folder_.paths.name, build, style_));
        Finding failure;
        failure.result.verdict = Verdict::CE;
        failure.result.cause = build.errors;
        return end(failure, "");
    }

    int end_with(const Finding& finding, const std::function<SavedCase()>& save) const {
        const std::string saved = report_.show(finding, save);
        if (!is_pass(finding.result.verdict)) return end(finding, saved);
        end(std::nullopt, saved);
        return saved.empty() ? cannot_work : all_is_well;
    }

    int end_with_failure(const Finding& found) const {
        const Finding failure = report_.shrunk(found);
        return end_with(failure, [&] { return report_.save(failure); });
    }

    int end_with_slowest(std::optional<Finding> slowest) {
        if (!slowest) throw Error(folder_.reference.path + " refused every input");
        try {
            hunt_.ask_patiently(*slowest, 0);
        } catch (const Interrupted&) {
            // It is saved without the reference's answer.
        }
        if (!is_failure(slowest->result.verdict)) say(hunt_summary(hunt_, style_));
        return end_with(*slowest, [&] {
            return save_slowest(folder_, slowest->input, hunt_.unchecked_for(slowest->input));
        });
    }

    int end_with_input() const {
        if (hunt_.tally().tried != hunt_.options().stop_at)
            throw Error("this hunt ends after " + counted(hunt_.tally().tried, "input"));
        print(case_text(hunt_.last_input(), folder_.problem.signature));
        return all_is_well;
    }

    int end_with_nothing() const {
        const HuntTally& tally = hunt_.tally();
        const std::string reference = folder_.reference.path;
        if (const std::string thrown = hunt_.reference_throw();
            !thrown.empty() && tally.compared < (tally.tried + 1) / 2)
            warn(reference + " answered few inputs; its first exception: " + thrown);
        if (hunt_.has_reference() && tally.compared == 0)
            throw Error(reference + " answered none of the inputs, so nothing was compared");
        say(hunt_summary(hunt_, style_));
        print_aside("To get the slowest input again: " +
                    command_to_hunt(line_, folder_.paths, hunt_.options().seed,
                                    {"--show", std::to_string(tally.slowest_number)}) +
                    "\n");
        return end(std::nullopt, "");
    }

    const CommandLine& line_;
    const Trial& trial_;
    Hunt& hunt_;
    const ProblemFolder& folder_ = trial_.folder;
    const FindingReport report_{line_, trial_, hunt_};
    const Style style_ = style_for(line_);
};

int run_stress(const CommandLine& line) {
    platform::share_one_heap();  // the workers take turns to draw, and each would keep room for the largest
    const HuntOptions options = hunt_options(line);
    Trial trial;
    trial.folder = with_reference(problem_named(line.operands()[0], Cases::Readable), line);
    warn_about(trial.folder.problem);
    trial.source = solution_source(trial.folder);
    trial.limits = limits_under(line, trial);
    defer_interrupts();
    Builder builder = builder_for(line);
    show_progress("compiling");
    for (const std::string& warning : borrow_reference(trial, builder)) warn(warning);
    Hunt hunt(builder, trial, options);
    const int code = StressRun(line, trial, hunt).run();
    builder.prepare_for_next_time();
    return code;
}

}  // namespace

HuntOptions hunt_options(const CommandLine& line) {
    constexpr double forever_s = 1e9;
    for (const char* flag : {"slowest", "json"})
        if (line.has("show") && line.has(flag)) throw Error("--show does not go with --" + std::string(flag));
    if (line.has("show") && !line.has("seed")) throw Error("--show needs the --seed of the hunt");
    const Schedule schedule = {line.has("slowest") ? Schedule::Aim::Slowest : Schedule::Aim::Answers,
                               line.whole_number("count", 1, UINT64_MAX).value_or(UINT64_MAX)};
    return {
        {chosen_seed(line), premises_of(line), schedule, worker_count(line)},
        line.number("time", 0, forever_s).value_or(line.has("count") || line.has("show") ? forever_s : 10),
        line.number("shrink-time", 0, forever_s).value_or(30),
        line.whole_number("show", 1, UINT64_MAX),
        show_progress};
}

Command stress_command() {
    return {
        .name = "stress",
        .operands = "CLASS",
        .summary = "Hunt for a failing input, shrink it and save it as a case",
        .example = "tckit stress KnightsTour --count 5000",
        .flags = with_running_flags(
            with_premise_flags({{"count", "N", "stop after N inputs"},
                                {"time", "S", "stop after S seconds (default: 10, unless --count is given)"},
                                {"shrink-time", "S", "shrink for at most S seconds (default: 30)"},
                                seed_flag,
                                reference_flag,
                                {"slowest", "", "search for the slowest input, and save it as slowest.txt"},
                                {"show", "N", "repeat the seed's hunt as far as input N, and print that"},
                                json_flag})),
        .run = run_stress,
    };
}

}  // namespace tckit::commands

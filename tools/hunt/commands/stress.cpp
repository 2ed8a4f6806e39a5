#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/commands/stress_report.h"
#include "hunt/stress/saved_case.h"
#include "process/interrupt.h"
#include "process/platform.h"
#include "report/details.h"
#include "report/problem_report.h"
#include "statement/case_file.h"

namespace tckit::commands {
namespace {

constexpr double forever_s = 1e9;

HuntOptions hunt_options(const CommandLine& line) {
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
            warn(folder_.paths.reference() + " crashed on some inputs, which were not compared: " + crash);

        if (line_.has("slowest") && (!failure || failure->result.verdict == Verdict::TLE))
            return end_with_slowest(failure ? failure : hunt_.tally().slowest);
        if (failure) return end_with_failure(*failure);
        return line_.has("show") ? end_with_input() : end_with_nothing();
    }

private:
    // Where standard output is for a script, the words for people go to standard error.
    bool is_piped() const { return line_.has("json") || line_.has("show"); }
    void say(const std::string& text) const { is_piped() ? print_aside(text) : print(text); }

    int end(const std::optional<Finding>& failure, const std::string& saved) const {
        if (line_.has("json")) print(hunt_json(hunt_, failure, saved));
        return failure ? answer_is_no : all_is_well;
    }

    int end_uncompiled(const Build& build) const {
        say(compile_failure(folder_.paths.class_name, build, style_));
        Finding failure;
        failure.result.verdict = Verdict::CE;
        failure.result.cause = build.errors;
        return end(failure, "");
    }

    // A long input would bury the report, and its file has the same lines.
    std::string text_to_paste(const Arguments& args, const SavedCase& saved) const {
        constexpr std::size_t longest_shown = 2000;
        const Site& site = *folder_.problem.signature.site;
        if (!site.has_test_box) return "";
        const std::string text = input_text(args, site);
        const std::string purpose = "To paste into " + std::string(site.title) + "'s test box";
        if (text.size() <= longest_shown || saved.path.empty()) return purpose + ":\n" + printable(text);
        return purpose + ", take the " + counted(args.size(), "line") + " below `Input:` in " +
               printable_line(saved.path) + "\n";
    }

    // An input that is not saved is shown in full.
    void show(const Finding& finding, const SavedCase& saved) const {
        const std::string name = stem_of(saved.path);
        say("\n" + case_details(finding.input, finding.result, folder_.problem.signature,
                                {style_, saved.path.empty(), &trial_.source}));
        if (!saved.path.empty())
            say(detail_row("saved", saved.path, style_) +
                detail_row("rerun",
                           command_to_rerun(line_, {"check", word_for(folder_.paths), "--case", name}),
                           style_));
        say(text_to_paste(finding.input.args, saved));
        if (!is_failure(finding.result.verdict)) return;
        if (hunt_.may_be_right(finding.result)) say("\n" + checker_advice(folder_));
        say(failure_places(saved.path, saved.line, name.empty() ? finding.input.name : name, finding.result));
        if (const std::vector<std::string> doubts = hunt_.unchecked_for(finding.input.args); !doubts.empty())
            say(doubt_note(doubts) + ways_to_settle(line_, folder_, hunt_.options().seed));
    }

    // A folder that is full or read-only must not cost the user what was found.
    int end_with(const Finding& finding, const std::function<SavedCase()>& save) const {
        SavedCase saved;
        std::string trouble;
        try {
            saved = save();
        } catch (const Error& error) {
            trouble = error.what();
        }
        show(finding, saved);
        const bool fails = is_failure(finding.result.verdict);
        const int code = end(fails ? std::optional(finding) : std::nullopt, saved.path);
        if (trouble.empty()) return code;
        complain("this input is not saved: " + trouble);
        return fails ? answer_is_no : cannot_work;
    }

    int end_with_failure(const Finding& found) {
        const std::string verdict = name_of(found.result.verdict);
        say((hunt_.is_doubtful(found) ? "doubtful " : "") + verdict + " on " + found.input.name +
            (hunt_.can_shrink() ? "; shrinking it\n" : "; a filter would allow it to be shrunk\n"));
        const Finding failure = hunt_.shrunk(found);
        std::string flags = "--seed " + std::to_string(hunt_.options().seed);
        for (const std::string& sentence : line_.texts("assume"))
            flags += " --assume " + shell_word(sentence);
        return end_with(failure, [&] {
            return save_failure(folder_, failure.input, verdict, flags,
                                hunt_.unchecked_for(failure.input.args));
        });
    }

    int end_with_slowest(std::optional<Finding> slowest) {
        if (!slowest) throw Error(folder_.paths.reference() + " refused every input");
        try {
            hunt_.ask_patiently(*slowest, 0);
        } catch (const Interrupted&) {
            // It is saved without the reference's answer.
        }
        if (!is_failure(slowest->result.verdict)) say(hunt_summary(hunt_, style_));
        return end_with(*slowest, [&] {
            return save_slowest(folder_, slowest->input, hunt_.unchecked_for(slowest->input.args));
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
        const std::string reference = folder_.paths.reference();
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
    const Style style_ = Style::of(is_piped() ? STDERR_FILENO : STDOUT_FILENO);
};

int run_stress(const CommandLine& line) {
    platform::share_one_heap();  // the workers take turns to draw, and each would keep room for the largest
    const HuntOptions options = hunt_options(line);
    Trial trial;
    trial.folder = open_problem(with_reference(problem_named(line.operands()[0]), line), BadCases::Warn);
    warn_about(trial.folder.problem);
    trial.source = solution_source(trial.folder.paths);
    trial.limits = limits_under(line, trial);
    defer_interrupts();
    Builder builder = builder_for(line);
    show_progress("compiling");
    Hunt hunt(builder, trial, options);
    const int code = StressRun(line, trial, hunt).run();
    builder.prepare_for_next_time();
    return code;
}

}  // namespace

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

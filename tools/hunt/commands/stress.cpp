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
    return {
        {chosen_seed(line), line.has("loose"), line.has("slowest"), worker_count(line)},
        line.whole_number("count", 1, UINT64_MAX).value_or(UINT64_MAX),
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
        say(legality_note(folder_, hunt_.supply()) + hunt_heading(hunt_, style_));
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

    void show(const Finding& finding, const SavedCase& saved) const {
        const std::string name = stem_of(saved.path);
        say("\n" +
            case_details(finding.input, finding.result, folder_.problem.signature,
                         {style_, false, &trial_.source}) +
            detail_row("saved", saved.path, style_) +
            detail_row("rerun", command_to_rerun(line_, {"check", word_for(folder_.paths), "--case", name}),
                       style_));
        if (!is_failure(finding.result.verdict)) return;
        say(doubt_note(unchecked_));
        if (finding.result.verdict == Verdict::WA && folder_.problem.several_answers &&
            !hunt_.judge().has_checker())
            say("\n" + checker_advice(folder_));
        say(failure_places(saved.path, saved.line, name, finding.result));
    }

    int end_with_failure(const Finding& found) {
        const std::string verdict = name_of(found.result.verdict);
        say((hunt_.is_doubtful() ? "doubtful " : "") + verdict + " on " + found.input.name +
            (hunt_.can_shrink() ? "; shrinking it\n" : "; a filter would allow it to be shrunk\n"));
        const Finding failure = hunt_.shrunk(found);
        const SavedCase saved =
            save_failure(folder_, failure.input, verdict, hunt_.options().seed, unchecked_);
        show(failure, saved);
        return end(failure, saved.path);
    }

    int end_with_slowest(std::optional<Finding> slowest) {
        if (!slowest) throw Error(folder_.paths.reference() + " refused every input");
        try {
            hunt_.ask_patiently(*slowest, 0);
        } catch (const Interrupted&) {
            // It is saved without the reference's answer.
        }
        const bool fails = is_failure(slowest->result.verdict);
        if (!fails) say(hunt_summary(hunt_, style_));
        const SavedCase saved = save_slowest(folder_, slowest->input, unchecked_);
        show(*slowest, saved);
        return end(fails ? slowest : std::nullopt, saved.path);
    }

    int end_with_input() const {
        if (hunt_.tally().tried != hunt_.options().stop_at)
            throw Error("this hunt ends after " + counted(hunt_.tally().tried, "input"));
        print(case_text(hunt_.last_input(), folder_.problem.signature));
        return all_is_well;
    }

    // With each flag that has a say in the inputs.
    std::string command_to_show(std::uint64_t number) const {
        std::vector<std::string> words = {"stress", word_for(folder_.paths), "--seed",
                                          std::to_string(hunt_.options().seed)};
        for (const std::string flag : {"count", "reference"})
            if (const auto value = line_.text(flag)) words.insert(words.end(), {"--" + flag, *value});
        if (line_.has("loose")) words.emplace_back("--loose");
        words.insert(words.end(), {"--show", std::to_string(number)});
        return command_to_rerun(line_, words);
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
                    printable_line(command_to_show(tally.slowest_number)) + "\n");
        return end(std::nullopt, "");
    }

    const CommandLine& line_;
    const Trial& trial_;
    Hunt& hunt_;
    const ProblemFolder& folder_ = trial_.folder;
    const std::vector<std::string>& unchecked_ = hunt_.supply().legality().unchecked;
    const Style style_ = Style::of(is_piped() ? STDERR_FILENO : STDOUT_FILENO);
};

int run_stress(const CommandLine& line) {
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
            {{"count", "N", "stop after N inputs"},
             {"time", "S", "stop after S seconds (default: 10, unless --count is given)"},
             {"shrink-time", "S", "shrink for at most S seconds (default: 30)"},
             seed_flag,
             reference_flag,
             {"loose", "", "keep only the understood constraints, not the known cases' habits"},
             {"slowest", "", "search for the slowest input, and save it as slowest.txt"},
             {"show", "N", "repeat the seed's hunt as far as input N, and print that"},
             json_flag}),
        .run = run_stress,
    };
}

}  // namespace tckit::commands

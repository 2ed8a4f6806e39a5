#include <unistd.h>

#include "base/error.h"
#include "base/file.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "process/interrupt.h"
#include "report/details.h"
#include "report/stress_report.h"
#include "statement/case_file.h"
#include "verdict/limits.h"

namespace tckit {
namespace {

constexpr double forever_s = 1e9;

HuntOptions hunt_options(const CommandLine& line) {
    return {chosen_seed(line),
            line.whole_number("count", 1, UINT64_MAX).value_or(UINT64_MAX),
            line.number("time", 0, forever_s).value_or(line.has("count") ? forever_s : 10),
            line.number("shrink-time", 0, forever_s).value_or(30),
            worker_count(line),
            show_progress};
}

// Hunting again before the fault is mended should not pile up copies of one case.
std::string save_finding(const Finding& finding, const ProblemFolder& folder, std::uint64_t seed) {
    const std::string text = case_text(finding.input, folder.problem.signature);
    for (const std::string& name : visible_names(folder.paths.folder)) {
        if (!name.starts_with("stress-") || !name.ends_with(".txt")) continue;
        const std::string saved = read_file(folder.paths.in_folder(name));
        if (saved.substr(saved.find('\n') + 1) == text) return folder.paths.in_folder(name);
    }
    const std::string title = "# " + name_of(finding.result.verdict) + " found by tckit stress --seed " +
                              std::to_string(seed) + "\n";
    return create_numbered(folder.paths, "stress", ".txt", title + text);
}

void report_finding(const Finding& finding, const Hunt& hunt, const Trial& trial, const CommandLine& line,
                    std::uint64_t seed) {
    const ProblemFolder& folder = trial.folder;
    const Style style = Style::of(STDOUT_FILENO);
    print("\n" + case_details(finding.input, finding.result, folder.problem.signature,
                              {style, false, &trial.source}));
    const std::string path = save_finding(finding, folder, seed);
    print(detail_row("saved", path, style) +
          detail_row("rerun",
                     command_to_rerun(line, {"check", word_for(folder.paths), "--case", stem_of(path)}),
                     style));
    if (finding.result.verdict == Verdict::WA && folder.problem.several_answers &&
        !hunt.judge().has_checker())
        print("\n" + checker_advice(folder));
}

int hunt_in(const Trial& trial, Builder& builder, const CommandLine& line) {
    const ProblemPaths& paths = trial.folder.paths;
    const Style style = Style::of(STDOUT_FILENO);
    const HuntOptions options = hunt_options(line);
    show_progress("compiling");
    Hunt hunt(builder, trial, options);
    if (hunt.judge().build().program.empty()) {
        print(compile_failure(paths.class_name, hunt.judge().build(), style));
        return answer_is_no;
    }
    print_aside(build_remarks(hunt.judge().build()));
    print(legality_note(trial.folder, hunt.inputs()) +
          hunt_heading(paths, options.seed, hunt.has_reference(), style));
    hunt.test_reference();
    const std::optional<Finding> finding = hunt.search();
    const std::string crash = hunt.reference_crash();
    if (!crash.empty())
        warn(paths.reference() + " crashed on some inputs, which were not compared: " + crash);
    if (finding) {
        print(name_of(finding->result.verdict) + " on " + finding->input.name +
              (hunt.can_shrink() ? "; shrinking it\n" : "; a filter would allow it to be shrunk\n"));
        report_finding(hunt.shrunk(*finding), hunt, trial, line, options.seed);
        return answer_is_no;
    }
    if (hunt.has_reference() && hunt.tally().compared == 0)
        throw Error(paths.reference() + " answered none of the inputs, so nothing was compared");
    print(hunt_summary(paths, hunt.tally(), hunt.has_reference(), style));
    return all_is_well;
}

int run_stress(const CommandLine& line) {
    Trial trial;
    trial.folder = open_statement(problem_named(line.operands()[0]));
    trial.source = solution_source(trial.folder.paths);
    trial.limits = limits_under(line, trial);
    defer_interrupts();
    Builder builder = builder_for(line);
    const int code = hunt_in(trial, builder, line);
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
        .flags =
            with_running_flags({{"count", "N", "stop after N inputs"},
                                {"time", "S", "stop after S seconds (default: 10, unless --count is given)"},
                                {"shrink-time", "S", "shrink for at most S seconds (default: 30)"},
                                seed_flag}),
        .run = run_stress,
    };
}

}  // namespace tckit

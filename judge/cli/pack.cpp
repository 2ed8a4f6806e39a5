#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "markup/decode.h"
#include "process/interrupt.h"

namespace tckit {
namespace {

// Why the packed text must not be submitted, or "". Everything that it shows goes to standard error.
std::string objection_after_judging(const ProblemFolder& folder, const CommandLine& line) {
    std::vector<Trial> trials = {prepared_trial(folder, line)};
    defer_interrupts();
    run_as_submitted(trials, line,
                     {.workers = worker_count(line), .on_progress = show_progress, .places_crashes = true});
    const Trial& trial = trials[0];
    if (!trial.error.empty()) throw Error(trial.error);
    const ReportOptions options = report_options(line, STDERR_FILENO);
    print_aside(is_pass(trial.verdict()) ? summary_line(trial, options) : trial_report(trial, options));
    if (std::string objection = objection_to(trial); !objection.empty()) return objection;
    print_aside(printable(trial.build.notes));
    if (!trial.folder.problem.unread_tests.empty())
        throw Error(folder.paths.name +
                    " is not packed: a test could not be read. --force prints it even so");
    return "";
}

int run_pack(const CommandLine& line) {
    const ProblemFolder folder =
        only_problem_named(line.operands()[0], line.has("force") ? Cases::Examples : Cases::All);
    const ProblemPaths& paths = folder.paths;
    const std::string text = solution_source(folder).submission;
    const std::string objection = line.has("force") ? "" : objection_after_judging(folder, line);
    if (!objection.empty()) {
        complain(paths.name + " is not packed: " + objection + ". --force prints it even so");
        return answer_is_no;
    }
    print(isatty(STDOUT_FILENO) != 0 ? printable(decode(paths.solution, text)) : text);
    return all_is_well;
}

}  // namespace

Command pack_command() {
    return {
        .name = "pack",
        .operands = "CLASS",
        .summary = "Print the one file to submit, after judging that very text",
        .example = "tckit pack KnightsTour > submit.cpp",
        .flags = {{"force", "", "print it without judging it"}},
        .run = run_pack,
    };
}

}  // namespace tckit

#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "markup/decode.h"
#include "process/interrupt.h"

namespace tckit {
namespace {

// Why the packed text must not be submitted, or "". Everything that it shows goes to standard error.
std::string objection_to(const ProblemPaths& paths, const std::string& text, const CommandLine& line) {
    std::vector<Trial> trials = {prepared_trial(paths, line)};
    Trial& trial = trials[0];
    if (!trial.error.empty()) throw Error(trial.error);
    const Language& language = *trial.source.language;
    const std::string packed = paths.class_name + std::string(language.extensions[0]) + " (packed)";
    trial.source = language.submitted(text == read_file(paths.solution) ? paths.solution : packed, text);

    defer_interrupts();
    Builder builder(BuildMode::Submission);
    run_trials(trials, builder, {worker_count(line), false, show_progress, [](const Trial&) {}});
    if (!trial.error.empty()) throw Error(trial.error);
    const ReportOptions options = report_options(line, STDERR_FILENO);
    print_aside(is_failure(trial.verdict()) ? trial_report(trial, options) : summary_line(trial, options));
    if (trial.verdict() == Verdict::CE) return "it does not compile alone with TopCoder's flags";
    if (!trial.build.objection.empty()) return trial.build.objection;
    return is_failure(trial.verdict()) ? "it fails a case" : "";
}

int run_pack(const CommandLine& line) {
    const ProblemPaths paths = problem_named(line.operands()[0]);
    const std::string text = solution_source(paths).submission;
    const std::string objection = line.has("force") ? "" : objection_to(paths, text, line);
    if (!objection.empty()) {
        complain(paths.class_name + " is not packed: " + objection + ". --force prints it even so");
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

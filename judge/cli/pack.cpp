#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "markup/decode.h"
#include "process/interrupt.h"
#include "verdict/limits.h"

namespace tckit {
namespace {

Trial judged_in(BuildMode mode, Trial trial, const CommandLine& line) {
    std::vector<Trial> trials = {std::move(trial)};
    Builder builder(mode);
    run_trials(trials, builder, {.workers = worker_count(line), .on_progress = show_progress});
    return std::move(trials[0]);
}

// The sanitizer gets the source itself, so that a fault is shown at the user's own line.
bool fails_under_sanitizer(Trial trial, const CommandLine& line) {
    trial.limits = limits_for(trial.folder.problem, *trial.source.language, limit_flags(line), true);
    trial = judged_in(BuildMode::Sanitized, std::move(trial), line);
    if (!trial.error.empty() || trial.verdict() == Verdict::CE) {
        warn("it is not judged under the sanitizer; `tckit check --debug` shows why");
        return false;
    }
    ReportOptions options = report_options(line, STDERR_FILENO);
    options.rerun = [plain = options.rerun](const Trial& failed, const Case& one) {
        return plain(failed, one) + " --debug";
    };
    if (is_failure(trial.verdict())) print_aside(trial_report(trial, options));
    return is_failure(trial.verdict());
}

// Why the packed text must not be submitted, or "". Everything that it shows goes to standard error.
std::string objection_to(const ProblemFolder& folder, const std::string& text, const CommandLine& line) {
    const ProblemPaths& paths = folder.paths;
    const Trial prepared = prepared_trial(folder, line);
    if (!prepared.error.empty()) throw Error(prepared.error);
    const Language& language = *prepared.source.language;
    const Site& site = *prepared.folder.problem.signature.site;
    const std::string packed = paths.name + std::string(language.extensions[0]) + " (packed)";
    Trial trial = prepared;
    trial.source = language.submitted(text == folder.code ? paths.solution : packed, text);

    defer_interrupts();
    trial = judged_in(BuildMode::Submission, std::move(trial), line);
    if (!trial.error.empty()) throw Error(trial.error);
    const ReportOptions options = report_options(line, STDERR_FILENO);
    print_aside(is_failure(trial.verdict()) ? trial_report(trial, options) : summary_line(trial, options));
    const std::string title(site.title);
    if (trial.verdict() == Verdict::CE) return "it does not compile alone with " + title + "'s flags";
    if (!trial.build.objection.empty()) return trial.build.objection;
    if (is_failure(trial.verdict())) return "it fails a case";
    print_aside(printable(trial.build.notes));
    if (!trial.folder.problem.unread_tests.empty())
        throw Error(paths.name + " is not packed: a test could not be read. --force prints it even so");
    if (site.sanitizes && language.has_sanitizers && fails_under_sanitizer(prepared, line))
        return "it fails under the sanitizer, as it would on " + title;
    return "";
}

int run_pack(const CommandLine& line) {
    const ProblemFolder folder =
        only_problem_named(line.operands()[0], line.has("force") ? Cases::Examples : Cases::All);
    const ProblemPaths& paths = folder.paths;
    const std::string text = solution_source(folder).submission;
    const std::string objection = line.has("force") ? "" : objection_to(folder, text, line);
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

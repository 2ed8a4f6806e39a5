#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/options.h"
#include "languages/table.h"
#include "process/interrupt.h"
#include "process/parallel.h"
#include "report/problem_report.h"
#include "setup/commands.h"
#include "setup/intake.h"
#include "setup/listing.h"
#include "setup/pasted.h"
#include "setup/skeletons.h"
#include "verdict/limits.h"
#include "verdict/trial.h"
#include "workspace/source_file.h"

namespace tckit {
namespace {

// The user now goes off to think, so the first check need not wait for the library's headers.
void get_ready_to_compile(const std::string& solution, const Site& site) try {
    Builder builder(BuildMode::Usual);
    builder.expect(read_source(solution), site);
    builder.prepare_for_next_time();
} catch (const Error&) {
    return;  // `check` will say what is wrong
}

// Whatever keeps one from being judged, it has not passed.
std::vector<bool> passing_among(const std::vector<ProblemPaths>& problems) {
    std::vector<Trial> trials(problems.size());
    for (std::size_t i = 0; i < problems.size(); ++i) {
        try {
            trials[i].folder = open_problem(problems[i]);
            trials[i].source = read_source(problems[i].solution);
            trials[i].limits = limits_for(trials[i].folder.problem, *trials[i].source.language);
        } catch (const Error& error) {
            trials[i].error = error.what();
        }
    }
    std::vector<bool> passes;
    const auto finished = [&](const Trial& trial) {
        passes.push_back(trial.error.empty() && trial.verdict() == Verdict::AC);
    };
    if (!trials.empty()) defer_interrupts();
    Builder builder(BuildMode::Usual);
    run_trials(trials, builder, {core_count(), false, show_progress, finished, true});
    return passes;
}

void report_one(const std::string& name, const Problem& problem, const Importer& importer,
                const Language* language) {
    ProblemPaths paths = importer.workspace().paths_of(name);
    if (language != nullptr) paths.solution = importer.solution_path(name, *language);
    const bool is_stub =
        importer.wrote_stubs() || identify_source(paths.solution, "", std::nullopt).objection == not_started;
    const std::string next = own_name() + (is_stub && problem.examples.empty() ? " add " : " check ") +
                             shell_word(word_for(paths));
    const ConstraintReading constraints = constraints_of(problem);
    for (const std::string& warning : constraints.warnings) warn(warning);
    const std::string unenforced =
        unenforced_sentences(constraints.constraints) + unenforced_sentences(constraints.promises);
    print(
        problem_summary(name, problem, constraints, *language_of(paths.solution), Style::of(STDOUT_FILENO)) +
        (unenforced.empty() ? "" : "\nNot understood, so not enforced:\n" + unenforced) + "\n" +
        printable(importer.log() + "\nNext: " + (is_stub ? "edit " + paths.solution + ", then run " : "") +
                  next + "\n"));
    get_ready_to_compile(paths.solution, *problem.signature.site);
}

void report_many(const Importer& importer, bool in_full) {
    constexpr std::size_t max_log_lines = 20;
    const bool is_listed = in_full || lines_of(importer.log()).size() <= max_log_lines;
    print(printable(is_listed ? importer.log() + "\n" : "") + counted(importer.problems().size(), "problem") +
          " taken in: " + importer.counts() + (is_listed ? "" : "; --all lists them") +
          ". Next: " + own_name() + " check\n");
}

int run_new(const CommandLine& line) {
    const Language* language = line.has("lang") ? &language_named(*line.text("lang")) : nullptr;
    if (asks_for_skeletons(line))
        return write_skeletons(line, language != nullptr ? *language : *all_languages()[0]);
    const std::string template_path = line.text("template").value_or("");
    if (language == nullptr) language = language_of(template_path);

    Importer importer(Workspace::above(".").value_or(Workspace("")), {language, template_path});
    ImportTroubles troubles;
    if (line.operands().empty() || line.operands() == std::vector<std::string>{"-"}) {
        const ProblemFolder pasted = lone_statement("stdin", statement_from("-"));
        troubles.warnings = pasted.problem.warnings;
        importer.take(pasted, false);
    } else {
        troubles = import_files(importer, line.operands(), passing_among);
    }
    importer.write_stubs();

    troubles.errors.insert(troubles.errors.end(), importer.unread_tests().begin(),
                           importer.unread_tests().end());
    for (const std::string& warning : troubles.warnings) warn(warning);
    for (const std::string& warning : importer.warnings()) warn(warning);
    const std::size_t count = importer.problems().size();
    if (count == 1)
        report_one(importer.problems().begin()->first, importer.problems().begin()->second, importer,
                   language);
    if (count == 0) print(printable(importer.log()));
    if (count > 1) report_many(importer, line.has("all"));
    if (count == 0 && troubles.errors.empty())
        throw Error("there is no statement and no solution to take in");
    for (const std::string& error : troubles.errors) complain(error);
    return troubles.errors.empty() ? all_is_well : cannot_work;
}

}  // namespace

Command new_command() {
    return {
        .name = "new",
        .operands = "[FILE|DIR|CLASS...]",
        .summary = "Set problems up from statements, and take in solutions and tests",
        .example = "tckit new saved-page.html",
        .flags = {{"lang", "LANGUAGE", "cpp, python or java, for what is written (default: cpp)"},
                  {"template", "FILE", "start the solution from this file"},
                  {"all", "", "name every file of a large import"},
                  {"reference", "", "given a CLASS or its solution, start its brute force"},
                  {"checker", "", "or its checker"},
                  {"filter", "", "or its filter"},
                  {"generator", "", "or its generator"}},
        .run = run_new,
    };
}

}  // namespace tckit

#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/options.h"
#include "report/problem_report.h"
#include "setup/commands.h"
#include "setup/importer.h"
#include "setup/listing.h"
#include "setup/skeletons.h"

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

void report_one(const std::string& name, const Problem& problem, const Importer& importer,
                const Language* language) {
    ProblemPaths paths = importer.workspace().paths_of(name);
    if (language != nullptr) paths.solution = importer.solution_path(name, *language);
    Files files;
    const bool is_stub =
        importer.wrote_stubs() || identify(files, {paths.solution}).folder.progress == Progress::Empty;
    const char* judging = importer.starters.empty() ? " check " : " verify ";
    const std::string next =
        own_name() + (is_stub && problem.examples.empty() ? " add " : judging) + shell_word(word_for(paths));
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

void import_words(Importer& importer, const std::vector<std::string>& words) {
    std::vector<std::string> files;
    for (const std::string& word : words) {
        try {
            if (!take_shelved(importer, word)) files.push_back(word);
        } catch (const Error& error) {
            importer.errors.emplace_back(error.what());
        }
    }
    if (!files.empty()) import_files(importer, files);
}

int run_new(const CommandLine& line) {
    const Language* language = line.has("lang") ? &language_named(*line.text("lang")) : nullptr;
    if (asks_for_skeletons(line)) return write_skeletons(line, language);
    const std::string template_path = line.text("template").value_or("");
    if (language == nullptr) language = language_of(template_path);

    Importer importer(Workspace::above(".").value_or(Workspace("")), {language, template_path});
    if (line.operands().empty() || line.operands() == std::vector<std::string>{"-"}) {
        importer.take(readable(problem_stated(page_from("-"))), false);
    } else {
        import_words(importer, line.operands());
    }
    importer.write_stubs();

    sort_unique(importer.warnings);
    sort_unique(importer.errors);
    for (const std::string& warning : importer.warnings) warn(warning);
    const std::size_t count = importer.problems().size();
    if (count == 1)
        report_one(importer.problems().begin()->first, importer.problems().begin()->second, importer,
                   language);
    if (count == 0) print(printable(importer.log()));
    if (count > 1) report_many(importer, line.has("all"));
    if (count == 0 && importer.errors.empty())
        throw Error("there is no statement and no solution to take in");
    for (const std::string& error : importer.errors) complain(error);
    return importer.errors.empty() ? all_is_well : cannot_work;
}

}  // namespace

Command new_command() {
    return {
        .name = "new",
        .operands = "[FILE|DIR|CLASS|NUMBER|SLUG...]",
        .summary = "Set problems up from statements or a library, and take in solutions and tests",
        .example = "tckit new saved-page.html",
        .flags = {{"lang", "LANGUAGE",
                   "cpp, python or java, for what is written (default: the solution's, or cpp)"},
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

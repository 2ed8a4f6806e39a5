#include <unistd.h>

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/write.h"
#include "cli/options.h"
#include "languages/table.h"
#include "report/problem_report.h"
#include "statement/tidy.h"
#include "workspace/stub.h"

namespace tckit {
namespace {

std::string save_statement(const ProblemPaths& paths, const std::string& text) {
    const std::string existing = find_statement(paths);
    const std::string path = existing.empty() ? paths.in_folder("statement.txt") : existing;
    if (existing.empty() && create_file(path, text)) return "wrote " + path;
    return "kept  " + path +
           (read_file(path) == text ? "" : ", which differs; remove it to take the new one");
}

// The user now goes off to think, so the first check need not wait for the library's headers.
void get_ready_to_compile(const std::string& solution) try {
    Builder builder(BuildMode::Usual);
    builder.expect(read_source(solution));
    builder.prepare_for_next_time();
} catch (const Error&) {
    return;  // `check` will say what is wrong
}

int run_new(const CommandLine& line) {
    const Problem problem = statement_from(line.operands().empty() ? "-" : line.operands()[0]);
    const std::string statement = tidy_statement(problem);
    const Language& language = *all_languages()[0];
    const std::string stub = solution_stub(language, problem.signature,
                                           line.text("template").value_or(user_template_path(language)));
    warn_about(problem);

    const Workspace workspace = Workspace::above(".").value_or(Workspace(""));
    const ProblemPaths paths = workspace.paths_of(problem.signature.class_name);
    make_folders(workspace.solution_folder());
    make_folders(paths.folder);
    std::string files = save_statement(paths, statement) + "\n";
    files += (create_file(paths.solution, stub) ? "wrote " : "kept  ") + paths.solution + "\n";

    const std::string next = problem.examples.empty() ? " add " : " check ";
    print(problem_summary(problem, Constraints(problem), Style::of(STDOUT_FILENO)) + "\n" +
          printable(files + "\nNext: edit " + paths.solution + ", then run " + own_name() + next +
                    paths.class_name + "\n"));
    get_ready_to_compile(paths.solution);
    return all_is_well;
}

}  // namespace

Command new_command() {
    return {
        .name = "new",
        .operands = "[FILE]",
        .summary = "Set a problem up from its statement, saved or pasted",
        .example = "tckit new saved-page.html",
        .flags = {{"template", "FILE", "start the solution from this file"}},
        .run = run_new,
    };
}

}  // namespace tckit

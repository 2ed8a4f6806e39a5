#include <unistd.h>

#include "base/file.h"
#include "cli/options.h"
#include "languages/table.h"
#include "setup/commands.h"
#include "setup/listing.h"
#include "setup/pasted.h"
#include "statement/statement.h"
#include "workspace/surroundings.h"

namespace tckit {
namespace {

// A page is read as it is. So is a source's comment, if `check` could not use it.
ProblemFolder parsed(const std::string& word) {
    const bool is_file = word != "-" && path_exists(word) && !is_folder(word);
    const bool is_source = is_file && language_of(word) != nullptr;
    if (word == "-" || (is_file && !is_source && site_of_page(word) == nullptr)) return statement_from(word);
    const ProblemPaths paths = problem_named(word);
    if (is_source && (paths.statement.empty() || !paths.trouble.empty()) &&
        !class_stated_in(read_file(word)).empty())
        return statement_from(word);
    return open_statement(paths);
}

int run_parse(const CommandLine& line) {
    const ProblemFolder folder = parsed(line.operands()[0]);
    const ConstraintReading constraints = constraints_of(folder.problem);
    warn_about(folder.problem);
    for (const std::string& warning : constraints.warnings) warn(warning);
    print(line.has("json")
              ? problem_json(folder, constraints, line.has("explain"))
              : problem_listing(folder, constraints, line.has("explain"), Style::of(STDOUT_FILENO)));
    return all_is_well;
}

}  // namespace

Command parse_command() {
    return {
        .name = "parse",
        .operands = "FILE|CLASS",
        .summary = "Show how a statement is read, or which one a solution has",
        .example = "tckit parse saved-page.html --explain",
        .flags = {{"explain", "", "under each constraint, the rules that it became"}, json_flag},
        .run = run_parse,
    };
}

}  // namespace tckit

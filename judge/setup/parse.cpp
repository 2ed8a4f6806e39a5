#include <unistd.h>

#include "cli/options.h"
#include "languages/table.h"
#include "setup/commands.h"
#include "setup/importer.h"
#include "setup/listing.h"

namespace tckit {
namespace {

// A page is read as it is. So is a source's comment, if `check` could not use it.
ProblemFolder parsed(const std::string& word) {
    const bool is_file = word != "-" && path_exists(word) && !is_folder(word);
    if (word == "-" || (is_file && language_of(word) == nullptr))
        if (const SavedPage page = page_from(word); word == "-" || !page.needs_source())
            return problem_stated(page);
    ProblemFolder folder = only_problem_named(word, Cases::Examples);
    if (is_file && (folder.statement.empty() || !folder.error.empty()))
        if (const SavedPage page = page_from(word); !page.class_name().empty()) return problem_stated(page);
    return folder;
}

int run_parse(const CommandLine& line) {
    const ProblemFolder folder = readable(parsed(line.operands()[0]));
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

#include <unistd.h>

#include "cli/options.h"
#include "report/json.h"
#include "report/problem_report.h"

namespace tckit {
namespace {

int run_parse(const CommandLine& line) {
    const Problem problem = statement_from(line.operands()[0]);
    const ConstraintReading constraints = constraints_of(problem);
    warn_about(problem);
    print(line.has("json")
              ? problem_json(problem, constraints, line.has("explain"))
              : problem_listing(problem, constraints, line.has("explain"), Style::of(STDOUT_FILENO)));
    return all_is_well;
}

}  // namespace

Command parse_command() {
    return {
        .name = "parse",
        .operands = "FILE",
        .summary = "Show how a statement is read",
        .example = "tckit parse saved-page.html --explain",
        .flags = {{"explain", "", "under each constraint, the rules that it became"}, json_flag},
        .run = run_parse,
    };
}

}  // namespace tckit

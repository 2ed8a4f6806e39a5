#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/grammar/constraints.h"
#include "hunt/stress/filter.h"
#include "process/interrupt.h"
#include "report/problem_report.h"

namespace tckit::commands {
namespace {

int validate(const ProblemPaths& paths) {
    const ProblemFolder folder = open_problem(paths);
    warn_about(folder.problem);
    if (folder.cases.empty()) throw Error(paths.folder + " has no cases to validate");
    Builder builder(BuildMode::Usual);
    stress::Filter filter(builder, folder, 1);
    const ConstraintReading constraints = grammar::Constraints(folder.problem).reading();

    std::size_t invalid = 0;
    for (const FiledCase& one : folder.cases) {
        throw_if_interrupted();
        std::string text;
        for (const Violation& violation : constraints.violations(one.args))
            text += printable_line(violation_text(one, violation)) + "\n";
        // A filter may rely on the constraints, so it sees only cases that keep them.
        if (text.empty() && !filter.allows(one.args, 0, "on " + one.name))
            text = printable_line(one.file + ":" + std::to_string(one.line) + ": " + one.name +
                                  " is refused by " + paths.filter()) +
                   "\n";
        invalid += text.empty() ? 0U : 1U;
        print(text);
    }
    const std::string unenforced =
        filter.program() != nullptr ? "" : unenforced_sentences(constraints.constraints);
    print(paths.class_name + ": " + std::to_string(folder.cases.size() - invalid) + " of " +
          counted(folder.cases.size(), "case") + " valid" +
          (unenforced.empty() ? "\n" : "; not understood, so not checked:\n" + unenforced));
    return invalid == 0 ? all_is_well : answer_is_no;
}

int run_validate(const CommandLine& line) {
    defer_interrupts();
    int code = all_is_well;
    for (const ProblemPaths& paths : problems_named(line.operands()))
        code = std::max(code, exit_code_of([&] { return validate(paths); }));
    return code;
}

}  // namespace

Command validate_command() {
    return {
        .name = "validate",
        .operands = "[CLASS...]",
        .summary = "Check cases against the statement's constraints",
        .example = "tckit validate KnightsTour",
        .flags = {},
        .run = run_validate,
    };
}

}  // namespace tckit::commands

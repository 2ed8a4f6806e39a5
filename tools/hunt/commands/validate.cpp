#include "base/error.h"
#include "base/escape.h"
#include "base/strings.h"
#include "cli/options.h"
#include "hunt/commands/commands.h"
#include "hunt/grammar/constraints.h"
#include "process/interrupt.h"
#include "report/problem_report.h"
#include "verdict/filter.h"

namespace tckit::commands {
namespace {

int validate(const ProblemFolder& folder) {
    const ProblemPaths& paths = folder.paths;
    warn_about(folder.problem);
    if (folder.cases.empty()) throw Error(paths.folder + " has no cases to validate");
    Builder builder(BuildMode::Usual);
    Filter filter(builder, folder, 1);
    const grammar::Constraints constraints(folder.problem);
    for (const std::string& warning : constraints.warnings()) warn(warning);

    std::vector<const Case*> lawful;
    for (const FiledCase& one : folder.cases) {
        throw_if_interrupted();
        const std::vector<Violation> broken = constraints.violations(one.args);
        for (const Violation& violation : broken)
            print(printable_line(violation_text(one, violation)) + "\n");
        if (broken.empty()) lawful.push_back(&one);
    }
    const std::vector<bool> allowed = filter.allows_each(lawful, 0);
    std::size_t valid = lawful.size();
    for (std::size_t at = 0; at < lawful.size(); ++at) {
        if (allowed[at]) continue;
        const auto& one = static_cast<const FiledCase&>(*lawful[at]);
        print(printable_line(one.file + ":" + std::to_string(one.line) + ": " + one.name + " is refused by " +
                             folder.filter.name()) +
              "\n");
        --valid;
    }
    const std::string unenforced = folder.filter ? "" : unenforced_sentences(constraints.sentences());
    print(paths.name + ": " + std::to_string(valid) + " of " + counted(folder.cases.size(), "case") +
          " valid" + book_note(folder.problem) +
          (unenforced.empty() ? "\n" : "; not understood, so not checked:\n" + unenforced));
    return valid == folder.cases.size() ? all_is_well : answer_is_no;
}

int run_validate(const CommandLine& line) {
    defer_interrupts();
    int code = all_is_well;
    for (const ProblemFolder& folder : problems_named(line.operands()))
        code = std::max(code, exit_code_of([&] { return validate(readable(folder)); }));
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

#include <unistd.h>

#include "base/error.h"
#include "cli/check.h"
#include "process/command.h"
#include "report/trial_report.h"

namespace tckit {

int open_in_debugger(const std::vector<Trial>& trials, bool legacy) {
    for (const Trial& trial : trials)
        if (!trial.error.empty()) throw Error(trial.error);
    if (trials.size() != 1 || trials[0].folder.cases.size() != 1)
        throw Error("--gdb opens one case: name it, as in `tckit check CLASS --case 'example 0' --gdb`");
    const Trial& trial = trials[0];
    const Signature& signature = trial.folder.problem.signature;
    const Language& language = *trial.source.language;
    if (language.debugger == nullptr) throw Error("--gdb means nothing for " + std::string(language.title));

    Builder builder(BuildMode::Debugger, legacy);
    const Build build = builder.build(trial.source, solution_entry(signature));
    if (build.program.empty()) {
        print(compile_failure(signature.class_name, build, Style::of(STDOUT_FILENO)));
        return answer_is_no;
    }
    std::string input;
    append_input(solution_entry(signature), *signature.kind, trial.folder.cases[0].args, input);
    const Launch launch = language.debugger(build, signature, input, trial.limits);
    return run_in_foreground(launch) ? all_is_well : cannot_work;
}

}  // namespace tckit

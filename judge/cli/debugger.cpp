#include "cli/debugger.h"

#include <unistd.h>

#include "base/error.h"
#include "base/write.h"
#include "cli/command.h"
#include "process/platform.h"
#include "program/wire.h"
#include "report/trial_report.h"

namespace tckit {
namespace {

// The names are identifiers, so they are safe in a debugger's commands.
Words debugger_words(const std::string& program, const Signature& signature) {
    const std::string method = signature.class_name + "::" + signature.method;
    if (!find_program("gdb").empty()) return {"gdb", "-q", "-ex", "tbreak " + method, "-ex", "run", program};
    if (!find_program("lldb").empty())
        return {"lldb", "-o", "breakpoint set --one-shot true --name " + method, "-o", "run", program};
    throw Error("--gdb needs gdb or lldb, and neither is installed");
}

}  // namespace

int open_in_debugger(const std::vector<Trial>& trials) {
    for (const Trial& trial : trials)
        if (!trial.error.empty()) throw Error(trial.error);
    if (trials.size() != 1 || trials[0].folder.cases.size() != 1)
        throw Error("--gdb opens one case: name it, as in `tckit check CLASS --case 'example 0' --gdb`");
    const Trial& trial = trials[0];
    const Signature& signature = trial.folder.problem.signature;

    Builder builder(BuildMode::Debugger);
    const Build build = builder.build(trial.source, solution_entry(signature));
    if (build.program.empty()) {
        print(compile_failure(signature.class_name, build, Style::of(STDOUT_FILENO)));
        return answer_is_no;
    }
    const std::string input = builder.folder() / "input";
    replace_file(input, encoded(trial.folder.cases[0].args));
    const bool succeeded =
        run_in_foreground({.words = debugger_words(build.program, signature),
                           .environment = {protocol::input_variable + ("=" + input)},
                           .limits = {{RLIMIT_STACK, std::int64_t{trial.limits.stack_mb} << 20}}});
    return succeeded ? all_is_well : cannot_work;
}

}  // namespace tckit

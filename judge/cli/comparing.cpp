#include "base/error.h"
#include "base/escape.h"
#include "cli/check.h"
#include "cli/judging.h"
#include "process/parallel.h"
#include "report/terminal.h"
#include "verdict/verdict.h"
#include "workspace/selection.h"

namespace tckit {

void expect_as_reference_does(Trial& trial, Builder& builder, std::size_t workers) try {
    const ProblemPaths& paths = trial.folder.paths;
    std::vector<Case*> open;
    for (Case& one : trial.folder.cases)
        if (!one.expected) open.push_back(&one);
    if (!trial.error.empty()) return;
    if (open.empty())
        return warn(paths.name + ": every case has an expected value, so the reference is not asked");

    show_progress(paths.name + ": asking the reference");
    for (const std::string& warning : borrow_reference(trial, builder)) warn(warning);
    const std::unique_ptr<Callable> reference =
        optional_helper(builder, trial.folder.reference, reference_entry(trial.folder.problem.signature),
                        helper_limits(trial.limits), workers);
    if (!reference)
        throw Error(trial.folder.reference.path + " is missing; `tckit new --reference " +
                    shell_word(word_for(paths)) + "` starts it, or --reference FILE names another");
    std::vector<std::string> faults(open.size());
    parallel_for(open.size(), workers, [&](std::size_t index, std::size_t worker) {
        Call call = reference->call(open[index]->args, worker);
        if (call.fault)
            faults[index] = trial.folder.reference.path + " gave no answer to " + open[index]->name + ": " +
                            call.fault->cause;
        if (!call.fault) open[index]->expected = std::move(call.results[0]);
    });
    std::erase(faults, "");
    if (faults.size() == open.size()) throw Error(faults[0]);
    for (const std::string& fault : faults) warn(fault);
} catch (const Error& error) {
    trial.error = error.what();
}

}  // namespace tckit

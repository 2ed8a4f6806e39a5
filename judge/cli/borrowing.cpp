#include "base/error.h"
#include "base/lists.h"
#include "cli/judging.h"
#include "languages/table.h"
#include "library/library.h"
#include "verdict/verdict.h"

namespace tckit {
namespace {

// Python answers at once, where the others must first be compiled. But a C++ solution is hunted at a pace
// that only C++ keeps up with.
std::vector<std::string> quickest_first(const std::vector<std::string>& paths, const Language& own) {
    const std::string_view order[] = {own.name == "cpp" ? "cpp" : "python",
                                      own.name == "cpp" ? "python" : "cpp", "java"};
    std::vector<std::string> sorted;
    for (const std::string_view language : order)
        for (const std::string& path : paths)
            if (language_for(path).name == language) sorted.push_back(path);
    return sorted;
}

// Throws Error, saying why, unless it will serve.
void try_on_examples(const Source& candidate, const Trial& trial, Judge& judge, Builder& builder) {
    constexpr std::size_t max_examples = 10;
    const Problem& problem = trial.folder.problem;
    Callable code(builder, candidate, reference_entry(problem.signature), helper_limits(trial.limits), 1);
    if (code.build().program.empty()) throw Error("it does not compile here");
    for (std::size_t i = 0; i < std::min(problem.examples.size(), max_examples); ++i) {
        const Case& example = problem.examples[i];
        Call call = code.call(example.args, 0);
        if (call.fault) throw Error("it fails on " + example.name + ": " + call.fault->cause);
        CaseResult result;
        result.received = std::move(call.results[0]);
        judge.compare(example, result, 0);
        if (is_failure(result.verdict)) throw Error("it is wrong on " + example.name);
    }
}

}  // namespace

std::vector<std::string> borrow_reference(Trial& trial, Builder& builder) {
    ProblemFolder& folder = trial.folder;
    const Signature& signature = folder.problem.signature;
    if (folder.reference) return {};
    const std::vector<std::string> paths =
        runnable_solutions(folder.slug.empty() ? signature.class_name : folder.slug, *signature.site);
    if (paths.empty()) return {};

    Judge judge(builder, folder, trial.source, trial.limits, 1);
    std::vector<std::string> warnings;
    for (const std::string& path : quickest_first(paths, *trial.source.language)) {
        try {
            const Source candidate = read_source(path);
            // A solution agrees with itself, whatever its faults.
            if (candidate.submission == trial.source.submission) continue;
            try_on_examples(candidate, trial, judge, builder);
            folder.reference = {path, true};
            break;
        } catch (const Error& error) {
            warnings.push_back(path + " is passed over as the reference: " + error.what());
        }
    }
    return warnings;
}

}  // namespace tckit

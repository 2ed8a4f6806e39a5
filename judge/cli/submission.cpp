// What a submission would meet.
#include <utility>

#include "base/error.h"
#include "cli/judging.h"
#include "cli/options.h"
#include "process/parallel.h"
#include "verdict/verdict.h"

namespace tckit {
namespace {

// Its lines are those of the packed text, so it goes by the file's name only if it is the same.
Source packed_source(const Trial& trial) {
    const Source& source = trial.source;
    const std::string name =
        trial.folder.paths.name + std::string(source.language->extensions[0]) + " (packed)";
    return source.language->submitted(source.submission == trial.folder.code ? source.path : name,
                                      source.submission);
}

bool meets_sanitizers(const Trial& trial) {
    return trial.error.empty() && trial.folder.problem.signature.site->sanitizes &&
           trial.source.language->has_sanitizers;
}

void fill_cache(Builder& builder, const Source& source, const Signature& signature) try {
    builder.build(source, solution_entry(signature));
} catch (const Error&) {
    // The run that needs it says why.
}

}  // namespace

// The sanitizers get the source itself, so that a fault is shown at the user's own line.
void run_as_submitted(std::vector<Trial>& trials, const CommandLine& line, TrialOptions options) {
    const auto on_finished = std::exchange(options.on_finished, [](const Trial&) {});
    std::vector<Source> sources;
    for (Trial& trial : trials) {
        sources.push_back(trial.source);
        if (trial.error.empty()) trial.source = packed_source(trial);
    }
    Builder builder(BuildMode::Submission, line.has("legacy"));
    const bool has_spare_core = trials.size() == 1 && options.workers > 1 && meets_sanitizers(trials[0]);
    parallel_for(has_spare_core ? 2 : 1, 2, [&](std::size_t job, std::size_t) {
        job == 0 ? run_trials(trials, builder, options)
                 : fill_cache(builder.with_sanitizers(), sources[0], trials[0].folder.problem.signature);
    });

    std::vector<Trial> checked;
    std::vector<Trial*> originals;
    for (std::size_t i = 0; i < trials.size(); ++i) {
        Trial& trial = trials[i];
        if (!meets_sanitizers(trial) || !objection_to(trial).empty()) continue;
        const Limits limits = limits_for(trial.folder.problem, *sources[i].language, limit_flags(line), true);
        checked.push_back({trial.folder, std::move(sources[i]), limits});
        originals.push_back(&trial);
    }
    run_trials(checked, builder.with_sanitizers(), options);
    for (std::size_t i = 0; i < checked.size(); ++i) {
        if (!checked[i].error.empty() || checked[i].verdict() == Verdict::CE) {
            warn(checked[i].source.path +
                 " is not judged under the sanitizer; `tckit check --debug` shows why");
        } else if (checked[i].verdict() > originals[i]->verdict()) {
            *originals[i] = std::move(checked[i]);
        }
    }
    for (const Trial& trial : trials) on_finished(trial);
    builder.prepare_for_next_time();
}

std::string objection_to(const Trial& trial) {
    const std::string title(trial.folder.problem.signature.site->title);
    if (trial.verdict() == Verdict::CE) return "it does not compile alone with " + title + "'s flags";
    if (!trial.build.objection.empty()) return trial.build.objection;
    if (!is_failure(trial.verdict())) return "";
    return trial.build.sanitized ? "it fails under the sanitizer, as it would on " + title
                                 : "it fails a case";
}

}  // namespace tckit

// For tests that judge a source against a signature of their own making, in this process.
#pragma once

#include <cstdlib>

#include "languages/table.h"
#include "languages/testing.h"
#include "statement/case_file.h"
#include "verdict/trial.h"
#include "verdict/verdict.h"
#include "workspace/identify.h"

namespace tckit::testing {

// While it lasts, this process uses the tests' own cache.
class Courtroom : public Scratch {
public:
    Courtroom() {
        static const Scratch cache;
        setenv("XDG_CACHE_HOME", cache.path().c_str(), 1);
    }
    ~Courtroom() { setenv("XDG_CACHE_HOME", usual_cache_.c_str(), 1); }

    // One for all tests, so that they share a precompiled header and a warm javac.
    static Builder& builder() {
        static Builder shared(BuildMode::Usual);
        return shared;
    }

    Source source(const std::string& name, const std::string& text) const {
        return read_source(write(name, text));
    }

    // The problem's own code is in the folder `cases`.
    Trial judged(const Problem& problem, const std::vector<Case>& cases, const std::string& name,
                 const std::string& text, bool fail_fast = false) {
        std::vector<Trial> trials(1);
        Trial& trial = trials[0];
        trial.folder.paths.folder = path("cases");
        trial.folder.problem = problem;
        find_helpers(trial.folder);
        for (const Case& one : cases) trial.folder.cases.push_back({one, ""});
        trial.source = source(name, text);
        trial.limits = limits_for(problem, *trial.source.language);
        run_trials(trials, builder(), {1, true, [](const std::string&) {}, [](const Trial&) {}, fail_fast});
        return trial;
    }

private:
    std::string usual_cache_ = environment_variable("XDG_CACHE_HOME");
};

// The extensions of the languages that can be run here.
inline Words runnable_extensions(const std::string& test) {
    Words extensions = {".cpp"};
    if (has_tool("python3", test)) extensions.emplace_back(".py");
    if (has_tool("javac", test)) extensions.emplace_back(".java");
    return extensions;
}

// "AC WA: CAUSE [HINT]", or "CE: ERRORS".
inline std::string account_of(const Trial& trial) {
    if (!trial.error.empty()) return "error: " + trial.error;
    if (trial.build.program.empty()) return "CE: " + trial.build.errors;
    Words parts;
    for (const CaseResult& result : trial.results)
        parts.push_back(name_of(result.verdict) + (result.cause.empty() ? "" : ": " + result.cause) +
                        (result.hint.empty() ? "" : " [" + result.hint + "]"));
    return joined(parts, " ");
}

}  // namespace tckit::testing

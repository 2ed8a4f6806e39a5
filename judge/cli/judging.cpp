#include "cli/judging.h"

#include <utility>

#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "base/strings.h"
#include "cli/options.h"
#include "languages/table.h"
#include "report/overview.h"
#include "report/problem_report.h"
#include "statement/case_file.h"
#include "verdict/verdict.h"

namespace tckit {

namespace {

void type_case(ProblemFolder& folder, const std::string& text) {
    folder.cases =
        filed_in("", read_cases("input", text, folder.problem.signature, &folder.problem.warnings));
}

}  // namespace

Source solution_source(const ProblemFolder& folder) {
    const ProblemPaths& paths = folder.paths;
    if (!paths.rivals.empty())
        throw Error(paths.name + " could mean " + paths.solution + " or " + joined(paths.rivals, " or ") +
                    "; name the file");
    if (folder.code) return language_for(paths.solution).read(paths.solution, *folder.code);
    if (path_exists(paths.solution)) throw Error(folder.error);
    const std::string& statement = folder.statement;
    throw Error(paths.solution + " is missing" +
                (statement.empty() ? "" : "; `tckit new " + shell_word(statement) + "` writes a stub"));
}

ProblemFolder with_reference(ProblemFolder folder, const CommandLine& line) {
    if (const std::optional<std::string> file = line.text("reference")) {
        if (!is_regular_file(*file)) throw Error(*file + ": no such file");
        folder.reference = {*file, true};
    }
    return folder;
}

Limits limits_under(const CommandLine& line, const Trial& trial) {
    static std::string warned;
    const Language& language = *trial.source.language;
    for (const auto& [flag, applies] :
         {std::pair{"debug", language.has_sanitizers}, {"legacy", language.has_legacy_mode}}) {
        const std::string warning = "--" + (flag + (" means nothing for " + std::string(language.title)));
        if (applies || !line.has(flag) || contains(warned, warning)) continue;
        warned += warning;
        warn(warning + ", which is judged as usual");
    }
    return limits_for(trial.folder.problem, language, limit_flags(line),
                      line.has("debug") && language.has_sanitizers);
}

Trial prepared_trial(ProblemFolder folder, const CommandLine& line) {
    limit_flags(line);  // a mistake in these is no one problem's
    Trial trial;
    trial.folder = std::move(folder);
    const ProblemPaths& paths = trial.folder.paths;
    try {
        if (!trial.folder.error.empty()) throw Error(trial.folder.error);
        if (line.has("input")) type_case(trial.folder, *line.text("input"));
        settle_doubts(trial.folder, !line.has("case"));
        trial.source = solution_source(trial.folder);
        trial.limits = limits_under(line, trial);
        std::vector<std::string>& unread = trial.folder.problem.unread_tests;
        if (trial.folder.cases.empty() && !unread.empty())
            throw Error(joined(std::exchange(unread, {}), "\n"));
        const std::string advice = trial.folder.statement.empty() ? std::string("\n") + statement_advice : "";
        if (trial.folder.cases.empty())
            throw Error(paths.solution + (trial.folder.statement.empty() ? " has no statement and" : " has") +
                        " no cases, so there is nothing to run; `tckit add " + shell_word(trial.folder.word) +
                        "` adds one" + advice);
        const auto is_open = [&](const FiledCase& one) {
            return !one.expected && one.file == paths.solution;
        };
        if (!advice.empty() && every_item(trial.folder.cases, is_open))
            warn(paths.solution + " has no statement, so its tests have no expected results" + advice);
    } catch (const Error& error) {
        trial.error = error.what();
    }
    warn_about(trial.folder.problem);
    return trial;
}

void warn_of_violations(const ProblemFolder& folder) {
    constexpr std::size_t max_shown = 5;
    if (folder.cases.empty() || folder.cases.back().is_example) return;
    const ConstraintReading constraints = constraints_of(folder.problem);
    std::size_t broken = 0;
    for (const FiledCase& one : folder.cases)
        if (!one.is_example && !constraints.violations(one.args).empty() && ++broken <= max_shown)
            warn(violation_text(one, constraints.violations(one.args).at(0)));
    if (broken > max_shown)
        warn("and " + counted(broken - max_shown, "more such case") + "; `tckit validate` lists them");
}

int exit_code_for(const std::vector<Trial>& trials) {
    int code = trials.empty() ? cannot_work : all_is_well;
    for (const Trial& trial : trials) {
        const bool fails = trial.error.empty() && is_failure(trial.verdict());
        if (!trial.error.empty() || (!fails && !trial.folder.problem.unread_tests.empty()))
            return cannot_work;
        if (fails) code = answer_is_no;
        if (trial.verdict() == Verdict::UNSURE && code == all_is_well) code = cannot_work;
    }
    return code;
}

ReportOptions report_options(const CommandLine& line, int fd) {
    const auto rerun = [&line](const Trial& trial, const Case& one) {
        std::vector<std::string> words = {"check", trial.folder.word, "--case", one.name};
        for (const char* flag : {"input", "reference"})
            if (const auto value = line.text(flag))
                words.insert(words.end(), {std::string("--") + flag, *value});
        if (line.has("compare")) words.emplace_back("--compare");
        if (trial.build.sanitized && !line.has("debug")) words.emplace_back("--debug");
        return command_to_rerun(line, words);
    };
    return {Style::of(fd), line.has("all"), false, line.has("legacy"), rerun};
}

}  // namespace tckit

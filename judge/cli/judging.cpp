#include "cli/judging.h"

#include <utility>

#include "base/error.h"
#include "base/escape.h"
#include "base/file.h"
#include "base/strings.h"
#include "cli/options.h"
#include "languages/table.h"
#include "report/problem_report.h"
#include "statement/case_file.h"
#include "verdict/limits.h"

namespace tckit {

namespace {

ProblemFolder with_typed_case(ProblemFolder folder, const std::string& text) {
    folder.problem.unread_tests.clear();
    folder.cases =
        filed_in("", read_cases("input", text, folder.problem.signature, &folder.problem.warnings));
    return folder;
}

}  // namespace

Source solution_source(const ProblemPaths& paths) {
    if (!paths.rivals.empty())
        throw Error(paths.class_name + " could mean " + paths.solution + " or " +
                    joined(paths.rivals, " or ") + "; name the file");
    if (path_exists(paths.solution))
        return language_for(paths.solution).read(paths.solution, read_file(paths.solution));
    const std::string statement = paths.statement.empty() ? find_statement(paths) : paths.statement;
    throw Error(paths.solution + " is missing" +
                (statement.empty() ? "" : "; `tckit new " + shell_word(statement) + "` writes a stub"));
}

ProblemPaths with_reference(ProblemPaths paths, const CommandLine& line) {
    paths.chosen_reference = line.text("reference").value_or("");
    if (line.has("reference") && !is_regular_file(paths.chosen_reference))
        throw Error(paths.chosen_reference + ": no such file");
    return paths;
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

Trial prepared_trial(const ProblemPaths& paths, const CommandLine& line) {
    limit_flags(line);  // a mistake in these is no one problem's
    Trial trial;
    trial.folder.paths = paths;
    try {
        trial.folder = line.has("input") ? with_typed_case(open_statement(paths), *line.text("input"))
                                         : open_problem(paths);
        if (!line.has("case")) skip_refused_doubts(trial.folder);
        trial.source = solution_source(paths);
        trial.limits = limits_under(line, trial);
        std::vector<std::string>& unread = trial.folder.problem.unread_tests;
        if (trial.folder.cases.empty() && !unread.empty())
            throw Error(joined(std::exchange(unread, {}), "\n"));
        if (trial.folder.cases.empty())
            throw Error(paths.solution + (trial.folder.statement.empty() ? " has no statement and" : " has") +
                        " no cases, so there is nothing to run; `tckit add " + shell_word(word_for(paths)) +
                        "` adds one");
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

ReportOptions report_options(const CommandLine& line, int fd) {
    const auto rerun = [&line](const Trial& trial, const Case& one) {
        std::vector<std::string> words = {"check", word_for(trial.folder.paths), "--case", one.name};
        for (const char* flag : {"input", "reference"})
            if (const auto value = line.text(flag))
                words.insert(words.end(), {std::string("--") + flag, *value});
        if (line.has("compare")) words.emplace_back("--compare");
        return command_to_rerun(line, words);
    };
    return {Style::of(fd), line.has("all"), false, line.has("legacy"), rerun};
}

}  // namespace tckit

#include "cli/judging.h"

#include "base/error.h"
#include "base/strings.h"
#include "cli/options.h"
#include "languages/table.h"
#include "report/problem_report.h"
#include "verdict/limits.h"

namespace tckit {

Source solution_source(const ProblemPaths& paths) {
    if (path_exists(paths.solution)) return read_source(paths.solution);
    const std::string statement = find_statement(paths);
    throw Error(paths.solution + " is missing" +
                (statement.empty() ? "" : "; `tckit new " + statement + "` writes a stub"));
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
    return limits_for(trial.folder.problem.limits, limit_flags(line),
                      line.has("debug") && language.has_sanitizers);
}

Trial prepared_trial(const ProblemPaths& paths, const CommandLine& line) {
    limit_flags(line);  // a mistake in these is no one problem's
    Trial trial;
    trial.folder.paths = paths;
    try {
        trial.folder = open_problem(paths);
        trial.source = solution_source(paths);
        trial.limits = limits_under(line, trial);
        if (trial.folder.cases.empty())
            throw Error(paths.folder + " has no cases, so there is nothing to run; `tckit add " +
                        paths.class_name + "` adds one");
    } catch (const Error& error) {
        trial.error = error.what();
    }
    warn_about(trial.folder.problem);
    return trial;
}

void warn_of_violations(const ProblemFolder& folder) {
    constexpr std::size_t max_shown = 5;
    if (folder.cases.empty() || folder.cases.back().is_example) return;
    const Constraints constraints(folder.problem);
    std::size_t broken = 0;
    for (const FiledCase& one : folder.cases)
        if (!one.is_example && !constraints.allow(one.args) && ++broken <= max_shown)
            warn(violation_text(one, constraints.violations(one.args).at(0)));
    if (broken > max_shown)
        warn("and " + counted(broken - max_shown, "more such case") + "; `tckit validate` lists them");
}

ReportOptions report_options(const CommandLine& line, int fd) {
    const auto rerun = [&line](const Trial& trial, const Case& one) {
        return command_to_rerun(line, {"check", word_for(trial.folder.paths), "--case", one.name});
    };
    return {Style::of(fd), line.has("all"), false, rerun};
}

std::string word_for(const ProblemPaths& paths) {
    const std::optional<Workspace> here = Workspace::above(".");
    return here && here->paths_of(paths.class_name).solution == paths.solution ? paths.class_name
                                                                               : paths.solution;
}

}  // namespace tckit

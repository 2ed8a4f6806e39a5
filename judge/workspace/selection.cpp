#include "workspace/selection.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"
#include "library/library.h"
#include "workspace/evidence.h"
#include "workspace/problem_folder.h"

namespace tckit {
namespace {

// A folder's problem is that of its workspace's class, or of the first solution beside it that uses it.
ProblemPaths problem_of_folder(const std::string& folder) {
    const std::string real = real_path(folder);
    if (!real.ends_with(cases_ending)) return problem_in(*Workspace::above(folder), last_name_of(real));
    const std::string home = relative_path(folder_of(real));
    std::vector<std::string> sources = sources_named(path_in(home, stem_of(real)));
    for (const std::string& name : visible_names(home))
        if (language_of(name) != nullptr) sources.push_back(path_in(home, name));
    for (const std::string& source : sources) {
        for (const std::string& choice : {stem_of(real), std::string()}) {
            ProblemPaths paths = identify_source(source, choice, std::nullopt).paths;
            if (paths.trouble.empty() && real_path(paths.folder) == real) return paths;
        }
    }
    return {stem_of(real), source_named(path_in(home, stem_of(real))), relative_path(real)};
}

Error not_a_solution(const std::string& file) {
    const auto titles = mapped(all_languages(), [](const Language* one) { return std::string(one->title); });
    const std::string foreign(foreign_language_of(file));
    return Error(file + " is not a solution in a language that can be judged: " +
                 (foreign.empty() ? "" : "it is " + foreign + ", and ") + "the kit has " +
                 joined(titles, ", ") +
                 (has_statement_ending(file) ? "; if it is a statement, give it to `tckit new`" : ""));
}

// A source among a problem's cases is another try at it. A statement or a case file there means the problem,
// and so does a statement that takes its signature from the source beside it.
ProblemPaths problem_of_file(const std::string& file, const std::string& choice) {
    const bool is_among_cases = is_problem_folder(folder_of(file));
    if (is_among_cases && has_statement_ending(file)) return problem_of_folder(folder_of(file));
    if (has_statement_ending(file) && site_of_page(file) != nullptr) {
        const std::vector<std::string> sources = sources_beside(file);
        if (sources.empty()) throw without_starter(file, *site_of_page(file));
        ProblemPaths paths = problem_of_file(sources[0], choice);
        paths.rivals.assign(sources.begin() + 1, sources.end());
        return paths;
    }
    if (!foreign_language_of(file).empty()) throw not_a_solution(file);
    const SourceFile source = identify_source(file, choice, Workspace::above("."));
    if (language_of(file) == nullptr && !source.objection.empty() &&
        (source.looks_unwritten || !source.paths.trouble.empty()))
        throw not_a_solution(file);
    if (!is_among_cases) return source.paths;
    ProblemPaths paths = problem_of_folder(folder_of(file));
    paths.solution = file;
    paths.rivals.clear();
    return paths;
}

void search_into(Selection& selection, const std::string& folder) {
    Listing listing = list_below(folder);
    const std::optional<Workspace> here = Workspace::above(".");
    for (const std::string& file : listing.files) {
        if (language_of(file) == nullptr) {
            if (const std::string foreign(foreign_language_of(file)); !foreign.empty())
                listing.passed_over.push_back({file, "it is " + foreign + ", which the kit does not judge"});
        } else if (SourceFile source = identify_source(file, "", here); source.objection.empty()) {
            selection.problems.emplace_back(std::move(source.paths)).was_found = true;
        } else {
            listing.passed_over.push_back({file, source.objection});
        }
    }
    std::unordered_set<std::string> tests;
    for (const ProblemPaths& paths : selection.problems)
        for (const std::string& path : paths.plugin_tests)
            if (path != paths.solution) tests.insert(path);
    std::erase_if(listing.passed_over, [&](const PassedOver& file) { return tests.contains(file.path); });
    sort_by_path(listing.passed_over);
    append_all(selection.passed_over, std::move(listing.passed_over));
    selection.searched = true;
}

ProblemPaths problem_of_class(const std::string& word) {
    const std::optional<Workspace> workspace = Workspace::above(".");
    const bool is_file_name = language_of(word) != nullptr;
    if (contains(word, "/") || (is_file_name && !workspace)) throw Error(word + ": no such file");
    if (is_file_name) {
        const std::string file = path_in(workspace->solution_folder(), word);
        if (path_exists(file)) return problem_of_file(file, "");
    } else if (const std::vector<std::string> sources = sources_named(word);
               !workspace && sources.size() == 1) {
        return problem_of_file(sources[0], "");
    }
    if (const std::string page = page_in_library(word); !page.empty()) {
        ProblemPaths paths = workspace
                                 ? workspace->paths_of(word)
                                 : ProblemPaths{word, source_named(word), word + std::string(cases_ending)};
        paths.statement = page;
        return paths;
    }
    const std::string hint = suggestion(word, Workspace::current().classes());
    throw Error("no problem named " + word +
                (hint.empty() ? "; `tckit list` shows those that there are" : hint));
}

void select_into(Selection& selection, const std::string& word) {
    std::vector<ProblemPaths>& problems = selection.problems;
    const std::optional<Workspace> workspace = Workspace::above(".");
    const std::vector<std::string> classes =
        workspace && !contains(word, "/") ? workspace->classes() : std::vector<std::string>();
    const auto [file, choice] = file_and_choice(word);
    if (std::binary_search(classes.begin(), classes.end(), word)) {
        problems.push_back(problem_in(*workspace, word));
    } else if (!path_exists(file)) {
        problems.push_back(problem_of_class(word));
    } else if (!is_folder(file)) {
        problems.push_back(problem_of_file(file, choice));
    } else if (const std::string name = last_name_of(real_path(file));
               workspace && real_path(path_in(workspace->cases_folder(), name)) == real_path(file)) {
        problems.push_back(problem_in(*workspace, name));  // even if it is a link to elsewhere
    } else if (is_problem_folder(file)) {
        problems.push_back(problem_of_folder(file));
    } else {
        search_into(selection, file);
    }
}

// With the statement from wherever that source has one, and the signature from it if the statement has none.
ProblemPaths solved_by(ProblemPaths paths, const std::string& solution) {
    paths.solution = solution;
    const std::string statement = find_statement(paths);
    if (statement.empty() && !path_exists(solution)) paths.statement = page_in_library(paths.class_name);
    if (!path_exists(solution) || (!statement.empty() && site_of_page(statement) == nullptr)) return paths;
    const SourceFile source = identify_source(solution, "", std::nullopt);
    const bool is_known = source.objection.empty() || !source.paths.statement.empty() ||
                          source.paths.starter || !statement.empty();
    return is_known && (source.paths.class_name == paths.class_name || !is_folder(paths.folder))
               ? source.paths
               : paths;
}

bool is_worked_on(const std::string& solution) try {
    return !is_untouched(open_statement(identify_source(solution, "", std::nullopt).paths));
} catch (const Error&) {
    return true;
}

// Where a class's name could mean either of two solutions, both are meant.
std::vector<ProblemPaths> all_problems_in(const Workspace& workspace) {
    std::vector<ProblemPaths> problems;
    for (const std::string& name : workspace.classes()) {
        ProblemPaths paths = problem_in(workspace, name);
        const std::vector<std::string> rivals = std::exchange(paths.rivals, {});
        problems.push_back(paths);
        for (const std::string& rival : rivals)
            problems.push_back(solved_by(workspace.paths_of(name), rival));
    }
    if (problems.empty()) throw Error("this workspace has no problems; `tckit new` adds one");
    return problems;
}

}  // namespace

ProblemPaths problem_in(const Workspace& workspace, const std::string& class_name) {
    const ProblemPaths usual = workspace.paths_of(class_name);
    std::vector<std::string> sources = sources_named(path_in(workspace.solution_folder(), class_name));
    if (sources.size() > 1) prefer(sources, is_worked_on);
    ProblemPaths paths = solved_by(usual, sources.empty() ? usual.solution : sources[0]);
    if (sources.size() > 1 && language_of(sources[0]) != all_languages()[0])
        paths.rivals.assign(sources.begin() + 1, sources.end());
    return paths;
}

Selection selection_named(const std::vector<std::string>& words) {
    Selection selection;
    for (const std::string& word : words) select_into(selection, word);
    if (words.empty()) selection.problems = all_problems_in(Workspace::current());
    std::unordered_map<std::string, std::size_t> index_of;
    for (ProblemPaths& paths : std::exchange(selection.problems, {})) {
        const std::string real = words.size() > 1 ? real_path(paths.solution) : "";
        const auto [first, is_new] =
            index_of.emplace((real.empty() ? paths.solution : real) + ":" + paths.choice, index_of.size());
        if (is_new) {
            selection.problems.push_back(std::move(paths));
        } else {
            selection.problems[first->second].was_found &= paths.was_found;
        }
    }
    return selection;
}

std::vector<ProblemPaths> problems_named(const std::vector<std::string>& words) {
    Selection selection = selection_named(words);
    if (selection.problems.empty()) throw Error("no solution is in " + joined(words, " or "));
    return std::move(selection.problems);
}

ProblemPaths problem_named(const std::string& word) {
    const std::vector<ProblemPaths> problems = problems_named({word});
    if (problems.size() == 1) return problems[0];
    throw Error(word + " holds " + counted(problems.size(), "solution") + "; name one, such as " +
                word_for(problems[0]));
}

std::string word_for(const ProblemPaths& paths) {
    if (const std::optional<Workspace> here = Workspace::above("."); here && paths.choice.empty()) {
        const ProblemPaths usual = here->paths_of(paths.class_name);
        const bool is_alone = sources_named(path_in(here->solution_folder(), paths.class_name)).size() <= 1;
        if (usual.solution == paths.solution && is_alone && !paths.class_name.starts_with('-'))
            return paths.class_name;
    }
    return (paths.solution.starts_with('-') ? "./" : "") + paths.solution +
           (paths.choice.empty() ? "" : ":") + paths.choice;
}

}  // namespace tckit

#include "workspace/selection.h"

#include <unordered_set>
#include <utility>

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"

namespace tckit {
namespace {

using Problems = std::vector<ProblemFolder>;

// A source that says nothing of its problem, or is of another, is judged as its name in the workspace has it.
ProblemFolder solved_by(Files& files, const ProblemPaths& paths) {
    if (!path_exists(paths.solution))
        return problem_at(files, paths, {}, find_statement(paths).empty() ? page_in_library(paths.name) : "");
    Identified found = identify(files, {paths.solution});
    const ProblemFolder& folder = found.folder;
    const bool is_known = !found.objection || found.objection->kind != PassedOver::NoSolution ||
                          !folder.statement.empty() || !find_statement(paths).empty();
    return is_known && (folder.paths.name == paths.name || !is_folder(paths.folder))
               ? std::move(found.folder)
               : problem_at(files, paths);
}

// One, unless the name could mean either of two solutions.
Problems meant_by(Files& files, const Workspace& workspace, const std::string& name) {
    ProblemPaths paths = workspace.paths_of(name);
    std::vector<std::string> sources = sources_named(path_in(workspace.solution_folder(), name));
    if (sources.empty()) sources.push_back(paths.solution);
    Problems problems = mapped(sources, [&](const std::string& source) {
        paths.solution = source;
        return solved_by(files, paths);
    });
    prefer(problems, [](const ProblemFolder& one) { return one.progress > Progress::AsStarted; });
    if (language_of(problems[0].paths.solution) == all_languages()[0]) problems.resize(1);
    return problems;
}

ProblemFolder problem_of_name(Files& files, const Workspace& workspace, const std::string& name) {
    Problems problems = meant_by(files, workspace, name);
    for (std::size_t i = 1; i < problems.size(); ++i)
        problems[0].paths.rivals.push_back(problems[i].paths.solution);
    return std::move(problems[0]);
}

// A folder's problem is that of its workspace's class, or of the first solution beside it that uses it.
ProblemFolder problem_of_folder(Files& files, const std::string& folder) {
    const std::string real = real_path(folder);
    if (!real.ends_with(cases_ending))
        return problem_of_name(files, *Workspace::above(folder), last_name_of(real));
    const std::string home = relative_path(folder_of(real));
    std::vector<std::string> sources = sources_named(path_in(home, stem_of(real)));
    append_all(sources, sources_in(home));
    for (const std::string& source : sources) {
        for (const std::string& choice : {stem_of(real), std::string()}) {
            ProblemFolder found = identify(files, {source, choice}).folder;
            const bool is_usable = found.error.empty() || (choice.empty() && !found.statement.empty());
            if (is_usable && real_path(found.paths.folder) == real) return found;
        }
    }
    return problem_at(files,
                      {stem_of(real), source_named(path_in(home, stem_of(real))), relative_path(real)});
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
ProblemFolder problem_of_file(Files& files, SourceRequest request) {
    const std::string file = request.file;
    const bool is_among_cases = is_problem_folder(folder_of(file));
    if (is_among_cases && has_statement_ending(file)) return problem_of_folder(files, folder_of(file));
    if (has_statement_ending(file) && files.page(file).needs_source()) {
        const std::vector<std::string> sources = sources_beside(files, file);
        if (sources.empty()) throw without_starter(files.page(file));
        ProblemFolder folder = problem_of_file(files, {sources[0], request.choice});
        folder.paths.rivals.assign(sources.begin() + 1, sources.end());
        return folder;
    }
    if (!foreign_language_of(file).empty()) throw not_a_solution(file);
    request.other = Workspace::above(".");
    Identified found = identify(files, request);
    if (language_of(file) == nullptr && found.objection &&
        (found.folder.progress != Progress::Written || !found.folder.error.empty()))
        throw not_a_solution(file);
    if (!is_among_cases) return std::move(found.folder);
    ProblemFolder folder = problem_of_folder(files, folder_of(file));
    folder.paths.solution = file;
    folder.paths.rivals.clear();
    return folder;
}

void search_into(Files& files, Selection& selection, const std::string& folder) {
    Listing listing = list_below(folder);
    const std::optional<Workspace> here = Workspace::above(".");
    for (const std::string& file : listing.files) {
        if (language_of(file) == nullptr) {
            if (const std::string foreign(foreign_language_of(file)); !foreign.empty())
                listing.passed_over.push_back({file, "it is " + foreign + ", which the kit does not judge"});
        } else if (Identified found = identify(files, {file, "", here}); found.objection) {
            listing.passed_over.push_back(*found.objection);
        } else {
            selection.problems.emplace_back(std::move(found.folder)).was_found = true;
        }
    }
    std::unordered_set<std::string> tests;
    for (const ProblemFolder& found : selection.problems)
        for (const std::string& path : found.paths.plugin_tests)
            if (path != found.paths.solution) tests.insert(path);
    std::erase_if(listing.passed_over, [&](const PassedOver& file) { return tests.contains(file.path); });
    sort_by_path(listing.passed_over);
    append_all(selection.passed_over, std::move(listing.passed_over));
    selection.searched = true;
}

// For a word that is neither a path nor a class of the workspace.
ProblemFolder problem_of_word(Files& files, const std::optional<Workspace>& workspace,
                              const std::string& word) {
    const bool is_file_name = language_of(word) != nullptr;
    if (contains(word, "/") || (is_file_name && !workspace)) throw Error(word + ": no such file");
    if (is_file_name) {
        const std::string file = path_in(workspace->solution_folder(), word);
        if (path_exists(file)) return problem_of_file(files, {file});
    } else if (const std::vector<std::string> sources = sources_named(word);
               !workspace && sources.size() == 1) {
        return problem_of_file(files, {sources[0]});
    }
    if (const std::string page = page_in_library(word); !page.empty()) {
        const ProblemPaths beside = {word, source_named(word), word + std::string(cases_ending)};
        return problem_at(files, workspace ? workspace->paths_of(word) : beside, {}, page);
    }
    if (const std::string slug = library_cards().empty() ? "" : slug_in_library(word); !slug.empty()) {
        if (workspace && has_item(workspace->classes(), slug))
            return problem_of_name(files, *workspace, slug);
        throw Error(slug + " is not started here; name its file, or run `tckit new " + slug + "`");
    }
    const std::string hint = suggestion(word, Workspace::current().classes());
    throw Error("no problem named " + word +
                (hint.empty() ? "; `tckit list` shows those that there are" : hint));
}

void select_into(Files& files, Selection& selection, const std::string& word) {
    Problems& problems = selection.problems;
    const std::optional<Workspace> workspace = Workspace::above(".");
    const SourceRequest request = request_for(word);
    const std::string& file = request.file;
    if (workspace && !contains(word, "/") && has_item(workspace->classes(), word)) {
        problems.push_back(problem_of_name(files, *workspace, word));
    } else if (!path_exists(file)) {
        problems.push_back(problem_of_word(files, workspace, word));
    } else if (!is_folder(file)) {
        problems.push_back(problem_of_file(files, request));
    } else if (const std::string name = last_name_of(real_path(file));
               workspace && real_path(path_in(workspace->cases_folder(), name)) == real_path(file)) {
        problems.push_back(problem_of_name(files, *workspace, name));  // even if it is a link to elsewhere
    } else if (is_problem_folder(file)) {
        problems.push_back(problem_of_folder(files, file));
    } else {
        search_into(files, selection, file);
    }
}

}  // namespace

SourceRequest request_for(const std::string& word) {
    const std::size_t colon = word.rfind(':');
    if (path_exists(word) || colon == scan::npos || !is_regular_file(word.substr(0, colon))) return {word};
    return {word.substr(0, colon), word.substr(colon + 1)};
}

Selection selection_named(const std::vector<std::string>& words, Cases cases) {
    Files files;
    Selection selection;
    for (const std::string& word : words) select_into(files, selection, word);
    if (words.empty()) {
        const Workspace workspace = Workspace::current();
        for (const std::string& name : workspace.classes())
            append_all(selection.problems, meant_by(files, workspace, name));
        if (selection.problems.empty()) throw Error("this workspace has no problems; `tckit new` adds one");
    }
    std::unordered_map<std::string, std::size_t> index_of;
    for (ProblemFolder& folder : std::exchange(selection.problems, {})) {
        const ProblemPaths& paths = folder.paths;
        const std::string real = words.size() > 1 ? real_path(paths.solution) : "";
        const auto [first, is_new] =
            index_of.emplace((real.empty() ? paths.solution : real) + ":" + paths.choice, index_of.size());
        if (is_new) {
            share_cases(files, folder);
            read_folder(files, selection.problems.emplace_back(std::move(folder)), cases);
        } else {
            selection.problems[first->second].was_found &= folder.was_found;
        }
    }
    return selection;
}

Problems problems_named(const std::vector<std::string>& words, Cases cases) {
    Selection selection = selection_named(words, cases);
    if (selection.problems.empty()) throw Error("no solution is in " + joined(words, " or "));
    return std::move(selection.problems);
}

ProblemFolder only_problem_named(const std::string& word, Cases cases) {
    Problems problems = problems_named({word}, cases);
    if (problems.size() == 1) return std::move(problems[0]);
    throw Error(word + " holds " + counted(problems.size(), "solution") + "; name one, such as " +
                problems[0].word);
}

ProblemFolder problem_named(const std::string& word, Cases cases) {
    return readable(only_problem_named(word, cases));
}

ProblemFolder problem_in(const Workspace& workspace, const std::string& name, Cases cases) {
    Files files;
    ProblemFolder folder = problem_of_name(files, workspace, name);
    read_folder(files, folder, cases);
    return folder;
}

}  // namespace tckit

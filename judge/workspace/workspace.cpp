#include "workspace/workspace.h"

#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"
#include "languages/table.h"

namespace tckit {
namespace {

bool is_workspace(const std::string& root) {
    return is_folder(path_in(root, "solution")) && is_folder(path_in(root, "cases"));
}

}  // namespace

std::optional<Workspace> Workspace::above(const std::string& folder) {
    for (std::string root = real_path(folder); !root.empty(); root = root == "/" ? "" : folder_of(root))
        if (is_workspace(root)) return Workspace(relative_path(root));
    return std::nullopt;
}

Workspace Workspace::current() {
    if (std::optional<Workspace> found = above(".")) return *found;
    throw Error(
        "no workspace here or above: that is a folder with solution/ and cases/. Name a file or a folder "
        "instead, as in `tckit check .`, or start a workspace with `tckit new`");
}

std::vector<std::string> Workspace::classes() const {
    std::vector<std::string> names = mapped(sources_in(solution_folder()), stem_of);
    for (const std::string& name : visible_names(cases_folder()))
        if (is_folder(path_in(cases_folder(), name))) names.push_back(name);
    sort_unique(names);
    return names;
}

ProblemPaths Workspace::paths_of(const std::string& name) const {
    return {name, source_named(path_in(solution_folder(), name)), path_in(cases_folder(), name)};
}

std::vector<std::string> sources_in(const std::string& folder) {
    std::vector<std::string> sources;
    for (const std::string& name : visible_names(folder))
        if (language_of(name) != nullptr) sources.push_back(path_in(folder, name));
    return sources;
}

std::string word_for(const ProblemPaths& paths) {
    if (const std::optional<Workspace> here = Workspace::above("."); here && paths.choice.empty()) {
        const bool is_alone = sources_named(path_in(here->solution_folder(), paths.name)).size() <= 1;
        if (here->paths_of(paths.name).solution == paths.solution && is_alone && !paths.name.starts_with('-'))
            return paths.name;
    }
    return (paths.solution.starts_with('-') ? "./" : "") + paths.solution +
           (paths.choice.empty() ? "" : ":") + paths.choice;
}

bool is_problem_folder(const std::string& folder) {
    const std::string real = real_path(folder);
    const std::string above = folder_of(real);
    return real.ends_with(cases_ending) || (last_name_of(above) == "cases" && is_workspace(folder_of(above)));
}

}  // namespace tckit

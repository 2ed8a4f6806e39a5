#include "workspace/surroundings.h"

#include <algorithm>

#include "base/strings.h"
#include "statement/statement.h"
#include "workspace/plugin_tests.h"

namespace tckit {
namespace {

// Names are tried rather than listed, since one folder may hold thousands of solutions.
std::vector<std::string> pages_named(const std::string& stem) {
    std::vector<std::string> pages;
    for (const std::string_view ending : statement_endings) {
        std::string capitals(ending);
        for (char& c : capitals) c = c == '.' ? c : static_cast<char>(c - 'a' + 'A');
        const std::string page = stem + std::string(ending);
        if (path_exists(page) || path_exists(stem + capitals))
            pages.push_back(path_exists(page) ? page : stem + capitals);
    }
    return pages;
}

}  // namespace

Surroundings::Surroundings(const std::string& file, const Outline& outline,
                           const std::optional<Workspace>& other)
    : file_(file) {
    if (const std::optional<Workspace> around = Workspace::above(folder_of(file))) {
        workspaces_.push_back(*around);
        is_in_solution_folder_ = real_path(folder_of(file)) == real_path(around->solution_folder());
    }
    if (other) workspaces_.push_back(*other);
    for (const Comment& comment : outline.comments) stated_.push_back(class_stated_in(comment.text));
    stated_.push_back(class_stated_in(read_regular_file(file)));
    std::erase(stated_, "");
}

std::string Surroundings::folder_for(const std::string& class_name) const {
    for (const Workspace& workspace : workspaces_) {
        std::string folder = path_in(workspace.cases_folder(), class_name);
        if (is_in_solution_folder_ || is_folder(folder)) return folder;
    }
    return path_in(folder_of(file_), class_name + std::string(cases_ending));
}

// A page that is named after the file may be for any of its classes; one named after the class should be for
// it.
std::string Surroundings::statement_beside(ProblemPaths& paths) const {
    const std::string near = folder_of(file_);
    std::vector<std::string> stems = {path_in(near, paths.class_name)};
    if (const std::optional<std::string> root = gettc_folder(near, paths.class_name))
        stems.push_back(path_in(*root, "prob/" + paths.class_name));
    if (stem_of(file_) != paths.class_name) stems.push_back(path_in(near, stem_of(file_)));
    for (const std::string& stem : stems) {
        for (const std::string& page : pages_named(stem)) {
            const std::string stated = class_stated_in(read_regular_file(page));
            if (stated == paths.class_name) return page;
            if (last_name_of(stem) == paths.class_name && page != file_)
                paths.warnings.push_back(
                    page + ": not read; it is " +
                    (stated.empty() ? "no TopCoder statement" : "about class " + stated));
        }
    }
    return "";
}

ProblemPaths Surroundings::paths_for(const std::string& class_name) const {
    ProblemPaths paths = {class_name, file_, folder_for(class_name)};
    paths.statement = find_statement(paths);
    if (paths.statement.empty())
        paths.statement =
            std::count(stated_.begin(), stated_.end(), class_name) > 0 ? file_ : statement_beside(paths);
    paths.plugin_tests = plugin_tests_near(file_, class_name);

    const std::string beside = path_in(folder_of(file_), class_name + std::string(cases_ending));
    if (beside != paths.folder && is_folder(beside))
        paths.warnings.push_back(beside + ": not read; this problem's folder is " + paths.folder);
    return paths;
}

}  // namespace tckit

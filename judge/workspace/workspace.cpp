#include "workspace/workspace.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/strings.h"
#include "languages/table.h"

namespace tckit {
namespace {

namespace fs = std::filesystem;

bool is_folder(const fs::path& path) {
    std::error_code ignored;
    return fs::is_directory(path, ignored);
}

// A solution may be anywhere: reference.cpp in a folder of cases, or a second try outside the workspace.
ProblemPaths problem_at(const fs::path& file) {
    const fs::path folder = fs::canonical(fs::absolute(file).parent_path());
    const std::optional<Workspace> around = Workspace::above(folder);
    const Workspace workspace = around ? *around : Workspace::current();
    const bool among_cases = folder.parent_path().filename() == "cases";
    ProblemPaths paths = workspace.paths_of(among_cases ? folder.filename() : file.stem());
    if (language_of(file.native()) != nullptr || !among_cases) paths.solution = file;
    return paths;
}

}  // namespace

std::string ProblemPaths::own_code(const std::string& stem) const {
    return source_named(in_folder(stem));
}

std::optional<Workspace> Workspace::above(const std::string& folder) {
    for (fs::path root = fs::canonical(folder);; root = root.parent_path()) {
        if (is_folder(root / "solution") && is_folder(root / "cases")) {
            const std::string relative = root.lexically_proximate(fs::current_path());
            return Workspace(relative == "." ? "" : relative);
        }
        if (root == root.root_path()) return std::nullopt;
    }
}

Workspace Workspace::current() {
    if (std::optional<Workspace> found = above(".")) return *found;
    throw Error(
        "no workspace here or above: that is a folder with solution/ and cases/. `tckit new` makes one");
}

std::string Workspace::solution_folder() const {
    return fs::path(root_) / "solution";
}

std::string Workspace::cases_folder() const {
    return fs::path(root_) / "cases";
}

std::vector<std::string> Workspace::classes() const {
    std::vector<std::string> names;
    for (const std::string& name : visible_names(solution_folder()))
        if (language_of(name) != nullptr) names.push_back(fs::path(name).stem());
    for (const std::string& name : visible_names(cases_folder()))
        if (is_folder(cases_folder() + "/" + name)) names.push_back(name);
    sort_unique(names);
    return names;
}

ProblemPaths Workspace::paths_of(const std::string& class_name) const {
    return {class_name, source_named(solution_folder() + "/" + class_name),
            cases_folder() + "/" + class_name};
}

ProblemPaths problem_named(const std::string& word) {
    const bool is_path = contains(word, "/") || language_of(word) != nullptr || word == ".";
    if (is_path && path_exists(word) && !is_folder(word)) return problem_at(word);
    const bool is_cases = is_path && is_folder(word);
    if (contains(word, "/") && !is_cases) throw Error(word + ": no such file");

    const std::optional<Workspace> around = Workspace::above(is_cases ? word : ".");
    const Workspace workspace = around ? *around : Workspace::current();
    std::string name = word;
    if (is_path) name = is_cases ? fs::canonical(word).filename() : fs::path(word).stem();
    const std::vector<std::string> classes = workspace.classes();
    if (std::binary_search(classes.begin(), classes.end(), name)) return workspace.paths_of(name);
    const std::string hint = suggestion(name, classes);
    throw Error("no problem named " + name +
                (hint.empty() ? "; `tckit list` shows those that there are" : hint));
}

std::vector<ProblemPaths> problems_named(const std::vector<std::string>& words) {
    std::vector<ProblemPaths> problems;
    for (const std::string& word : words) {
        ProblemPaths paths = problem_named(word);
        const auto same = [&](const ProblemPaths& other) { return other.solution == paths.solution; };
        if (std::none_of(problems.begin(), problems.end(), same)) problems.push_back(std::move(paths));
    }
    if (!words.empty()) return problems;
    const Workspace workspace = Workspace::current();
    for (const std::string& name : workspace.classes()) problems.push_back(workspace.paths_of(name));
    if (problems.empty()) throw Error("this workspace has no problems; `tckit new` adds one");
    return problems;
}

bool path_exists(const std::string& path) {
    std::error_code ignored;
    return fs::exists(fs::symlink_status(path, ignored));
}

std::vector<std::string> visible_names(const std::string& folder) {
    std::vector<std::string> names;
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        std::string name = entry.path().filename();
        const bool is_autosave = name.starts_with('#') && name.ends_with('#');
        if (!name.starts_with('.') && !name.ends_with('~') && !is_autosave) names.push_back(std::move(name));
    }
    if (error && error != std::errc::no_such_file_or_directory)
        throw Error("cannot read " + folder + ": " + error.message());
    std::sort(names.begin(), names.end());
    return names;
}

void make_folders(const std::string& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) throw Error("cannot make the folder " + path + ": " + error.message());
}

}  // namespace tckit

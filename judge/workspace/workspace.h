// Where files are. Paths are relative to the current folder, so that messages can be clicked.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tckit {

// Any of these may be missing.
struct ProblemPaths {
    std::string class_name;
    std::string solution;
    std::string folder;

    std::string in_folder(const std::string& name) const { return folder + "/" + name; }

    // The problem's own code, in whichever language it is there; else the name that it would have in C++.
    std::string checker() const { return own_code("checker"); }
    std::string reference() const { return own_code("reference"); }
    std::string filter() const { return own_code("filter"); }
    std::string generator() const { return own_code("generator"); }
    std::string own_code(const std::string& stem) const;
};

// A folder with solution/ and cases/.
class Workspace {
public:
    // `root` is "" for the current folder.
    explicit Workspace(std::string root) : root_(std::move(root)) {}

    // The nearest one at or above that folder.
    static std::optional<Workspace> above(const std::string& folder);

    // The same from the current folder. Throws Error if there is none.
    static Workspace current();

    std::string solution_folder() const;
    std::string cases_folder() const;

    // Those with a solution or a folder of cases, sorted.
    std::vector<std::string> classes() const;

    ProblemPaths paths_of(const std::string& class_name) const;

private:
    std::string root_;
};

// The problem that a user means by a class, a solution's path or a folder of cases.
// Throws Error, with a suggestion, if there is none.
ProblemPaths problem_named(const std::string& word);

// Each once, or all of the workspace's if there are no words. Throws Error if that is none.
std::vector<ProblemPaths> problems_named(const std::vector<std::string>& words);

// True for a broken link too, so that it is reported rather than passed over.
bool path_exists(const std::string& path);

// A folder's entries, sorted, without hidden files and editors' leavings. Empty if it is missing.
std::vector<std::string> visible_names(const std::string& folder);

void make_folders(const std::string& path);

}  // namespace tckit

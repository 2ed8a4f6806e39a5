// Where a problem's files are. Paths are relative to the current folder, so that messages can be clicked.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/paths.h"
#include "problem/problem.h"

namespace tckit {

// Any of these may be missing.
struct ProblemPaths {
    std::string class_name;  // or the name of its file, on a site where nearly every class has one name
    std::string solution;
    std::string folder;  // cases/CLASS in a workspace, else CLASS.cases beside the solution

    // For a problem whose statement is not in its folder: where that is, or else what the source declares.
    std::string statement = {};
    std::optional<Signature> declared = {};
    std::optional<Declared> starter = {};  // the source's class, for a statement that gives no signature

    std::vector<std::string> plugin_tests = {};  // as read_plugin_tests takes them
    std::string choice = {};  // the `Class` or `Class.method` that followed the file's name
    std::string chosen_reference = {};
    std::vector<std::string> rivals = {};    // solutions that the class's name could mean just as well
    std::vector<std::string> warnings = {};  // about files nearby that are not used
    std::string guess = {};  // `Class` or `Class.method`, if nothing says which of several is meant
    std::vector<std::string> unstarted = {};  // the solution's methods that are still stubs
    bool was_found = false;                   // by a search, rather than named
    std::string trouble = {};                 // why the problem cannot be opened

    std::string in_folder(const std::string& name) const { return folder + "/" + name; }

    // The problem's own code, in whichever language it is there; else the name that it would have in C++.
    std::string checker() const { return own_code("checker"); }
    std::string reference() const {
        return chosen_reference.empty() ? own_code("reference") : chosen_reference;
    }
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

    std::string solution_folder() const { return path_in(root_, "solution"); }
    std::string cases_folder() const { return path_in(root_, "cases"); }

    // Those with a solution or a folder of cases, sorted.
    std::vector<std::string> classes() const;

    ProblemPaths paths_of(const std::string& class_name) const;

private:
    std::string root_;
};

// What a folder is named outside a workspace, after its class.
constexpr std::string_view cases_ending = ".cases";

// Whether this is a workspace's cases/CLASS, or a CLASS.cases.
bool is_problem_folder(const std::string& folder);

}  // namespace tckit

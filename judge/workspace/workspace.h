// Where a problem's files are. Paths are relative to the current folder, so that messages can be clicked.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/paths.h"

namespace tckit {

// Any of these may be missing.
struct ProblemPaths {
    std::string name;  // its class; or its file's, on a site where nearly every class has one name
    std::string solution;
    std::string folder;                    // cases/NAME in a workspace, else NAME.cases beside the solution
    std::string choice = {};               // the `Class` or `Class.method` that followed the file's name
    std::vector<std::string> rivals = {};  // solutions that the name could mean just as well
    std::vector<std::string> plugin_tests = {};  // as read_plugin_tests takes them

    std::string in_folder(const std::string& file) const { return folder + "/" + file; }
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

    ProblemPaths paths_of(const std::string& name) const;

private:
    std::string root_;
};

// How to name this solution on a command line: by its class if that will find it, else by its path.
std::string word_for(const ProblemPaths& paths);

// The files of a folder that are in a language of the kit, sorted.
std::vector<std::string> sources_in(const std::string& folder);

// What a folder is named outside a workspace, after its class.
constexpr std::string_view cases_ending = ".cases";

// Whether this is a workspace's cases/CLASS, or a CLASS.cases.
bool is_problem_folder(const std::string& folder);

// ---- Every file below a folder, to any depth

struct PassedOver {
    enum Kind : std::uint8_t { NoSolution, NotStarted, NoStatement };

    std::string path;
    std::string reason;  // unless it is just not started
    Kind kind = NoSolution;
};

struct Listing {
    std::vector<std::string> files;  // regular ones, each once, by name
    std::vector<std::string> problem_folders;
    std::vector<PassedOver> passed_over;
};

// It leaves out what is hidden, and enters neither links, nor build output, nor a problem's own folder.
Listing list_below(const std::string& folder);

// By its ending: "C#" for a source that the kit cannot judge, and "" for any other file.
std::string_view foreign_language_of(const std::string& path);

void sort_by_path(std::vector<PassedOver>& passed_over);

}  // namespace tckit

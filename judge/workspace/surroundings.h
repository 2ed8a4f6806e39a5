// What lies in and around a source file for a class that it declares: a statement, tests, a folder.
#pragma once

#include "program/outline.h"
#include "workspace/workspace.h"

namespace tckit {

class Surroundings {
public:
    // `other` is looked in after the workspace around the file.
    Surroundings(const std::string& file, const Outline& outline, const std::optional<Workspace>& other);

    // Its `statement` is set if there is one anywhere. Test code in the file is not among its tests.
    ProblemPaths paths_for(const std::string& class_name) const;

    // The first that a comment has a statement for, or "".
    std::string class_in_comment() const { return stated_.empty() ? "" : stated_[0]; }

    bool is_in_solution_folder() const { return is_in_solution_folder_; }

private:
    std::string folder_for(const std::string& class_name) const;
    std::string statement_beside(ProblemPaths& paths) const;

    std::string file_;
    std::vector<Workspace> workspaces_;
    std::vector<std::string> stated_;
    bool is_in_solution_folder_ = false;
};

}  // namespace tckit

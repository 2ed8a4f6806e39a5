// What lies in and around a source file: a statement, tests, a problem's folder.
#pragma once

#include "base/error.h"
#include "program/outline.h"
#include "workspace/workspace.h"

namespace tckit {

class Surroundings {
public:
    // `other` is looked in after the workspace around the file. Throws Error if the file cannot be read.
    Surroundings(const std::string& file, const std::optional<Workspace>& other);

    const Outline& outline() const { return outline_; }
    const std::optional<std::string>& tested() const { return tested_; }

    // For a problem that is named by its class. Its `statement` is set if there is one anywhere; a library's
    // must be about one of `methods`. Test code in the file is not among its tests.
    ProblemPaths paths_for(const std::string& class_name,
                           const std::vector<SourceMethod>& methods = {}) const;

    // For a problem that is named by its file, as its statement names no class. `site` becomes that of the
    // statement, if there is one.
    ProblemPaths paths_by_file(const Site*& site) const;

    // The first that a comment has a statement for, or "".
    std::string class_in_comment() const { return stated_.empty() ? "" : stated_[0]; }

    bool is_in_solution_folder() const { return is_in_solution_folder_; }

private:
    ProblemPaths bare_paths(const std::string& name) const;
    std::string statement_beside(ProblemPaths& paths) const;

    std::string file_;
    std::string bytes_;
    Outline outline_;
    std::optional<std::string> tested_;
    std::vector<Workspace> workspaces_;
    std::vector<std::string> stated_;
    bool is_in_solution_folder_ = false;
};

// The site of a statement that leaves the class and the signature to the source. Null for any other text.
const Site* site_without_signatures(std::string_view bytes);

// The same for a file. Null too if that cannot be read, which whoever reads it next will say.
const Site* site_of_page(const std::string& path);

// Asks for the source that such a statement needs.
Error without_starter(const std::string& statement, const Site& site);

// The sources beside such a page that would take it as their statement.
std::vector<std::string> sources_beside(const std::string& page);

}  // namespace tckit

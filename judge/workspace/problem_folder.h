// What cases/CLASS/ holds, read afresh on every run.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"
#include "workspace/workspace.h"

namespace tckit {

struct FiledCase : Case {
    std::string file;
    bool is_example = false;
};

struct ProblemFolder {
    ProblemPaths paths;
    std::string statement;         // its path
    Problem problem;               // its warnings include those about the folder
    std::vector<FiledCase> cases;  // the examples, then the files by name
};

// The path of statement.txt, .html or .md; "" if there is none.
std::string find_statement(const ProblemPaths& paths);

// The statement and its examples. Throws Error if it is missing, unreadable or about another class.
ProblemFolder open_statement(const ProblemPaths& paths);

// The same, and every case file.
ProblemFolder open_problem(const ProblemPaths& paths);

// Keeps the cases that have one of these names, or are in a file of that name; `2` means `example 2`.
// Returns the names that matched.
std::vector<std::string> keep_cases(ProblemFolder& folder, const std::vector<std::string>& names);

// Writes STEM-1EXTENSION, or the first free name after it, and returns the path.
std::string create_numbered(const ProblemPaths& paths, const std::string& stem, const std::string& extension,
                            std::string_view content);

}  // namespace tckit

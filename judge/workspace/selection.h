// What to judge: the one way from a command's words to problems.
//
// A word is a class of the workspace, a source file (with `:Class` or `:Class.method` after it, if it has
// several), a problem's folder, or any other folder, which is searched for solutions.
#pragma once

#include "workspace/search.h"

namespace tckit {

struct Selection {
    std::vector<ProblemPaths> problems;  // each once
    bool searched = false;               // some word was a folder to search
    std::vector<PassedOver> passed_over;
};

// All of the workspace's if there are no words. Throws Error, with a suggestion, for a word that means
// nothing. What is wrong with a file that exists is that problem's `trouble`, and so stops no other.
Selection selection_named(const std::vector<std::string>& words);

// These throw Error if there is no problem, and the second if there are several.
std::vector<ProblemPaths> problems_named(const std::vector<std::string>& words);
ProblemPaths problem_named(const std::string& word);

// The problem of a workspace's class, with the statement from wherever its solution has one.
ProblemPaths problem_in(const Workspace& workspace, const std::string& class_name);

// How to name this solution on a command line: by its class if that will find it, else by its path.
std::string word_for(const ProblemPaths& paths);

}  // namespace tckit

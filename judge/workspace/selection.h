// What to judge: the one way from a command's words to problems.
//
// A word is a class of the workspace, a source file (with `:Class` or `:Class.method` after it, if it has
// several), a problem's folder, or any other folder, which is searched for solutions.
#pragma once

#include "workspace/identify.h"

namespace tckit {

struct Selection {
    std::vector<ProblemFolder> problems;  // each once
    bool searched = false;                // some word was a folder to search
    std::vector<PassedOver> passed_over;
};

// All of the workspace's if there are no words. Throws Error, with a suggestion, for a word that means
// nothing. What is wrong with a file that exists is that problem's `error`, and so stops no other.
Selection selection_named(const std::vector<std::string>& words, Cases cases = Cases::All);

// These throw Error if there is no problem, and the last two if there are several. The last is `readable`.
std::vector<ProblemFolder> problems_named(const std::vector<std::string>& words, Cases cases = Cases::All);
ProblemFolder only_problem_named(const std::string& word, Cases cases);
ProblemFolder problem_named(const std::string& word, Cases cases = Cases::All);

// The problem of a workspace's class, with the statement from wherever its solution has one.
ProblemFolder problem_in(const Workspace& workspace, const std::string& name, Cases cases = Cases::All);

}  // namespace tckit

// A problem's statement and cases, read afresh on every run.
#pragma once

#include <string>
#include <vector>

#include "problem/problem.h"
#include "workspace/workspace.h"

namespace tckit {

struct FiledCase : Case {
    std::string file;
    bool is_example = false;
    std::vector<std::string> other_names = {};  // of the plugins' tests that equal it, and so are left out
};

std::vector<FiledCase> filed_in(const std::string& file, std::vector<Case> cases, bool are_examples = false);

// From the text of a case file. Its warnings join the problem's.
std::vector<FiledCase> cases_in(const std::string& file, std::string_view text, Problem& problem);

struct ProblemFolder {
    ProblemPaths paths;
    std::string statement;         // its path; "" if there is none, and the signature is the source's
    Problem problem;               // its warnings include those about the folder
    std::vector<FiledCase> cases;  // the examples, then the folder's files by name, then the plugins' tests
};

// What a file of cases that cannot be read comes to.
enum class BadCases : std::uint8_t { Refuse, Warn };

// What a statement's name may end in, in order of preference.
constexpr std::string_view statement_endings[] = {".html", ".htm", ".txt", ".md"};
bool has_statement_ending(const std::string& path);

// The path of the folder's statement.txt, .html or .md; "" if there is none.
std::string find_statement(const ProblemPaths& paths);

// The statement and its examples. Throws Error if it is missing, unreadable or about another class.
ProblemFolder open_statement(const ProblemPaths& paths);

// The same, and every other case.
ProblemFolder open_problem(const ProblemPaths& paths, BadCases bad_cases = BadCases::Refuse);

// Whether the methods that its cases call are all still stubs.
bool is_untouched(const ProblemFolder& folder);

// Appends those that say something new: other arguments, or another result. Returns how many.
std::size_t add_new_cases(ProblemFolder& folder, std::vector<FiledCase> cases);

// Keeps the cases that have one of these names, or are in a file of that name; `2` means `example 2`, or
// `test 2` if those come first. Returns the names that matched.
std::vector<std::string> keep_cases(ProblemFolder& folder, const std::vector<std::string>& names);

// Writes STEM-1EXTENSION, or the first free name after it, and returns the path. Makes the folder if need be.
std::string create_numbered(const ProblemPaths& paths, const std::string& stem, const std::string& extension,
                            std::string_view content);

}  // namespace tckit

// The steps of the one pass from a path to a ProblemFolder. Those that make or complete one throw no Error:
// what is wrong is the folder's `error`, and so stops no other problem.
#pragma once

#include <algorithm>
#include <functional>

#include "library/library.h"
#include "workspace/pages.h"

namespace tckit {

// Keeps the candidates that pass, unless none does. Returns whether any did.
template <typename Item, typename Test>
bool prefer(std::vector<Item>& candidates, Test passes) {
    const auto failed = std::stable_partition(candidates.begin(), candidates.end(), std::ref(passes));
    if (failed == candidates.begin()) return false;
    candidates.erase(failed, candidates.end());
    return true;
}

// ---- The class, the method and the statement

struct SourceRequest {
    std::string file;
    std::string choice = {};              // "", a class or `Class.method`
    std::optional<Workspace> other = {};  // to look in, after the workspace around the file
    std::string page = {};                // one that needs a source, and was named together with this
};

// "two.cpp" and "Second" for two.cpp:Second, unless a file has that whole name.
SourceRequest request_for(const std::string& word);

struct Identified {
    ProblemFolder folder;
    std::optional<PassedOver> objection = {};  // why a search should not take it for a solution
};

// For a source under any name, anywhere.
Identified identify(Files& files, const SourceRequest& request);

// For a problem with no source to go by: the statement is its folder's, or else the `spare` page.
ProblemFolder problem_at(Files& files, const ProblemPaths& paths, const Declared& declared = {},
                         const std::string& spare = "");

// ---- Where a source's problem would be, before any class is tried on it

struct Home {
    ProblemPaths paths;
    SavedPage page = {};
    std::vector<std::string> warnings = {};  // about what is nearby and is not used
    bool is_page_shared = false;  // it is a whole folder's, and the source's name does not claim it
    std::optional<LibraryProblem> shelved = {};
    std::string error = {};  // the library has two problems that fit
};

Home home_of_class(Files& files, const SourceRequest& request, const SourceClass& declared);
Home home_of_file(Files& files, const SourceRequest& request);

// The name that a problem takes from this file.
std::string name_by_file(Files& files, const std::string& file);

// The sources beside a page that take it as their statement.
std::vector<std::string> sources_beside(Files& files, const std::string& page);

// ---- Several sources in one folder

// Those that a page for the whole folder, such as a README.md, is about.
const std::vector<std::string>& sources_served_by(Files& files, const SavedPage& page);

// "two-sum" for two-sum_v2 or two-sum-brute.
std::string without_attempt_words(std::string stem);

// Gives a problem that is named by its file the saved cases of the other attempts at it.
void share_cases(Files& files, ProblemFolder& folder);

// ---- The code, the helpers and the cases

enum class Cases : std::uint8_t {
    All,       // a file of them that cannot be read is the problem's error
    Readable,  // it is only a warning
    Examples,
};

void read_folder(Files& files, ProblemFolder& folder, Cases cases);

// Also warns of code in the folder that looks like a helper and is not used. Returns the names of such files.
std::vector<std::string> find_helpers(ProblemFolder& folder);

// ---- The tests that editor plugins keep: in the source, in JUnit's CLASSTest.java, in Greed's CLASS.sample,
// in gettc's data/ and in leetgo's testcases.txt

constexpr const char* leetgo_tests = "testcases.txt";

// gettc's folder for this class, as seen from the folder of a source or a statement.
std::optional<std::string> gettc_folder(const std::string& near, const std::string& class_name);

// The files and folders of tests that belong to a class whose source or statement is `file`.
std::vector<std::string> plugin_tests_near(const std::string& file, const std::string& class_name);

// A .sample, an N.in or N.out that has its partner, or a folder of such pairs.
bool holds_plugin_tests(const std::string& path);

// From one of those, a case file, or a source's tests. A test that cannot be read joins the problem's unread
// tests.
std::vector<FiledCase> read_plugin_tests(Files& files, const std::string& path, Problem& problem);

}  // namespace tckit

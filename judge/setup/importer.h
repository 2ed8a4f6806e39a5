// Copies statements, solutions and tests into a workspace. It changes no source, and replaces nothing but a
// stub that nobody has touched.
#pragma once

#include <map>
#include <unordered_set>

#include "languages/table.h"
#include "workspace/identify.h"

namespace tckit {

// All of standard input. `prompt` is shown if that is a terminal.
std::string typed_or_piped(const std::string& prompt);

// From a file or a pipe, or from standard input for "-".
SavedPage page_from(const std::string& path);

// Saves the cases that `known` lacks, a file for each kind: system.txt for a page's, and sample.txt,
// test.txt, demo.txt and sys.txt for the plugins'. A `name` puts them all in that file. No file is replaced.
// Returns "PATH with 3 cases" for each file.
std::vector<std::string> save_further_cases(ProblemFolder known, std::vector<FiledCase> cases,
                                            const std::string& name = "");

struct StubChoice {
    const Language* language = nullptr;  // null for the default, and then any solution will do in its place
    std::string template_path;           // "" for the user's own, or else the language's

    const Language& written_in() const { return language != nullptr ? *language : language_for(""); }
};

class Importer {
public:
    // Throws Error if the template has an unknown placeholder. Nothing is written until there is something to
    // keep.
    Importer(Workspace workspace, StubChoice stubs);

    // A problem's statement, if it has one, and its tests; and its solution too if that `solves` it.
    // Throws Error if something cannot be read or written.
    void take(const ProblemFolder& arrival, bool solves);

    // For each problem taken that has no solution. Call it last.
    void write_stubs();

    void leave_out(const std::string& path, const std::string& reason);

    const Workspace& workspace() const { return workspace_; }
    const Language& stub_language() const { return stubs_.written_in(); }
    bool wrote_stubs() const { return wrote_stubs_; }

    // What was written, kept and left out: a line each, and in numbers.
    const std::string& log() const { return log_; }
    std::string counts() const;

    // The class's solution in that language, or the name that it would get.
    std::string solution_path(const std::string& class_name, const Language& language) const;

    // By class: the first statement that was taken, or else just a signature.
    const std::map<std::string, Problem>& problems() const { return problems_; }

    // By problem. One is written in place of a stub, unless a template was asked for.
    std::map<std::string, std::string> starters;

    std::vector<std::string> warnings;  // such as of a solution that will not run where it now is
    std::vector<std::string> errors;    // a file or a test that cannot be taken, which stops no other

private:
    ProblemFolder kept_problem(const ProblemFolder& arrival, Cases cases) const;
    void take_statement(const ProblemFolder& arrival, const ProblemPaths& home);
    void take_solution(const ProblemFolder& arrival);
    void take_own_files(const ProblemFolder& arrival, const ProblemPaths& home);
    void take_cases(const ProblemFolder& arrival, std::vector<FiledCase> cases);
    void copy(const std::string& from, const std::string& text, const std::string& to,
              const std::string& remark = "");
    void note(const std::string& verb, const std::string& path, const std::string& remark = "");
    std::string template_for(const Language& language) const;

    Workspace workspace_;
    StubChoice stubs_;
    std::map<std::string, Problem> problems_;
    std::map<std::string, std::string> statements_;  // the tidy text for each of those that has one
    std::unordered_set<std::string> noted_;
    std::string log_;
    bool wrote_stubs_ = false;
};

// Gives it what `tckit new` is given. Statements come first, so that a source finds its own wherever that
// was. Of several tries at a class, the solution is one that passes, else one that uses its arguments; and of
// equals, the one named after the class.
void import_files(Importer& importer, const std::vector<std::string>& words);

// Takes the library's problem of that number, slug or title. False if the word is a file or a class instead.
// Throws Error if it is neither, or the library lacks what a start needs.
bool take_shelved(Importer& importer, const std::string& word);

}  // namespace tckit

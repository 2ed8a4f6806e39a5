// What a word on the command line comes to: a source, its statement, its cases and its helpers. selection.h
// makes this value in one pass, and all that comes after only reads it.
#pragma once

#include "book/book.h"
#include "program/outline.h"
#include "program/source.h"
#include "workspace/workspace.h"

namespace tckit {

// Starts a line of a case file, before a sentence that its input was not checked against.
constexpr std::string_view unchecked_mark = "# unchecked: ";

struct FiledCase : Case {
    std::string file;
    bool is_example = false;
    std::vector<std::string> other_names = {};  // of the plugins' tests that equal it, and so are left out
    std::vector<std::string> doubts = {};       // its file's unchecked sentences: a failure is then doubtful
};

// A problem's own checker, reference, filter or generator.
struct Helper {
    std::string path;  // where it is; else the name that it would get
    bool exists = false;
    const BookEntry* stand_in = nullptr;  // the book's, where the user has none

    explicit operator bool() const { return exists; }
    bool can_run() const { return exists || stand_in != nullptr; }
    std::string name() const { return stand_in != nullptr ? stand_in->path : path; }
    Source read() const;
};

struct ProblemFolder {
    ProblemPaths paths;
    std::string word = {};       // that names it on a command line, as word_for gives it
    std::string slug = {};       // where the library knows it
    std::string statement = {};  // its path; "" if there is none, and the signature is the source's
    Problem problem = {};        // its warnings include those about the files nearby
    std::vector<FiledCase> cases =
        {};  // the examples, then the folder's files by name, then the plugins' tests

    std::optional<std::string> code = {};   // the solution's bytes
    Declared declared = {};                 // its class, which the statement was read with
    std::string guess = {};                 // `Class` or `Class.method`, if nothing says which is meant
    Progress progress = Progress::Written;  // of the methods that the cases call
    bool was_found = false;                 // by a search, rather than named

    Helper checker = {};
    Helper reference = {};
    Helper filter = {};
    Helper generator = {};

    std::string error = {};  // why it cannot be judged; the rest is then as far as it was read
};

// The same folder. Throws its error, if it has one.
ProblemFolder readable(ProblemFolder folder);

std::vector<FiledCase> filed_in(const std::string& file, std::vector<Case> cases, bool are_examples = false);

// From the text of a case file. Its warnings join the problem's.
std::vector<FiledCase> cases_in(const std::string& file, std::string_view text, Problem& problem);

// The indexes of the cases that have doubts.
std::vector<std::size_t> doubtful_cases(const ProblemFolder& folder);

// Appends those that say something new: other arguments, or another result. Returns how many.
std::size_t add_new_cases(ProblemFolder& folder, std::vector<FiledCase> cases);

// Keeps the cases that have one of these names, or are in a file of that name; `2` means `example 2`, or
// `test 2` if those come first. Returns the names that matched.
std::vector<std::string> keep_cases(ProblemFolder& folder, const std::vector<std::string>& names);

// Writes STEM-1EXTENSION, or the first free name after it, and returns the path. Makes the folder if need be.
std::string create_numbered(const ProblemPaths& paths, const std::string& stem, const std::string& extension,
                            std::string_view content);

}  // namespace tckit

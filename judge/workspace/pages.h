// Where a source's statement is, and the problem that it states.
#pragma once

#include <unordered_map>

#include "base/error.h"
#include "program/outline.h"
#include "statement/statement.h"
#include "workspace/problem_folder.h"

namespace tckit {

// A file or a comment that may be a statement. It has no path if there is none.
struct SavedPage {
    std::string path = {};
    std::string text = {};
    Stated stated = {};

    // A statement that leaves the class and the signature to the source. Its problem is named by the file.
    bool needs_source() const { return stated.site != nullptr && !stated.site->usual_class.empty(); }

    // "" for any other text.
    std::string class_name() const { return needs_source() ? "" : stated.title; }
};

// The user's files as one command finds them. Each is read once, however many sources ask about it.
class Files {
public:
    // These throw Error if the file cannot be read.
    const std::string& bytes(const std::string& path);
    SavedPage page(const std::string& path);

private:
    std::unordered_map<std::string, std::string> bytes_;
    std::unordered_map<std::string, Stated> stated_;
};

bool has_statement_ending(const std::string& path);

// In a problem's folder: statement.txt, .html or .md.
bool is_statement_name(const std::string& name);

// The path of that file; "" if there is none.
std::string find_statement(const ProblemPaths& paths);

// The statements in a source's comments. Lines keep their numbers.
std::vector<SavedPage> pages_in_source(Files& files, const std::string& file, const Outline& outline);

enum class Naming : std::uint8_t { ByClass, ByFile };

// The first for this problem of: its folder's, the source's `own`, and those beside the source. `warnings`
// gains the pages that are named as if they were its statement, and are not.
SavedPage page_for(Files& files, const ProblemPaths& paths, Naming naming, const std::vector<SavedPage>& own,
                   std::vector<std::string>& warnings);

// The sources beside a page that would take it as their statement.
std::vector<std::string> sources_beside(const std::string& page);

// Asks for the source that the page needs.
Error without_starter(const SavedPage& page);

// The statement and its examples, or else an `error`. With no name in `paths`, it is for whichever class it
// states.
ProblemFolder problem_stated(const SavedPage& page, ProblemPaths paths = {}, Declared declared = {});

}  // namespace tckit

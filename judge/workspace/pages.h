// The user's files, and the statements among them.
#pragma once

#include <functional>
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

struct SourceFile {
    Outline outline;
    std::optional<std::string> tested;  // the method that its own tests call, as tested_method gives it
    std::vector<SavedPage> pages;       // the statements in its comments; lines keep their numbers
    std::optional<Workspace> workspace;
    bool is_in_solution_folder = false;
};

// The user's files as one command finds them. Each is read once, however many sources ask about it.
class Files {
public:
    // These throw Error if the file cannot be read.
    const std::string& bytes(const std::string& path);
    SavedPage page(const std::string& path);
    const SourceFile& source(const std::string& path);

    // What `list` gave the first time that it was asked about this path.
    const std::vector<std::string>& listed(const std::string& path,
                                           const std::function<std::vector<std::string>()>& list);

private:
    std::unordered_map<std::string, std::string> bytes_;
    std::unordered_map<std::string, Stated> stated_;
    std::unordered_map<std::string, SourceFile> sources_;
    std::unordered_map<std::string, std::vector<std::string>> lists_;
};

// In order of preference.
constexpr std::string_view statement_endings[] = {".html", ".htm", ".txt", ".md"};
bool has_statement_ending(const std::string& path);

// In a problem's folder: statement.txt, .html or .md.
bool is_statement_name(const std::string& name);

// The path of that file; "" if there is none.
std::string find_statement(const ProblemPaths& paths);

// Asks for the source that the page needs.
Error without_starter(const SavedPage& page);

// The statement and its examples, or else an `error`. With no name in `paths`, it is for whichever class it
// states.
ProblemFolder problem_stated(const SavedPage& page, ProblemPaths paths = {}, Declared declared = {});

}  // namespace tckit

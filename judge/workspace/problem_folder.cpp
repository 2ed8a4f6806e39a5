#include "workspace/problem_folder.h"

#include <algorithm>
#include <filesystem>

#include "base/error.h"
#include "base/file.h"
#include "base/scan.h"
#include "base/strings.h"
#include "base/write.h"
#include "languages/table.h"
#include "statement/case_file.h"
#include "statement/statement.h"

namespace tckit {
namespace {

// In order of preference.
constexpr std::string_view statement_names[] = {"statement.txt", "statement.html", "statement.htm",
                                                "statement.md"};

// Files that are plainly no cases. Any other gets a warning, in case it was meant as one.
constexpr std::string_view quiet_endings[] = {".h",   ".hpp",  ".py",  ".md",  ".png",  ".gif",
                                              ".jpg", ".jpeg", ".svg", ".pdf", "_files"};

bool has_ending(std::string_view name, std::string_view ending) {
    return name.size() >= ending.size() && scan::is_phrase(name.substr(name.size() - ending.size()), ending);
}

bool is_statement_name(std::string_view name) {
    return std::any_of(std::begin(statement_names), std::end(statement_names),
                       [&](std::string_view known) { return scan::is_phrase(name, known); });
}

bool answers_to(const FiledCase& one, const std::string& name) {
    const std::string file = one.file.substr(one.file.rfind('/') + 1);
    if (one.is_example && (name == "example" || name == "examples" || one.name == "example " + name))
        return true;
    return one.name == name || one.file == name || file == name || stem_of(file) == name;
}

}  // namespace

std::string find_statement(const ProblemPaths& paths) {
    const std::vector<std::string> names = visible_names(paths.folder);
    for (const std::string_view known : statement_names)
        for (const std::string& name : names)
            if (scan::is_phrase(name, known)) return paths.in_folder(name);
    return "";
}

ProblemFolder open_statement(const ProblemPaths& paths) {
    const std::string path = find_statement(paths);
    if (path.empty())
        throw Error(paths.in_folder("statement.txt") +
                    " is missing; save the statement there, or use `tckit new`");
    ProblemFolder folder = {paths, path, read_statement(path, read_file(path)), {}};
    if (folder.problem.signature.class_name != paths.class_name)
        throw Error(path + ": the statement is about class " + folder.problem.signature.class_name +
                    ", but its folder is named " + paths.class_name);
    for (const Case& example : folder.problem.examples) folder.cases.push_back({example, path, true});
    return folder;
}

ProblemFolder open_problem(const ProblemPaths& paths) {
    ProblemFolder folder = open_statement(paths);
    for (const std::string& name : visible_names(paths.folder)) {
        const std::string path = paths.in_folder(name);
        const auto ends_it = [&](std::string_view ending) { return has_ending(name, ending); };
        if (is_statement_name(name)) {
            if (path != folder.statement)
                folder.problem.warnings.push_back(path + ": not read; the statement is " + folder.statement);
        } else if (ends_it(".txt")) {
            if (std::filesystem::is_other(path))
                throw Error(path + " is not a regular file");  // reading could block
            for (Case& one : read_cases(path, read_file(path), folder.problem.signature))
                folder.cases.push_back({std::move(one), path});
        } else if (ends_it(".draft")) {
            folder.problem.warnings.push_back(
                path + ": not read; it is a draft from `tckit add`. Mend it as a .txt, or remove it");
        } else if (language_of(name) == nullptr &&
                   std::none_of(std::begin(quiet_endings), std::end(quiet_endings), ends_it)) {
            folder.problem.warnings.push_back(path + ": not read; cases are in files named *.txt");
        }
    }
    return folder;
}

std::vector<std::string> keep_cases(ProblemFolder& folder, const std::vector<std::string>& names) {
    std::vector<std::string> matched;
    std::erase_if(folder.cases, [&](const FiledCase& one) {
        bool kept = false;
        for (const std::string& name : names) {
            if (!answers_to(one, name)) continue;
            kept = true;
            if (std::find(matched.begin(), matched.end(), name) == matched.end()) matched.push_back(name);
        }
        return !kept;
    });
    return matched;
}

std::string create_numbered(const ProblemPaths& paths, const std::string& stem, const std::string& extension,
                            std::string_view content) {
    for (std::size_t number = 1;; ++number) {
        std::string path = paths.in_folder(stem + "-" + std::to_string(number) + extension);
        if (!path_exists(path) && create_file(path, content)) return path;
    }
}

}  // namespace tckit

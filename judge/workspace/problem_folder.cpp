#include "workspace/problem_folder.h"

#include <algorithm>
#include <unordered_map>

#include "base/file.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"
#include "workspace/identify.h"

namespace tckit {
namespace {

constexpr std::string_view quiet_endings[] = {".h",    ".hpp", ".png", ".gif",   ".jpg",
                                              ".jpeg", ".svg", ".pdf", "_files", "__pycache__"};
constexpr std::string_view quiet_names[] = {"readme.md", "notes.md"};

// A bare number is of the kind `numbered`.
bool answers_to(const FiledCase& one, const std::string& name, const std::string& numbered) {
    const std::string file = last_name_of(one.file);
    if (one.is_example && name == "examples") return true;
    const auto is_it = [&](const std::string& own) {
        return own == name || own == numbered + " " + name || own.substr(0, own.rfind(' ')) == name;
    };
    return is_it(one.name) || any_item(one.other_names, is_it) || one.file == name || file == name ||
           (stem_of(file) == name && !file.ends_with(".in"));
}

// For a file that holds no cases that are read; "" if it plainly is not meant to.
std::string why_no_cases(const ProblemFolder& folder, const std::string& name) {
    const auto ends_it = [&](std::string_view ending) { return has_ending(name, ending); };
    if (is_statement_name(name))
        return folder.paths.in_folder(name) == folder.statement ? "" : "the statement is " + folder.statement;
    if (ends_it(".draft")) return "it is a draft from `tckit add`. Mend it as a .txt, or remove it";
    const bool is_quiet =
        language_of(name) != nullptr || any_item(quiet_endings, ends_it) ||
        any_item(quiet_names, [&](std::string_view quiet) { return scan::is_phrase(name, quiet); });
    return is_quiet ? "" : "cases are in files named *.txt";
}

void read_further_cases(Files& files, ProblemFolder& folder, Cases cases,
                        const std::vector<std::string>& warned) {
    std::vector<std::string>& warnings = folder.problem.warnings;
    std::vector<FiledCase> tests;
    const auto read = [&](const std::string& path, bool is_plugins) {
        try {
            append_all(is_plugins ? tests : folder.cases,
                       is_plugins ? read_plugin_tests(files, path, folder.problem)
                                  : cases_in(path, files.bytes(path), folder.problem));
        } catch (const Error& error) {
            if (cases == Cases::All) throw;
            warnings.emplace_back(error.what());
        }
    };
    for (const std::string& name : visible_names(folder.paths.folder)) {
        const std::string path = folder.paths.in_folder(name);
        if (!is_statement_name(name) && (has_ending(name, ".txt") || holds_plugin_tests(path))) {
            read(path, !has_ending(name, ".txt"));
        } else if (const std::string reason = why_no_cases(folder, name);
                   !reason.empty() && !has_item(warned, name)) {
            warnings.push_back(path + ": not read; " + reason);
        }
    }
    for (const std::string& path : folder.paths.plugin_tests) read(path, true);
    add_new_cases(folder, std::move(tests));
}

}  // namespace

std::vector<FiledCase> filed_in(const std::string& file, std::vector<Case> cases, bool are_examples) {
    std::vector<FiledCase> filed;
    filed.reserve(cases.size());
    for (Case& one : cases) filed.push_back({std::move(one), file, are_examples});
    return filed;
}

std::vector<FiledCase> cases_in(const std::string& file, std::string_view text, Problem& problem) {
    std::vector<FiledCase> cases =
        filed_in(file, read_cases(file, text, problem.signature, &problem.warnings));
    std::vector<std::string> doubts;
    while (!text.empty())
        if (std::string_view line = scan::take_line(text); scan::take_prefix(line, unchecked_mark))
            doubts.emplace_back(scan::trim(line));
    for (FiledCase& one : cases) one.doubts = doubts;
    return cases;
}

ProblemFolder readable(ProblemFolder folder) {
    if (!folder.error.empty()) throw Error(folder.error);
    return folder;
}

ProblemFolder problem_at(Files& files, const ProblemPaths& paths, const Declared& declared,
                         const std::string& spare) try {
    const std::string own = find_statement(paths);
    if (own.empty() && spare.empty())
        throw Error(paths.in_folder("statement.txt") +
                    " is missing; save the statement there, or use `tckit new`");
    return problem_stated(files.page(own.empty() ? spare : own), paths, declared);
} catch (const Error& error) {
    return {.paths = paths, .error = error.what()};
}

void read_folder(Files& files, ProblemFolder& folder, Cases cases) try {
    folder.word = word_for(folder.paths);
    if (path_exists(folder.paths.solution)) folder.code = files.bytes(folder.paths.solution);
    if (!folder.error.empty()) return;
    Signature& signature = folder.problem.signature;
    if (const Language* language = language_of(folder.paths.solution))
        signature.spelling = {language->type_name, language->declaration(solution_entry(signature))};
    const std::vector<std::string> warned = find_helpers(folder);
    if (cases != Cases::Examples) read_further_cases(files, folder, cases, warned);
} catch (const Error& error) {
    folder.error = error.what();
}

std::vector<std::size_t> doubtful_cases(const ProblemFolder& folder) {
    std::vector<std::size_t> indexes;
    for (std::size_t index = 0; index < folder.cases.size(); ++index)
        if (!folder.cases[index].doubts.empty()) indexes.push_back(index);
    return indexes;
}

std::size_t add_new_cases(ProblemFolder& folder, std::vector<FiledCase> cases) {
    if (cases.empty()) return 0;
    const std::size_t known = folder.cases.size();
    std::unordered_map<std::string, std::size_t> index_of;  // by the arguments, and by those with the result
    std::unordered_map<std::string, std::size_t> uses_of_name;
    const auto first_equal_to = [&](const FiledCase& one, std::size_t index) {
        const std::string args = json_of(one.args);
        const std::size_t same_args = index_of.emplace(args, index).first->second;
        return one.expected ? index_of.emplace(args + json_of(*one.expected), index).first->second
                            : same_args;
    };
    for (std::size_t i = 0; i < known; ++i) {
        first_equal_to(folder.cases[i], i);
        ++uses_of_name[folder.cases[i].name];
    }
    for (FiledCase& one : cases) {
        if (const std::size_t use = ++uses_of_name[one.name]; use > 1) one.name += "." + std::to_string(use);
        const std::size_t first = first_equal_to(one, folder.cases.size());
        if (first < folder.cases.size()) {
            folder.cases[first].other_names.push_back(one.name);
        } else {
            folder.cases.push_back(std::move(one));
        }
    }
    return folder.cases.size() - known;
}

std::vector<std::string> keep_cases(ProblemFolder& folder, const std::vector<std::string>& names) {
    const auto first = std::find_if(folder.cases.begin(), folder.cases.end(),
                                    [](const Case& one) { return contains(one.name, " "); });
    const std::string numbered =
        first == folder.cases.end() ? "example" : first->name.substr(0, first->name.rfind(' '));
    std::vector<std::string> matched;
    std::erase_if(folder.cases, [&](const FiledCase& one) {
        bool kept = false;
        for (const std::string& name : names) {
            if (!answers_to(one, name, numbered)) continue;
            kept = true;
            if (!has_item(matched, name)) matched.push_back(name);
        }
        return !kept;
    });
    return matched;
}

std::string create_numbered(const ProblemPaths& paths, const std::string& stem, const std::string& extension,
                            std::string_view content) {
    make_folders(paths.folder);
    for (std::size_t number = 1;; ++number) {
        std::string path = paths.in_folder(stem + "-" + std::to_string(number) + extension);
        if (!path_exists(path) && create_file(path, content)) return path;
    }
}

}  // namespace tckit

#include "workspace/problem_folder.h"

#include <algorithm>
#include <unordered_map>

#include "base/error.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "base/write.h"
#include "languages/table.h"
#include "problem/literal_writer.h"
#include "statement/case_file.h"
#include "statement/statement.h"
#include "workspace/plugin_tests.h"
#include "workspace/surroundings.h"
#include "workspace/unused_files.h"

namespace tckit {
namespace {

// In order of preference.
constexpr std::string_view statement_names[] = {"statement.txt", "statement.html", "statement.htm",
                                                "statement.md"};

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

// A source may hold the statements of several classes, a comment each. Lines keep their numbers.
std::string text_stating(const ProblemPaths& paths, const std::string& path) {
    std::string bytes = read_regular_file(path);
    if (language_of(path) == nullptr && path != paths.solution) return bytes;
    std::vector<Comment> comments = language_for(path).outline_of(path, bytes).comments;
    std::erase_if(comments, [](const Comment& comment) { return stated_in(comment.text).site == nullptr; });
    for (const Comment& comment : comments)
        if (paths.starter || (comments.size() > 1 && class_stated_in(comment.text) == paths.class_name))
            return std::string(comment.line - 1, '\n') + comment.text;
    return bytes;
}

Problem stated_problem(const ProblemPaths& paths, const std::string& path) {
    const std::string text = text_stating(paths, path);
    if (paths.starter) return read_statement(path, text, *paths.starter);
    if (const Site* site = site_without_signatures(text)) throw without_starter(path, *site);
    Problem problem = read_statement(path, text);
    if (problem.signature.class_name == paths.class_name) return problem;
    throw Error(path + ": the statement is about class " + problem.signature.class_name +
                ", but its folder is named " + paths.class_name);
}

// What is not known of the inputs is a constraint like any other that is not understood.
Problem problem_without_statement(const Signature& signature) {
    const std::string names = joined(mapped(signature.params, &Parameter::name), " and ");
    Problem problem;
    problem.signature = signature;
    problem.constraints = {"There is no statement to say what " + names + " may be."};
    return problem;
}

}  // namespace

std::vector<FiledCase> filed_in(const std::string& file, std::vector<Case> cases, bool are_examples) {
    std::vector<FiledCase> filed;
    filed.reserve(cases.size());
    for (Case& one : cases) filed.push_back({std::move(one), file, are_examples});
    return filed;
}

std::vector<FiledCase> cases_in(const std::string& file, std::string_view text, Problem& problem) {
    return filed_in(file, read_cases(file, text, problem.signature, &problem.warnings));
}

bool has_statement_ending(const std::string& path) {
    return any_item(statement_endings, [&](std::string_view ending) { return has_ending(path, ending); });
}

std::string find_statement(const ProblemPaths& paths) {
    const std::vector<std::string> names = visible_names(paths.folder);
    for (const std::string_view known : statement_names)
        for (const std::string& name : names)
            if (scan::is_phrase(name, known)) return paths.in_folder(name);
    return "";
}

ProblemFolder open_statement(const ProblemPaths& paths) {
    if (!paths.trouble.empty()) throw Error(paths.trouble);
    const std::string path = paths.statement.empty() ? find_statement(paths) : paths.statement;
    if (path.empty() && !paths.declared)
        throw Error(paths.in_folder("statement.txt") +
                    " is missing; save the statement there, or use `tckit new`");
    ProblemFolder folder = {
        paths,
        path,
        path.empty() ? problem_without_statement(*paths.declared) : stated_problem(paths, path),
        {}};
    Signature& signature = folder.problem.signature;
    if (const Language* language = language_of(paths.solution))
        signature.spelling = {language->type_name, language->declaration(solution_entry(signature))};
    folder.cases = filed_in(path, folder.problem.examples, true);

    std::vector<std::string>& warnings = folder.problem.warnings;
    append_all(warnings, paths.warnings);
    for (const std::string& name : visible_names(paths.folder))
        warnings.push_back(misnamed_code_warning(paths, name));
    std::erase(warnings, "");
    return folder;
}

ProblemFolder open_problem(const ProblemPaths& paths, BadCases bad_cases) {
    ProblemFolder folder = open_statement(paths);
    std::vector<std::string>& warnings = folder.problem.warnings;
    std::vector<FiledCase> tests;
    const auto read = [&](const std::string& path, bool is_plugins) {
        try {
            append_all(is_plugins ? tests : folder.cases,
                       is_plugins ? read_plugin_tests(path, folder.problem)
                                  : cases_in(path, read_regular_file(path), folder.problem));
        } catch (const Error& error) {
            if (bad_cases == BadCases::Refuse) throw;
            warnings.emplace_back(error.what());
        }
    };
    for (const std::string& name : visible_names(paths.folder)) {
        const std::string path = paths.in_folder(name);
        if (any_item(statement_names, [&](std::string_view known) { return scan::is_phrase(name, known); })) {
            if (path != folder.statement)
                warnings.push_back(path + ": not read; the statement is " + folder.statement);
        } else if (has_ending(name, ".txt") || holds_plugin_tests(path)) {
            read(path, !has_ending(name, ".txt"));
        } else {
            warnings.push_back(unread_file_warning(paths, name));
        }
    }
    for (const std::string& path : paths.plugin_tests) read(path, true);
    add_new_cases(folder, std::move(tests));
    std::erase(warnings, "");
    return folder;
}

bool is_untouched(const ProblemFolder& folder) {
    const Signature& signature = folder.problem.signature;
    const auto is_stub = [&](const std::string& name) { return has_item(folder.paths.unstarted, name); };
    if (!signature.is_design()) return is_stub(signature.method);
    return std::all_of(signature.methods.begin() + 1, signature.methods.end(),
                       [&](const Method& method) { return is_stub(method.name); });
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

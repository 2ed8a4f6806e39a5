#include "workspace/problem_folder.h"

#include <algorithm>
#include <unordered_map>

#include "base/error.h"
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

bool is_statement_name(std::string_view name) {
    return std::any_of(std::begin(statement_names), std::end(statement_names),
                       [&](std::string_view known) { return scan::is_phrase(name, known); });
}

// A bare number is of the kind `numbered`.
bool answers_to(const FiledCase& one, const std::string& name, const std::string& numbered) {
    const std::string file = last_name_of(one.file);
    if (one.is_example && name == "examples") return true;
    const auto is_it = [&](const std::string& own) {
        return own == name || own == numbered + " " + name || own.substr(0, own.rfind(' ')) == name;
    };
    return is_it(one.name) || std::any_of(one.other_names.begin(), one.other_names.end(), is_it) ||
           one.file == name || file == name || (stem_of(file) == name && !file.ends_with(".in"));
}

// A source may hold the statements of several classes, a comment each. Lines keep their numbers.
std::string text_stating(const ProblemPaths& paths, const std::string& path) {
    std::string bytes = read_regular_file(path);
    if (language_of(path) == nullptr && path != paths.solution) return bytes;
    std::vector<Comment> comments = outline_of(path, bytes).comments;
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
    std::vector<std::string> names;
    names.reserve(signature.params.size());
    for (const Parameter& param : signature.params) names.push_back(param.name);
    Problem problem;
    problem.signature = signature;
    problem.constraints = {"There is no statement to say what " + joined(names, " and ") + " may be."};
    return problem;
}

}  // namespace

bool has_statement_ending(const std::string& path) {
    return std::any_of(std::begin(statement_endings), std::end(statement_endings),
                       [&](std::string_view ending) { return has_ending(path, ending); });
}

std::string find_statement(const ProblemPaths& paths) {
    const std::vector<std::string> names = visible_names(paths.folder);
    for (const std::string_view known : statement_names)
        for (const std::string& name : names)
            if (scan::is_phrase(name, known)) return paths.in_folder(name);
    return "";
}

Error without_starter(const std::string& statement, const Site& site) {
    return Error(
        statement + ": a " + std::string(site.title) +
        " statement gives no signature, so the starter code is needed too. "
        "Save that from the site's editor as, say, two-sum.cpp, and the statement beside it as two-sum.txt");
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
    for (const Case& example : folder.problem.examples) folder.cases.push_back({example, path, true});

    std::vector<std::string>& warnings = folder.problem.warnings;
    warnings.insert(warnings.end(), paths.warnings.begin(), paths.warnings.end());
    for (const std::string& name : visible_names(paths.folder))
        warnings.push_back(misnamed_code_warning(paths, name));
    std::erase(warnings, "");
    return folder;
}

ProblemFolder open_problem(const ProblemPaths& paths, BadCases bad_cases) {
    ProblemFolder folder = open_statement(paths);
    const Signature& signature = folder.problem.signature;
    std::vector<std::string>& warnings = folder.problem.warnings;
    std::vector<FiledCase> tests;
    const auto read = [&](const std::string& path, bool is_plugins) {
        try {
            if (is_plugins) {
                for (FiledCase& one : read_plugin_tests(path, folder.problem))
                    tests.push_back(std::move(one));
            } else {
                for (Case& one : read_cases(path, read_regular_file(path), signature, &warnings))
                    (folder_of(path) == paths.folder ? folder.cases : tests)
                        .push_back({std::move(one), path});
            }
        } catch (const Error& error) {
            if (bad_cases == BadCases::Refuse) throw;
            warnings.emplace_back(error.what());
        }
    };
    for (const std::string& name : visible_names(paths.folder)) {
        const std::string path = paths.in_folder(name);
        if (is_statement_name(name)) {
            if (path != folder.statement)
                warnings.push_back(path + ": not read; the statement is " + folder.statement);
        } else if (has_ending(name, ".txt") || holds_plugin_tests(path)) {
            read(path, !has_ending(name, ".txt"));
        } else {
            warnings.push_back(unread_file_warning(paths, name));
        }
    }
    for (const std::string& path : paths.case_files) read(path, false);
    for (const std::string& path : paths.plugin_tests) read(path, true);
    add_new_cases(folder, std::move(tests));
    std::erase(warnings, "");
    return folder;
}

bool is_untouched(const ProblemFolder& folder) {
    const Signature& signature = folder.problem.signature;
    const auto is_stub = [&](const std::string& name) {
        return std::count(folder.paths.unstarted.begin(), folder.paths.unstarted.end(), name) > 0;
    };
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
            if (std::find(matched.begin(), matched.end(), name) == matched.end()) matched.push_back(name);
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

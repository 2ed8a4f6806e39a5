#include "workspace/surroundings.h"

#include <algorithm>

#include "base/error.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "library/library.h"
#include "plugins/test_code.h"
#include "statement/statement.h"
#include "workspace/plugin_tests.h"

namespace tckit {
namespace {

constexpr std::size_t min_statement_bytes = 60;

// What tools that keep a folder for each problem call its statement.
constexpr std::string_view folder_pages[] = {"README.md", "Readme.md", "readme.md", "question.md"};

// Names are tried rather than listed, since one folder may hold thousands of solutions.
std::vector<std::string> pages_named(const std::string& stem) {
    std::vector<std::string> pages;
    for (const std::string_view ending : statement_endings) {
        std::string capitals(ending);
        for (char& c : capitals) c = c == '.' ? c : static_cast<char>(c - 'a' + 'A');
        const std::string page = stem + std::string(ending);
        if (path_exists(page) || path_exists(stem + capitals))
            pages.push_back(path_exists(page) ? page : stem + capitals);
    }
    return pages;
}

// The result may convert, and a Python head has no exact types; so only arrays must be arrays, and text text.
bool could_solve(const SourceMethod& method, const Signature& stated) {
    const auto fits = [](const Parameter& own, const Parameter& wanted) {
        return own.type == untyped ||
               (own.type.depth == wanted.type.depth && own.type.is_text() == wanted.type.is_text());
    };
    return method.name == stated.method &&
           (!method.foreign_type.empty() || std::equal(method.params.begin(), method.params.end(),
                                                       stated.params.begin(), stated.params.end(), fits));
}

}  // namespace

const Site* site_without_signatures(std::string_view bytes) {
    const Site* site = stated_in(bytes).site;
    return site != nullptr && !site->usual_class.empty() ? site : nullptr;
}

const Site* site_of_page(const std::string& path) try {
    return site_without_signatures(read_regular_file(path));
} catch (const Error&) {
    return nullptr;
}

Error without_starter(const std::string& statement, const Site& site) {
    return Error(
        statement + ": a " + std::string(site.title) +
        " statement gives no signature, so the starter code is needed too. "
        "Save that from the site's editor as, say, two-sum.cpp, and the statement beside it as two-sum.txt");
}

std::vector<std::string> sources_beside(const std::string& page) {
    if (!has_item(folder_pages, last_name_of(page)))
        return sources_named(path_in(folder_of(page), stem_of(page)));
    std::vector<std::string> sources;
    for (const std::string& name : visible_names(folder_of(page)))
        if (language_of(name) != nullptr) sources.push_back(path_in(folder_of(page), name));
    return sources;
}

Surroundings::Surroundings(const std::string& file, const std::optional<Workspace>& other)
    : file_(file), bytes_(read_regular_file(file)) {
    const Code code(file, bytes_, *language_for(file).lexis);
    outline_ = language_for(file).outline(code);
    std::vector<std::string> methods;
    for (const SourceClass& one : outline_.classes) append_all(methods, mapped(one.methods, &Method::name));
    sort_unique(methods);
    tested_ = tested_method(code, methods);
    if (const std::optional<Workspace> around = Workspace::above(folder_of(file))) {
        workspaces_.push_back(*around);
        is_in_solution_folder_ = real_path(folder_of(file)) == real_path(around->solution_folder());
    }
    if (other) workspaces_.push_back(*other);
    for (const Comment& comment : outline_.comments)
        if (outline_.comments.size() > 1 && comment.text.size() >= min_statement_bytes)
            stated_.push_back(class_stated_in(comment.text));
    stated_.push_back(class_stated_in(bytes_));
    std::erase(stated_, "");
}

ProblemPaths Surroundings::bare_paths(const std::string& name) const {
    const std::string beside = path_in(folder_of(file_), name + std::string(cases_ending));
    ProblemPaths paths = {name, file_, beside};
    for (const Workspace& workspace : workspaces_) {
        const std::string folder = path_in(workspace.cases_folder(), name);
        if (!is_in_solution_folder_ && !is_folder(folder)) continue;
        paths.folder = folder;
        if (is_folder(beside))
            paths.warnings.push_back(beside + ": not read; this problem's folder is " + folder);
        break;
    }
    paths.statement = find_statement(paths);
    return paths;
}

// A page that is named after the file may be for any of its classes; one named after the class should be for
// it.
std::string Surroundings::statement_beside(ProblemPaths& paths) const {
    const std::string near = folder_of(file_);
    std::vector<std::string> stems = {path_in(near, paths.class_name)};
    if (const std::optional<std::string> root = gettc_folder(near, paths.class_name))
        stems.push_back(path_in(*root, "prob/" + paths.class_name));
    if (stem_of(file_) != paths.class_name) stems.push_back(path_in(near, stem_of(file_)));
    for (const std::string& stem : stems) {
        for (const std::string& page : pages_named(stem)) {
            const std::string stated = class_stated_in(read_regular_file(page));
            if (stated == paths.class_name) return page;
            if (last_name_of(stem) == paths.class_name && page != file_)
                paths.warnings.push_back(
                    page + ": not read; it is " +
                    (stated.empty() ? "no TopCoder statement" : "about class " + stated));
        }
    }
    return "";
}

ProblemPaths Surroundings::paths_for(const std::string& class_name,
                                     const std::vector<SourceMethod>& methods) const {
    ProblemPaths paths = bare_paths(class_name);
    paths.plugin_tests = plugin_tests_near(file_, class_name);
    if (paths.statement.empty())
        paths.statement = has_item(stated_, class_name) ? file_ : statement_beside(paths);
    if (!paths.statement.empty() || methods.empty()) return paths;
    try {
        paths.statement = page_in_library(class_name, [&](const Signature& stated) {
            return any_item(methods, [&](const SourceMethod& method) { return could_solve(method, stated); });
        });
    } catch (const Error& error) {
        paths.trouble = file_ + ": " + error.what();
    }
    return paths;
}

ProblemPaths Surroundings::paths_by_file(const Site*& site) const {
    const std::string near = folder_of(file_);
    const std::string home = last_name_of(real_path(near));
    const bool is_named_by_folder =
        scan::is_phrase(stem_of(file_), "solution") && !is_in_solution_folder_ && !home.empty();
    ProblemPaths paths = bare_paths(is_named_by_folder ? home : stem_of(file_));
    if (const std::string cases = path_in(near, leetgo_tests); path_exists(cases))
        paths.plugin_tests.push_back(cases);

    const std::vector<std::string> namesakes = pages_named(path_in(near, stem_of(file_)));
    std::vector<std::string> pages = {paths.statement, file_};
    append_all(pages, namesakes);
    for (const std::string_view name : folder_pages) pages.push_back(path_in(near, std::string(name)));
    for (const std::string& page : pages) {
        if (page.empty() || !is_regular_file(page)) continue;
        const Site* stating = site_without_signatures(page == file_ ? bytes_ : read_regular_file(page));
        if (stating == nullptr) continue;
        site = stating;
        paths.statement = page;
        return paths;
    }
    for (const std::string& page : namesakes)
        paths.warnings.push_back(page + ": not read; no example was found in it, so it is no statement");
    return paths;
}

}  // namespace tckit

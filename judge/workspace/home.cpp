// A problem's folder is its workspace's, or else lies beside the source. Its statement is the first that is
// about it of: its folder's, the source's own, those beside the source, and the library's.
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "library/layouts.h"
#include "plugins/readers.h"
#include "workspace/identify.h"

namespace tckit {
namespace {

using PageTest = std::function<bool(const SavedPage&)>;

// What tools that keep a folder for each problem call its statement.
constexpr std::string_view folder_pages[] = {"README.md", "Readme.md", "readme.md", "question.md"};

// Where the JetBrains plugin keeps a page under the source's name.
constexpr const char* jetbrains_pages = "doc/content/";

Home bare_home(Files& files, const SourceRequest& request, const std::string& name) {
    const SourceFile& source = files.source(request.file);
    const std::string beside = path_in(folder_of(request.file), name + std::string(cases_ending));
    Home home = {{name, request.file, beside, request.choice}};
    for (const std::optional<Workspace>& workspace : {source.workspace, request.other}) {
        if (!workspace) continue;
        const std::string folder = path_in(workspace->cases_folder(), name);
        if (!source.is_in_solution_folder && !is_folder(folder)) continue;
        home.paths.folder = folder;
        if (is_folder(beside))
            home.warnings.push_back(beside + ": not read; this problem's folder is " + folder);
        break;
    }
    home.page = files.page(find_statement(home.paths));
    return home;
}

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

std::string why_unread(const SavedPage& page) {
    if (!page.class_name().empty()) return "it is about class " + page.class_name();
    return page.needs_source() ? "it names no class"
                               : "it is no statement; cases of your own go in the problem's folder";
}

// Takes the first that is wanted, of the source's own and those with these stems. What has the first stem is
// surely meant for this problem, so it is not passed over in silence, unless it is a second copy.
bool take_page(Files& files, Home& home, const std::vector<std::string>& stems, const PageTest& is_wanted) {
    std::vector<SavedPage> pages = files.source(home.paths.solution).pages;
    for (auto stem = stems.begin(); stem != stems.end(); ++stem) {
        if (std::find(stems.begin(), stem, *stem) != stem) continue;
        for (const std::string& path : pages_named(*stem)) {
            const SavedPage& page = pages.emplace_back(files.page(path));
            const bool is_notes = any_item(pages, is_wanted) && !has_ending(path, ".txt");
            if (stem == stems.begin() && !is_wanted(page) && !is_notes && path != home.paths.solution)
                home.warnings.push_back(path + ": not read; " + why_unread(page));
        }
    }
    if (!prefer(pages, is_wanted)) return false;
    home.page = std::move(pages[0]);
    return true;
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

// The page and the tests that tools keep for a whole folder are only for the sources of their own problem.
void take_folders_files(Files& files, Home& home) {
    const std::string& file = home.paths.solution;
    const std::string tests = path_in(folder_of(file), leetgo_tests);
    SavedPage page;
    for (const std::string_view name : folder_pages)
        if (const std::string path = path_in(folder_of(file), std::string(name));
            !page.needs_source() && is_regular_file(path))
            page = files.page(path);
    const bool is_wanted = page.needs_source() && !home.page.needs_source();
    if (!is_wanted && !path_exists(tests)) return;
    if (!page.needs_source()) page = {tests, files.bytes(tests)};
    if (!has_item(sources_served_by(files, page), path_in(folder_of(file), last_name_of(file))))
        return home.warnings.push_back((is_wanted ? page.path : tests) +
                                       ": not read; nothing shows that it is about " + file +
                                       (is_wanted ? ". If it is, copy it to " + stem_of(file) + ".md" : ""));
    if (is_wanted) home.page = std::move(page);
    home.is_page_shared =
        is_wanted && !tells_nothing(file) && !real_path(folder_of(file)).ends_with(stem_of(file));
    if (path_exists(tests)) home.paths.plugin_tests.push_back(tests);
}

}  // namespace

Home home_of_class(Files& files, const SourceRequest& request, const SourceClass& declared) {
    const std::string& name = declared.name;
    const std::string near = folder_of(request.file);
    Home home = bare_home(files, request, name);
    home.paths.plugin_tests = plugin_tests_near(request.file, name);
    if (!home.page.path.empty()) return home;
    std::vector<std::string> stems = {path_in(near, name), path_in(near, stem_of(request.file))};
    if (const std::optional<std::string> root = gettc_folder(near, name))
        stems.insert(stems.begin() + 1, path_in(*root, "prob/" + name));
    if (take_page(files, home, stems, [&](const SavedPage& page) { return page.class_name() == name; }) ||
        declared.methods.empty())
        return home;
    try {
        home.page = files.page(page_in_library(name, [&](const Signature& stated) {
            return any_item(declared.methods,
                            [&](const SourceMethod& one) { return could_solve(one, stated); });
        }));
    } catch (const Error& error) {
        home.error = request.file + ": " + error.what();
    }
    return home;
}

// A source such as Solution2.py or main.cpp takes its folder's, unless it has cases under its own.
std::string name_by_file(Files& files, const std::string& file) {
    const std::string stem = stem_of(file);
    const std::string told = telling_name(file);
    const bool keeps_stem = told == stem || told.empty() || files.source(file).is_in_solution_folder ||
                            (!scan::is_phrase(stem, "solution") &&
                             is_folder(path_in(folder_of(file), stem + std::string(cases_ending))));
    return keeps_stem ? stem : last_name_of(real_path(folder_of(file)));
}

Home home_of_file(Files& files, const SourceRequest& request) {
    const std::string& file = request.file;
    const std::string near = folder_of(file);
    const std::string stem = stem_of(file);
    Home home = bare_home(files, request, name_by_file(files, file));
    if (!request.page.empty()) home.page = files.page(request.page);
    if (!home.page.needs_source())
        take_page(files, home,
                  {path_in(near, stem), path_in(near, jetbrains_pages + stem),
                   path_in(near, without_attempt_words(stem))},
                  &SavedPage::needs_source);
    take_folders_files(files, home);
    if (has_lcpr_tests(files.bytes(file))) home.paths.plugin_tests.push_back(file);
    home.shelved = problem_in_library(file, files.bytes(file), files.source(file).outline, home.page.text);
    if (const auto& shelved = home.shelved; shelved && home.page.path.empty() && !shelved->page.empty())
        home.page = {shelved->page, shelved->text, {shelved->site, shelved->title}};
    return home;
}

std::vector<std::string> sources_beside(Files& files, const std::string& page) {
    if (has_item(folder_pages, last_name_of(page))) return sources_served_by(files, files.page(page));
    const bool is_apart = path_in(folder_of(page), "").ends_with(jetbrains_pages);
    return sources_named(
        path_in(is_apart ? folder_above(folder_above(folder_of(page))) : folder_of(page), stem_of(page)));
}

}  // namespace tckit

#include "workspace/pages.h"

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "workspace/identify.h"

namespace tckit {
namespace {

// Both in order of preference.
constexpr std::string_view statement_endings[] = {".html", ".htm", ".txt", ".md"};
constexpr std::string_view statement_names[] = {"statement.txt", "statement.html", "statement.htm",
                                                "statement.md"};

// What tools that keep a folder for each problem call its statement.
constexpr std::string_view folder_pages[] = {"README.md", "Readme.md", "readme.md", "question.md"};

// Names are tried rather than listed, since one folder may hold thousands of solutions.
void add_pages_named(const std::string& stem, std::vector<std::string>& pages) {
    for (const std::string_view ending : statement_endings) {
        std::string capitals(ending);
        for (char& c : capitals) c = c == '.' ? c : static_cast<char>(c - 'a' + 'A');
        const std::string page = stem + std::string(ending);
        if (path_exists(page) || path_exists(stem + capitals))
            pages.push_back(path_exists(page) ? page : stem + capitals);
    }
}

std::vector<std::string> pages_beside(const ProblemPaths& paths, Naming naming) {
    const std::string near = folder_of(paths.solution);
    const std::string stem = stem_of(paths.solution);
    std::vector<std::string> pages;
    if (naming == Naming::ByClass) {
        if (paths.name != stem) add_pages_named(path_in(near, paths.name), pages);
        add_pages_named(path_in(near, stem), pages);
        if (const std::optional<std::string> root = gettc_folder(near, paths.name))
            add_pages_named(path_in(*root, "prob/" + paths.name), pages);
        return pages;
    }
    add_pages_named(path_in(near, stem), pages);
    for (const std::string_view name : folder_pages) pages.push_back(path_in(near, std::string(name)));
    std::erase_if(pages, [](const std::string& page) { return !is_regular_file(page); });
    return pages;
}

std::string why_unread(const SavedPage& page, Naming naming) {
    if (!page.class_name().empty()) return "it is about class " + page.class_name();
    return naming == Naming::ByClass ? "it is no TopCoder statement"
                                     : "no example was found in it, so it is no statement";
}

}  // namespace

const std::string& Files::bytes(const std::string& path) {
    const auto known = bytes_.find(path);
    return known != bytes_.end() ? known->second
                                 : bytes_.emplace(path, read_regular_file(path)).first->second;
}

SavedPage Files::page(const std::string& path) {
    if (path.empty()) return {};
    if (!stated_.contains(path)) stated_.emplace(path, stated_in(bytes(path)));
    return {path, bytes(path), stated_[path]};
}

bool has_statement_ending(const std::string& path) {
    return any_item(statement_endings, [&](std::string_view ending) { return has_ending(path, ending); });
}

bool is_statement_name(const std::string& name) {
    return any_item(statement_names, [&](std::string_view known) { return scan::is_phrase(name, known); });
}

std::string find_statement(const ProblemPaths& paths) {
    const std::vector<std::string> names = visible_names(paths.folder);
    for (const std::string_view known : statement_names)
        for (const std::string& name : names)
            if (scan::is_phrase(name, known)) return paths.in_folder(name);
    return "";
}

// A lone statement that names its class is read from the whole file, as it may go on past its comment.
std::vector<SavedPage> pages_in_source(Files& files, const std::string& file, const Outline& outline) {
    SavedPage whole = files.page(file);
    std::vector<SavedPage> pages;
    for (const Comment& comment : outline.comments) {
        SavedPage page = {file, "", stated_in(comment.text)};
        if (page.stated.site == nullptr || (page.needs_source() && !whole.needs_source())) continue;
        page.text = std::string(comment.line - 1, '\n') + comment.text;
        pages.push_back(std::move(page));
    }
    if (pages.size() == 1 && !whole.class_name().empty()) pages.clear();
    if (whole.stated.site != nullptr) pages.push_back(std::move(whole));
    return pages;
}

SavedPage page_for(Files& files, const ProblemPaths& paths, Naming naming, const std::vector<SavedPage>& own,
                   std::vector<std::string>& warnings) {
    const bool is_by_class = naming == Naming::ByClass;
    const auto is_wanted = [&](const SavedPage& page) {
        return is_by_class ? page.class_name() == paths.name : page.needs_source();
    };
    SavedPage filed = files.page(find_statement(paths));
    if (is_by_class ? !filed.path.empty() : is_wanted(filed)) return filed;
    for (const SavedPage& page : own)
        if (is_wanted(page)) return page;
    for (const std::string& path : pages_beside(paths, naming)) {
        SavedPage page = files.page(path);
        if (is_wanted(page)) return page;
        if (stem_of(path) == (is_by_class ? paths.name : stem_of(paths.solution)) && path != paths.solution)
            warnings.push_back(path + ": not read; " + why_unread(page, naming));
    }
    return filed;
}

std::vector<std::string> sources_beside(const std::string& page) {
    return has_item(folder_pages, last_name_of(page))
               ? sources_in(folder_of(page))
               : sources_named(path_in(folder_of(page), stem_of(page)));
}

Error without_starter(const SavedPage& page) {
    return Error(
        page.path + ": a " + std::string(page.stated.site->title) +
        " statement gives no signature, so the starter code is needed too. "
        "Save that from the site's editor as, say, two-sum.cpp, and the statement beside it as two-sum.txt");
}

ProblemFolder problem_stated(const SavedPage& page, ProblemPaths paths, Declared declared) {
    ProblemFolder folder = {
        .paths = std::move(paths), .statement = page.path, .declared = std::move(declared)};
    try {
        if (page.needs_source() && folder.declared.class_name.empty()) throw without_starter(page);
        Problem problem = read_statement(page.path, page.text, folder.declared);
        std::string& name = folder.paths.name;
        if (name.empty()) name = problem.signature.class_name;
        if (!page.needs_source() && problem.signature.class_name != name)
            throw Error(page.path + ": the statement is about class " + problem.signature.class_name +
                        ", but its folder is named " + name);
        folder.cases = filed_in(page.path, problem.examples, true);
        folder.problem = std::move(problem);
    } catch (const Error& error) {
        folder.error = error.what();
    }
    return folder;
}

}  // namespace tckit

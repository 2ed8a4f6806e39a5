#include "workspace/pages.h"

#include "base/lists.h"
#include "base/scan.h"
#include "languages/table.h"
#include "plugins/readers.h"

namespace tckit {
namespace {

// In order of preference.
constexpr std::string_view statement_names[] = {"statement.txt", "statement.html", "statement.htm",
                                                "statement.md"};

// A lone statement that names its class is read from the whole file, as it may go on past its comment.
std::vector<SavedPage> pages_in_source(SavedPage whole, const Outline& outline) {
    std::vector<SavedPage> pages;
    for (const Comment& comment : outline.comments) {
        SavedPage page = {whole.path, "", stated_in(comment.text)};
        if (page.stated.site == nullptr || (page.needs_source() && !whole.needs_source())) continue;
        page.text = std::string(comment.line - 1, '\n') + comment.text;
        pages.push_back(std::move(page));
    }
    if (pages.size() == 1 && !whole.class_name().empty()) pages.clear();
    if (whole.stated.site != nullptr) pages.push_back(std::move(whole));
    return pages;
}

template <typename Known, typename Make>
const Known& remembered(std::unordered_map<std::string, Known>& known, const std::string& path, Make make) {
    const auto found = known.find(path);
    return found != known.end() ? found->second : known.emplace(path, make()).first->second;
}

}  // namespace

const std::string& Files::bytes(const std::string& path) {
    return remembered(bytes_, path, [&] { return read_regular_file(path); });
}

SavedPage Files::page(const std::string& path) {
    if (path.empty()) return {};
    return {path, bytes(path), remembered(stated_, path, [&] { return stated_in(bytes(path)); })};
}

const SourceFile& Files::source(const std::string& path) {
    return remembered(sources_, path, [&] {
        const Language& language = language_for(path);
        const Code code(path, bytes(path), *language.lexis);
        const Outline outline = language.outline(code);
        const std::optional<Workspace> around = Workspace::above(folder_of(path));
        return SourceFile{outline, tested_method(code, outline), pages_in_source(page(path), outline), around,
                          around && real_path(folder_of(path)) == real_path(around->solution_folder())};
    });
}

const std::vector<std::string>& Files::listed(const std::string& path,
                                              const std::function<std::vector<std::string>()>& list) {
    return remembered(lists_, path, list);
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

// A problem that is named by its source file. Its statement gives no signature, so the source does.
#include "base/error.h"
#include "base/scan.h"
#include "base/strings.h"
#include "statement/statement.h"
#include "workspace/evidence.h"
#include "workspace/problem_folder.h"

namespace tckit {
namespace {

const Site* site_of_usual_class(const Outline& outline) {
    for (const Site* site : all_sites())
        for (const SourceClass& one : outline.classes)
            if (one.name == site->usual_class) return site;
    return nullptr;
}

ProblemPaths with_class(ProblemPaths paths, const SourceClass& chosen) {
    paths.starter = chosen.declared();
    if (const std::size_t dot = paths.choice.find('.'); dot != scan::npos)
        std::erase_if(paths.starter->methods,
                      [&](const Method& method) { return method.name != paths.choice.substr(dot + 1); });
    return paths;
}

bool can_be_opened(const ProblemPaths& paths) try {
    open_statement(paths);
    return true;
} catch (const Error&) {
    return false;
}

// Such as a README.md. It is neither the source, nor named after it, nor among the problem's cases.
bool has_folders_page(const ProblemPaths& paths) {
    return folder_of(paths.statement) != paths.folder && stem_of(paths.statement) != stem_of(paths.solution);
}

// A comment such as "Input: 3, Output: 5" can pass for a statement, and a folder's page may be another
// file's.
bool yields_to_own_tests(const ProblemPaths& paths, const Site& site) try {
    if (paths.statement != paths.solution && !has_folders_page(paths)) return false;
    const Signature signature = open_statement(paths).problem.signature;
    return signature.class_name != site.usual_class && !signature.is_design();
} catch (const Error&) {
    return true;
}

// A page for a whole folder says nothing of a file in it, unless that file is named as the folder's solution.
bool may_be_a_bystander(const ProblemPaths& paths) {
    const std::string home = last_name_of(real_path(folder_of(paths.solution)));
    return has_folders_page(paths) && !home.ends_with(paths.class_name) &&
           !paths.class_name.starts_with(home);
}

SourceFile identified_on(const Site& site, ProblemPaths paths, const Outline& outline) {
    const bool has_statement = !paths.statement.empty();
    const bool has_cases = has_statement || is_folder(paths.folder) || !paths.plugin_tests.empty();
    const std::string chosen = paths.choice.substr(0, paths.choice.find('.'));
    std::vector<const SourceClass*> classes;
    for (const SourceClass& one : outline.classes)
        if (chosen.empty() ? !callable_methods(one).empty() : one.name == chosen) classes.push_back(&one);
    if (classes.empty() && !chosen.empty()) return refused(paths, "it declares no class " + chosen, false);
    if (classes.empty())
        return refused(
            paths,
            "it declares no class with a method; start from " + std::string(site.title) + "'s starter code",
            has_cases && outline.marked != nullptr);

    const auto fits = [&](const SourceClass* one) { return can_be_opened(with_class(paths, *one)); };
    const bool is_usual =
        prefer(classes, [&](const SourceClass* one) { return one->name == site.usual_class; });
    if (!is_usual && has_statement && !prefer(classes, fits) && outline.marked == nullptr &&
        may_be_a_bystander(paths))
        return {with_class(paths, *classes[0]), "it declares no class that fits " + paths.statement};
    prefer(classes, [](const SourceClass* one) { return !one->is_helper; });
    if (classes.size() > 1 && !is_usual) paths.guess = classes[0]->name;

    paths = with_class(paths, *classes[0]);
    if (paths.choice != chosen && paths.starter->methods.empty())
        return refused(paths, "it declares no " + paths.choice, true);
    try {
        if (!has_statement) paths.declared = signature_of(paths.solution, *paths.starter, site);
    } catch (const Error& error) {
        paths.trouble = error.what();
    }
    SourceFile found = judged_by(paths, callable_methods(*classes[0]));
    if (!has_cases) found.objection = "it has no statement and no tests";
    return found;
}

}  // namespace

std::optional<SourceFile> identify_by_file(const Surroundings& around, const std::string& choice,
                                           bool has_own_tests) {
    const Site* site = around.outline().marked;
    ProblemPaths paths = around.paths_by_file(site);
    if (site == nullptr && !has_own_tests) site = site_of_usual_class(around.outline());
    if (site == nullptr) return std::nullopt;
    paths.choice = choice;
    SourceFile found = identified_on(*site, std::move(paths), around.outline());
    if (has_own_tests && around.outline().marked == nullptr && yields_to_own_tests(found.paths, *site))
        return std::nullopt;
    return found;
}

SourceFile identify_with_page(const std::string& file, const std::string& choice, const std::string& page) {
    const Surroundings around(file, std::nullopt);
    const Site* site = nullptr;
    ProblemPaths paths = around.paths_by_file(site);
    paths.statement = page;
    paths.choice = choice;
    return identified_on(*site_of_page(page), std::move(paths), around.outline());
}

}  // namespace tckit

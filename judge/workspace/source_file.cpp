#include "workspace/source_file.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "workspace/plugin_tests.h"
#include "workspace/surroundings.h"

namespace tckit {
namespace {

// Keeps the candidates that pass, unless none does. Returns whether any did.
template <typename Item, typename Test>
bool prefer(std::vector<Item>& candidates, Test passes) {
    std::vector<Item> kept;
    for (const Item& item : candidates)
        if (passes(item)) kept.push_back(item);
    if (kept.empty()) return false;
    candidates = std::move(kept);
    return true;
}

struct ClassCandidate {
    const SourceClass* declared;
    ProblemPaths paths;
};

class Identifier {
public:
    Identifier(const std::string& file, const std::string& choice, const std::optional<Workspace>& other)
        : file_(file),
          choice_(choice),
          code_((language_of(file) ? language_of(file) : all_languages()[0])
                    ->outline(file, read_regular_file(file))),
          classes_(code_.classes),
          tested_(code_.tested_method),
          surroundings_(file, code_, other) {}

    SourceFile run() const {
        const std::string chosen = choice_.substr(0, choice_.find('.'));
        std::vector<ClassCandidate> candidates;
        for (const SourceClass& one : classes_) {
            const bool repeats =
                !candidates.empty() && candidates.back().declared->name == one.name;  // #else
            if (!repeats && (chosen.empty() || one.name == chosen))
                candidates.push_back({&one, paths_for(one.name)});
        }
        if (prefer(candidates, [](const ClassCandidate& one) { return !one.paths.statement.empty(); })) {
            prefer(candidates,
                   [&](const ClassCandidate& one) { return one.declared->name == stem_of(file_); });
            return candidates.size() == 1 ? with_statement(candidates[0]) : ambiguous(candidates);
        }
        const bool has_tests = prefer(candidates, [&](const ClassCandidate& one) { return owns_tests(one); });
        if (const std::optional<SourceFile> misnamed = has_tests ? std::nullopt : without_its_class(chosen))
            return *misnamed;
        SourceFile found = from_declarations(candidates, has_tests);
        if (!has_tests && !tested_ && !classes_.empty()) found.objection = "it has no statement and no tests";
        return found;
    }

private:
    // A solution that a workspace holds with its statement is judged whatever it declares, and only on the
    // cases of its folder.
    bool is_settled(const ProblemPaths& paths) const {
        return surroundings_.is_in_solution_folder() && folder_of(paths.statement) == paths.folder;
    }

    ProblemPaths paths_for(const std::string& class_name) const {
        ProblemPaths paths = surroundings_.paths_for(class_name);
        paths.choice = choice_;
        if (tested_ && !is_settled(paths)) paths.plugin_tests.insert(paths.plugin_tests.begin(), file_);
        return paths;
    }

    static bool has_method(const SourceClass& one, const std::string& name) {
        return std::any_of(one.methods.begin(), one.methods.end(),
                           [&](const SourceMethod& method) { return method.name == name; });
    }

    bool owns_tests(const ClassCandidate& one) const {
        const bool is_called = tested_ && (tested_->empty() || has_method(*one.declared, *tested_));
        return is_called || one.paths.plugin_tests.size() > (tested_ ? 1U : 0U) ||
               is_folder(one.paths.folder);
    }

    static SourceFile with_statement(const ClassCandidate& one) {
        std::vector<SourceMethod> methods = one.declared->methods;
        if (!prefer(methods, [](const SourceMethod& method) { return method.has_basic_types(); }) &&
            methods.size() > 1)
            return {one.paths};
        return judged_by(one.paths, methods);
    }

    static SourceFile judged_by(ProblemPaths paths, const std::vector<SourceMethod>& methods) {
        bool is_empty = !methods.empty();
        bool looks_unwritten = true;
        for (const SourceMethod& method : methods) {
            is_empty &= method.is_empty;
            looks_unwritten &= method.is_empty || method.ignores_arguments;
        }
        return {std::move(paths), is_empty ? "it is a stub: its method is empty" : "", looks_unwritten};
    }

    // The file's name or comment says which problem it is for, so the compiler can say what it lacks.
    std::optional<SourceFile> without_its_class(const std::string& chosen) const {
        for (const std::string& name : {surroundings_.class_in_comment(), stem_of(file_)}) {
            if (name.empty()) continue;
            const ProblemPaths paths = paths_for(chosen.empty() ? name : chosen);
            const std::string objection = is_settled(paths) ? "" : "it declares no class " + paths.class_name;
            if (!paths.statement.empty()) return SourceFile{paths, objection, true};
        }
        return std::nullopt;
    }

    SourceFile from_declarations(std::vector<ClassCandidate> candidates, bool has_tests) const {
        if (candidates.empty())
            return refused("it declares no class" + (choice_.empty() ? "" : " " + choice_), false);
        const auto is_callable = [](const ClassCandidate& one) {
            return std::any_of(one.declared->methods.begin(), one.declared->methods.end(),
                               [](const SourceMethod& method) { return method.has_basic_types(); });
        };
        if (!prefer(candidates, is_callable))
            return refused("it has no statement, and no method of " + candidates.back().declared->name +
                               " is declared with TopCoder's types; save the statement beside it as " +
                               candidates.back().declared->name + ".txt",
                           has_tests || tested_);
        prefer(candidates, [&](const ClassCandidate& one) { return one.declared->name == stem_of(file_); });
        prefer(candidates, [](const ClassCandidate& one) { return !one.declared->is_helper; });
        return candidates.size() == 1 ? by_its_method(candidates[0]) : ambiguous(candidates);
    }

    SourceFile by_its_method(const ClassCandidate& one) const {
        ProblemPaths paths = one.paths;
        std::vector<SourceMethod> methods = one.declared->methods;
        std::erase_if(methods, [](const SourceMethod& method) { return !method.has_basic_types(); });
        const std::size_t dot = choice_.find('.');
        const std::string wanted = dot == scan::npos ? tested_.value_or("") : choice_.substr(dot + 1);
        if (!prefer(methods, [&](const SourceMethod& method) { return method.name == wanted; }) &&
            dot != scan::npos)
            return refused("it declares no " + choice_ + " with TopCoder's types", true);
        prefer(methods, [](const SourceMethod& method) { return method.is_public; });
        prefer(methods,
               [&](const SourceMethod& method) { return methods.size() == 1 || suits_tests(paths, method); });
        prefer(methods, [](const SourceMethod& method) { return !method.is_helper; });

        std::vector<std::string> names;
        names.reserve(methods.size());
        for (const SourceMethod& method : methods) names.push_back(paths.class_name + "." + method.name);
        sort_unique(names);
        if (names.size() > 1) return undecided("method", names);
        paths.declared = Signature{paths.class_name, methods[0].name, methods[0].params, methods[0].returns};
        if (const std::string stated = surroundings_.class_in_comment(); !stated.empty())
            paths.warnings.push_back(file_ + ": the statement in it is not read; that is about class " +
                                     stated);
        return judged_by(std::move(paths), methods);
    }

    static bool suits_tests(ProblemPaths paths, const SourceMethod& method) try {
        paths.declared = Signature{paths.class_name, method.name, method.params, method.returns};
        return !open_problem(paths).cases.empty();
    } catch (const Error&) {
        return false;
    }

    SourceFile ambiguous(const std::vector<ClassCandidate>& candidates) const {
        std::vector<std::string> names;
        names.reserve(candidates.size());
        for (const ClassCandidate& one : candidates) names.push_back(one.declared->name);
        return undecided("class", names);
    }

    SourceFile undecided(const std::string& what, const std::vector<std::string>& names) const {
        return refused("the " + what + " to judge could be " + joined(names, " or ") +
                           "; choose one, as in " + shell_word(file_ + ":" + names[0]),
                       true);
    }

    SourceFile refused(const std::string& reason, bool is_solution) const {
        ProblemPaths paths = surroundings_.paths_for(stem_of(file_));
        paths.trouble = file_ + ": " + reason;
        return {paths, is_solution ? "" : reason.substr(0, reason.find(';'))};
    }

    const std::string& file_;
    const std::string& choice_;
    Outline code_;
    std::vector<SourceClass> classes_;
    std::optional<std::string> tested_;
    Surroundings surroundings_;
};

}  // namespace

std::pair<std::string, std::string> file_and_choice(const std::string& word) {
    const std::size_t colon = word.rfind(':');
    if (path_exists(word) || colon == scan::npos || !is_regular_file(word.substr(0, colon)))
        return {word, ""};
    return {word.substr(0, colon), word.substr(colon + 1)};
}

SourceFile identify_source(const std::string& file, const std::string& choice,
                           const std::optional<Workspace>& other) try {
    return Identifier(file, choice, other).run();
} catch (const Error& error) {
    ProblemPaths paths = {stem_of(file), file, file + std::string(cases_ending)};
    paths.trouble = error.what();
    return {paths, paths.trouble};
}

}  // namespace tckit

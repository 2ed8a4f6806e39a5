#include "workspace/source_file.h"

#include <algorithm>

#include "base/error.h"
#include "base/escape.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "workspace/evidence.h"
#include "workspace/problem_folder.h"

namespace tckit {
namespace {

struct ClassCandidate {
    const SourceClass* declared;
    std::vector<SourceMethod> methods;
    ProblemPaths paths;

    bool has_statement() const { return !paths.statement.empty() || !paths.trouble.empty(); }

    // One that gives a signature. A design problem's file may well be named after its class, and its folder
    // too.
    bool has_class_statement() const {
        return has_statement() &&
               (folder_of(paths.statement) != paths.folder || site_of_page(paths.statement) == nullptr);
    }

    bool has_method(const std::string& name) const {
        return any_item(methods, [&](const SourceMethod& method) { return method.name == name; });
    }

    bool has_stated_method() const try {
        return has_statement() && has_method(open_statement(paths).problem.signature.method);
    } catch (const Error&) {
        return false;
    }
};

using ClassCandidates = std::vector<ClassCandidate>;

SourceFile undecided(const ProblemPaths& paths, const std::string& what,
                     const std::vector<std::string>& names) {
    const std::string example = shell_word(paths.solution + ":" + names[0]);
    return refused(
        paths,
        "the " + what + " to judge could be " + joined(names, " or ") + "; choose one, as in " + example,
        true);
}

class Identifier {
public:
    Identifier(const std::string& file, const std::string& choice, const std::optional<Workspace>& other)
        : file_(file),
          choice_(choice),
          chosen_(choice.substr(0, choice.find('.'))),
          around_(file, other),
          tested_(around_.tested()) {}

    // Each step narrows the classes by weaker evidence than the one before.
    SourceFile run() const {
        ClassCandidates candidates = declared_candidates();
        const auto is_named = [&](const ClassCandidate& one) { return one.declared->name == stem_of(file_); };
        bool is_certain = prefer(candidates, [&](const ClassCandidate& one) {
            return is_named(one) && one.has_class_statement();
        });
        if (const std::optional<SourceFile> found = is_certain ? std::nullopt : named_by_file(candidates))
            return *found;
        is_certain |= prefer(candidates,
                             [&](const ClassCandidate& one) { return tested_ && one.has_method(*tested_); });
        is_certain |= prefer(candidates, [&](const ClassCandidate& one) {
            return is_named(one) && !one.methods.empty() && (!one.declared->is_helper || has_tests(one));
        });
        is_certain |= prefer(candidates, [&](const ClassCandidate& one) {
            return one.has_statement() && stem_of(one.paths.statement) == stem_of(file_);
        });
        return by_what_is_nearby(std::move(candidates), is_certain);
    }

private:
    std::optional<SourceFile> named_by_file(const ClassCandidates& candidates) const {
        bool has_page = !around_.class_in_comment().empty();
        bool has_own_tests = false;
        for (const ClassCandidate& one : candidates) {
            has_page |= !one.declared->is_helper && one.has_class_statement();
            has_own_tests |= has_tests(one);
        }
        if (has_page && around_.outline().marked == nullptr) return std::nullopt;
        return identify_by_file(around_, choice_, has_own_tests);
    }

    ClassCandidates declared_candidates() const {
        ClassCandidates candidates;
        for (const SourceClass& one : around_.outline().classes) {
            const bool repeats =
                !candidates.empty() && candidates.back().declared->name == one.name;  // #else
            if (!repeats && (chosen_.empty() || one.name == chosen_))
                candidates.push_back({&one, callable_methods(one), paths_for(one.name, one.methods)});
        }
        return candidates;
    }

    SourceFile by_what_is_nearby(ClassCandidates candidates, bool is_certain) const {
        const auto rivals = std::count_if(
            candidates.begin(), candidates.end(),
            [](const ClassCandidate& one) { return !one.methods.empty() && !one.declared->is_helper; });
        const bool has_statement = prefer(candidates, &ClassCandidate::has_statement);
        const bool is_tested =
            !has_statement && prefer(candidates, [&](const ClassCandidate& one) { return has_tests(one); });
        if (const std::optional<SourceFile> misnamed =
                is_certain && (has_statement || is_tested) ? std::nullopt : without_its_class();
            misnamed &&
            (is_settled(misnamed->paths) || misnamed->objection.empty() || !(has_statement || is_tested)))
            return *misnamed;
        if (candidates.empty())
            return refusal("it declares no class" + (choice_.empty() ? "" : " " + choice_), false);

        if (has_statement && candidates.size() > 1) prefer(candidates, &ClassCandidate::has_stated_method);
        const auto is_callable = [](const ClassCandidate& one) {
            return any_item(one.methods, &SourceMethod::has_basic_types);
        };
        if (!has_statement && !prefer(candidates, is_callable)) {
            const std::string& name = candidates.back().declared->name;
            return refusal("it has no statement, and no method of " + name +
                               " is declared with TopCoder's types; save the statement beside it as " + name +
                               ".txt",
                           is_tested || tested_);
        }
        prefer(candidates, [](const ClassCandidate& one) { return !one.declared->is_helper; });
        SourceFile found = candidates.size() > 1 ? ambiguous(candidates)
                           : has_statement       ? with_statement(candidates[0])
                                                 : by_its_method(candidates[0]);
        if (!is_certain && found.paths.guess.empty() && rivals > (candidates[0].declared->is_helper ? 0 : 1))
            found.paths.guess = found.paths.class_name;
        if (!has_statement && !is_tested && !tested_) found.objection = "it has no statement and no tests";
        return found;
    }

    // A solution that a workspace holds with its statement is judged whatever it declares, and only on the
    // cases of its folder.
    bool is_settled(const ProblemPaths& paths) const {
        return around_.is_in_solution_folder() && folder_of(paths.statement) == paths.folder;
    }

    ProblemPaths paths_for(const std::string& class_name, const std::vector<SourceMethod>& methods) const {
        ProblemPaths paths = around_.paths_for(class_name, methods);
        paths.choice = choice_;
        if (tested_ && !is_settled(paths)) paths.plugin_tests.insert(paths.plugin_tests.begin(), file_);
        return paths;
    }

    bool has_tests(const ClassCandidate& one) const {
        const bool is_called = tested_ && (tested_->empty() || one.has_method(*tested_));
        return is_called || one.paths.plugin_tests.size() > (tested_ ? 1U : 0U) ||
               is_folder(one.paths.folder);
    }

    static SourceFile with_statement(ClassCandidate one) {
        prefer(one.methods, &SourceMethod::has_basic_types);
        return judged_by(one.paths, one.methods);
    }

    // The file's name or comment says which problem it is for. Either a bare function solves that, as in
    // gettc's stubs, or the compiler can say what the file lacks.
    std::optional<SourceFile> without_its_class() const {
        const std::vector<SourceMethod>& functions = around_.outline().functions;
        for (const std::string& name : {around_.class_in_comment(), stem_of(file_)}) {
            if (name.empty()) continue;
            const ClassCandidate bare = {nullptr, functions,
                                         paths_for(chosen_.empty() ? name : chosen_, functions)};
            if (!functions.empty() && bare.has_stated_method()) return judged_by(bare.paths, functions);
            const std::string objection =
                is_settled(bare.paths) ? "" : "it declares no class " + bare.paths.class_name;
            if (bare.has_statement()) return SourceFile{bare.paths, objection, true};
        }
        return std::nullopt;
    }

    SourceFile by_its_method(ClassCandidate one) const {
        ProblemPaths& paths = one.paths;
        std::vector<SourceMethod>& methods = one.methods;
        std::erase_if(methods, [](const SourceMethod& method) { return !method.has_basic_types(); });
        const std::size_t dot = choice_.find('.');
        const std::string wanted = dot == scan::npos ? tested_.value_or("") : choice_.substr(dot + 1);
        if (!prefer(methods, [&](const SourceMethod& method) { return method.name == wanted; }) &&
            dot != scan::npos)
            return refusal("it declares no " + choice_ + " with TopCoder's types", true);
        prefer(methods, &SourceMethod::is_public);
        prefer(methods,
               [&](const SourceMethod& method) { return methods.size() == 1 || suits_tests(paths, method); });
        const std::size_t fitting = methods.size();
        prefer(methods, [](const SourceMethod& method) { return !method.is_helper; });

        std::vector<std::string> names =
            mapped(methods, [&](const SourceMethod& method) { return paths.class_name + "." + method.name; });
        sort_unique(names);
        if (names.size() > 1) return undecided(paths, "method", names);
        if (fitting > methods.size()) paths.guess = names[0];
        paths = with_method(paths, methods[0]);
        if (const std::string stated = around_.class_in_comment(); !stated.empty())
            paths.warnings.push_back(file_ + ": the statement in it is not read; that is about class " +
                                     stated);
        return judged_by(paths, methods);
    }

    static ProblemPaths with_method(ProblemPaths paths, const SourceMethod& method) {
        paths.declared = Signature{paths.class_name, method.name, method.params, method.returns};
        return paths;
    }

    static bool suits_tests(const ProblemPaths& paths, const SourceMethod& method) try {
        return !open_problem(with_method(paths, method)).cases.empty();
    } catch (const Error&) {
        return false;
    }

    SourceFile ambiguous(const ClassCandidates& candidates) const {
        const auto names = mapped(candidates, [](const ClassCandidate& one) { return one.declared->name; });
        return undecided(around_.paths_for(stem_of(file_)), "class", names);
    }

    SourceFile refusal(const std::string& reason, bool is_solution) const {
        return refused(around_.paths_for(stem_of(file_)), reason, is_solution);
    }

    const std::string& file_;
    const std::string& choice_;
    std::string chosen_;  // the choice's class
    Surroundings around_;
    const std::optional<std::string>& tested_;
};

}  // namespace

std::pair<std::string, std::string> file_and_choice(const std::string& word) {
    const std::size_t colon = word.rfind(':');
    if (path_exists(word) || colon == scan::npos || !is_regular_file(word.substr(0, colon)))
        return {word, ""};
    return {word.substr(0, colon), word.substr(colon + 1)};
}

// A file that cannot be read is no solution. One whose surroundings cannot be read may well be.
SourceFile identify_source(const std::string& file, const std::string& choice,
                           const std::optional<Workspace>& other) {
    std::optional<Identifier> identifier;
    try {
        return identifier.emplace(file, choice, other).run();
    } catch (const Error& error) {
        ProblemPaths paths = {stem_of(file), file, file + std::string(cases_ending)};
        paths.trouble = error.what();
        return {paths, identifier ? "" : paths.trouble};
    }
}

}  // namespace tckit

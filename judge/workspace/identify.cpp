// Each class of a source is a candidate for the problem that bears its name; or, where statements name no
// class, for the problem that bears the file's. Clues narrow them, the strongest first. The one that is
// left has its signature from its statement, or else from what it declares.
#include "workspace/identify.h"

#include <unordered_set>

#include "base/escape.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"

namespace tckit {
namespace {

struct Candidate {
    ProblemFolder folder;
    std::vector<SourceMethod> methods;  // those that a judge might call; with no class, the file's functions
    bool is_declared = false;           // or only a comment or the file's name speaks of it
    bool is_helper = false;
    bool is_named = false;    // as the file is, or as its site's classes are
    bool is_stated = false;   // its statement names it
    bool is_settled = false;  // a workspace holds the file with that statement
    bool is_tested = false;   // the file's own tests call a method of it
    bool has_tests = false;
    bool is_page_shared = false;
    const Site* site = nullptr;  // if the problem is named by the file
    std::string lack = {};       // what the source would need to give a signature

    bool has_statement() const { return !folder.statement.empty() || !folder.error.empty(); }
    bool has_method(const std::string& name) const { return position_of(methods, name) != scan::npos; }
    bool fits() const {
        return has_statement() && folder.error.empty() &&
               (site != nullptr || has_method(folder.problem.signature.method));
    }
    bool is_callable() const {
        return has_statement() || site != nullptr || any_item(methods, &SourceMethod::has_basic_types);
    }
    bool has_files_page() const {
        return has_statement() &&
               (site != nullptr || stem_of(folder.statement) == stem_of(folder.paths.solution));
    }
};

using Candidates = std::vector<Candidate>;
using Clue = bool (*)(const Candidate&);

constexpr Clue sure_clues[] = {
    [](const Candidate& one) { return one.is_settled && one.is_named && one.folder.paths.choice.empty(); },
    [](const Candidate& one) {
        return one.is_declared && one.is_named && (one.is_stated || one.site != nullptr);
    },
    [](const Candidate& one) { return one.is_tested; },
    [](const Candidate& one) {
        return one.is_declared && one.is_named && !one.methods.empty() && (!one.is_helper || one.has_tests);
    },
    [](const Candidate& one) { return one.is_declared && one.has_files_page(); },
};

constexpr Clue weak_clues[] = {
    [](const Candidate& one) { return !one.is_declared && one.fits(); },  // as in gettc's stubs
    [](const Candidate& one) { return one.is_declared && one.has_statement(); },
    [](const Candidate& one) { return one.is_declared && one.has_tests && !one.has_statement(); },
    [](const Candidate& one) { return one.has_statement(); },  // the compiler can say what the file lacks
    [](const Candidate& one) { return one.is_declared; },
    [](const Candidate& one) { return one.fits(); },
    [](const Candidate& one) { return one.is_callable(); },
    [](const Candidate& one) { return !one.is_helper; },
};

std::vector<SourceMethod> callable_methods(const SourceClass& declared) {
    std::vector<SourceMethod> methods = declared.methods;
    std::erase_if(methods, [&](const SourceMethod& method) {
        return method.returns.scalar == Scalar::Void &&
               (method.name == declared.name || method.name == "main");
    });
    return methods;
}

// The furthest of the methods that the cases call, or of all if those are not known.
Progress progress_of(Candidate& one) {
    const Signature& signature = one.folder.problem.signature;
    prefer(one.methods, [&](const SourceMethod& method) {
        return method.name == signature.method || position_of(signature.methods, method.name) != scan::npos;
    });
    Progress furthest = one.methods.empty() ? Progress::IgnoresArguments : Progress::Empty;
    for (const SourceMethod& method : one.methods) furthest = std::max(furthest, method.progress);
    return furthest;
}

// A comment such as "Input: 3, Output: 5" can pass for a statement, and a folder's page may be another
// file's.
bool outweighs_own_tests(const Candidate& one) {
    const ProblemFolder& folder = one.folder;
    return (folder.statement != folder.paths.solution && !one.is_page_shared) ||
           (one.fits() && (one.is_named || folder.problem.signature.is_design()));
}

// With no class, a source may be solved by its functions. `method` is "" for any.
Candidate candidate_at(const Home& home, const SourceClass& declared, bool is_declared,
                       const std::string& method) {
    Declared heads = is_declared ? declared.declared() : Declared();
    std::erase_if(heads.methods, [&](const Method& head) { return !method.empty() && head.name != method; });
    Candidate one = {home.page.path.empty()
                         ? ProblemFolder{.paths = home.paths, .declared = heads, .error = home.error}
                         : problem_stated(home.page, home.paths, heads),
                     callable_methods(declared), is_declared, declared.is_helper};
    append_all(one.folder.problem.warnings, home.warnings);
    one.is_page_shared = home.is_page_shared;
    if (home.shelved) one.folder.slug = home.shelved->slug;
    one.has_tests = is_folder(home.paths.folder) ||
                    any_item(home.paths.plugin_tests,
                             [&](const std::string& path) { return path != home.paths.solution; });
    return one;
}

const Site* site_of_usual_class(const Outline& outline) {
    for (const Site* site : all_sites())
        if (position_of(outline.classes, site->usual_class) != scan::npos) return site;
    return nullptr;
}

class Identifier {
public:
    Identifier(Files& files, const SourceRequest& request)
        : files_(files), request_(request), file_(request.file), source_(files.source(file_)) {
        std::string_view choice = request.choice;
        chosen_class_ = scan::take_front(choice, choice.find('.'));
        if (scan::take_prefix(choice, ".")) chosen_method_ = choice;
    }

    Identified run() const {
        Candidates candidates = named_by_class();
        if (Candidates others = named_by_file(candidates); !others.empty()) candidates = std::move(others);
        const auto rivals = std::count_if(candidates.begin(), candidates.end(), [](const Candidate& one) {
            return one.is_declared && !one.methods.empty() && !one.is_helper;
        });
        bool is_sure = false;
        for (const Clue clue : sure_clues) is_sure |= prefer(candidates, clue);
        for (const Clue clue : weak_clues) prefer(candidates, clue);

        Candidate& one = candidates[0];
        const bool is_tied = one.is_declared && candidates.size() > 1;
        if (is_tied || (one.is_declared && !is_sure && rivals > (one.is_helper ? 0 : 1)))
            one.folder.guess = one.folder.declared.class_name;
        std::optional<PassedOver> objection = objection_to(one);
        try {
            if (!one.lack.empty() && !one.is_stated) throw Error(file_ + ": " + one.lack);
            if (is_tied && one.site == nullptr)
                throw undecided("class",
                                mapped(candidates, [](const Candidate& it) { return it.folder.paths.name; }));
            if (!one.has_statement()) take_signature(one);
        } catch (const Error& error) {
            one.folder.error = error.what();
        }
        one.folder.progress = progress_of(one);
        if (!objection && one.folder.progress == Progress::Empty)
            objection = {file_, "", PassedOver::NotStarted};
        return {std::move(one.folder), std::move(objection)};
    }

private:
    std::string class_in_comment() const {
        return source_.pages.empty() ? "" : source_.pages[0].class_name();
    }

    Candidate class_candidate(const SourceClass& declared, bool is_declared) const {
        const std::string& name = declared.name;
        const Home home = home_of_class(files_, request_, declared);
        Candidate one = candidate_at(home, declared, is_declared, chosen_method_);
        one.is_stated = one.has_statement() && !home.page.needs_source();
        one.is_settled =
            source_.is_in_solution_folder && one.is_stated && folder_of(home.page.path) == home.paths.folder;
        one.is_tested = is_declared && source_.tested && one.has_method(*source_.tested);
        one.has_tests |= one.is_tested || source_.tested == "";
        one.is_named =
            name == stem_of(file_) && (one.has_statement() || one.has_tests || class_in_comment().empty());
        std::vector<std::string>& tests = one.folder.paths.plugin_tests;
        if (source_.tested && !one.is_settled) tests.insert(tests.begin(), file_);
        if (!is_declared) {
            one.lack = "it declares no class" + (one.is_stated || !chosen_class_.empty() ? " " + name : "");
        } else if (!one.is_callable()) {
            one.lack = "it has no statement, and no method of " + name +
                       " is declared with TopCoder's types; save the statement beside it as " + name + ".txt";
        }
        return one;
    }

    // Never empty: the file's comment and its name stand for classes too, if it does not declare them.
    Candidates named_by_class() const {
        Candidates candidates;
        std::unordered_set<std::string> seen;  // an #else may declare a class again
        const auto add = [&](const SourceClass& one, bool is_declared) {
            if ((chosen_class_.empty() || one.name == chosen_class_) && seen.insert(one.name).second)
                candidates.push_back(class_candidate(one, is_declared));
        };
        for (const SourceClass& one : source_.outline.classes) add(one, true);
        for (const std::string& name : {chosen_class_, class_in_comment(), stem_of(file_)})
            if (!name.empty() || name == stem_of(file_)) add({name, source_.outline.functions}, false);
        return candidates;
    }

    // Empty unless the file has a statement that needs it, a tool's markers or a site's usual class. If a
    // class has tests of its own, the usual class alone will not do.
    Candidates named_by_file(const Candidates& by_class) const {
        const bool is_told = source_.outline.marked != nullptr || !request_.page.empty();
        bool has_own_tests = false;
        for (const Candidate& one : by_class) {
            const bool is_plain =
                one.is_declared && one.is_stated && (one.is_named || (!is_told && !one.is_helper));
            if (is_plain && request_.page.empty()) return {};
            has_own_tests |= one.is_declared && one.has_tests && !is_told;
        }
        if (!is_told && !class_in_comment().empty()) return {};
        const Home home = home_of_file(files_, request_);
        const Site* site = home.page.needs_source() ? home.page.stated.site
                           : home.shelved           ? home.shelved->site
                                                    : source_.outline.marked;
        if (site == nullptr && !has_own_tests) site = site_of_usual_class(source_.outline);
        Candidates candidates = site == nullptr ? Candidates() : file_candidates(home, *site);
        return has_own_tests && !any_item(candidates, outweighs_own_tests) ? Candidates() : candidates;
    }

    // The library knows which class and method the site calls.
    Candidates file_candidates(const Home& home, const Site& site) const {
        const bool is_shelved = home.shelved && chosen_class_.empty();
        const std::string& name = is_shelved ? home.shelved->class_name : chosen_class_;
        const std::string& method = is_shelved ? home.shelved->method : chosen_method_;
        std::vector<SourceClass> classes = source_.outline.classes;
        std::erase_if(classes, [&](const SourceClass& one) {
            return name.empty() ? callable_methods(one).empty() : one.name != name;
        });
        if (prefer(classes, [&](const SourceClass& one) { return one.name == site.usual_class; }))
            classes.resize(1);
        Candidates candidates =
            mapped(classes, [&](const SourceClass& one) { return candidate_at(home, one, true, method); });
        if (classes.empty())
            candidates.emplace_back(candidate_at(home, {}, false, "")).lack =
                "it declares no class " +
                (name.empty() ? "with a method; start from " + std::string(site.title) + "'s starter code"
                              : name);
        for (Candidate& one : candidates) {
            one.site = &site;
            one.is_named = one.folder.declared.class_name == site.usual_class;
            if (one.is_declared && !method.empty() && one.folder.declared.methods.empty())
                one.lack = "it declares no " + one.folder.declared.class_name + "." + method;
        }
        return candidates;
    }

    std::optional<PassedOver> objection_to(const Candidate& one) const {
        const bool has_cases =
            one.has_statement() || one.has_tests || (source_.tested && one.site == nullptr);
        const bool is_meant =
            one.is_declared || one.is_settled || one.fits() || source_.outline.marked != nullptr;
        if (!one.lack.empty() && !(has_cases && is_meant))
            return PassedOver{file_, one.lack.substr(0, one.lack.find(';'))};
        if (one.is_page_shared && !one.fits() && !one.is_named && source_.outline.marked == nullptr)
            return PassedOver{file_, "it declares no class that fits " + one.folder.statement};
        if (has_cases) return std::nullopt;
        return PassedOver{file_, "it has no statement and no tests",
                          one.site == nullptr ? PassedOver::NoSolution : PassedOver::NoStatement};
    }

    Error undecided(const std::string& what, const std::vector<std::string>& names) const {
        return Error(file_ + ": the " + what + " to judge could be " + joined(names, " or ") +
                     "; choose one, as in " + shell_word(file_ + ":" + names[0]));
    }

    // What is not known of the inputs is a constraint like any other that is not understood.
    void take_signature(Candidate& one) const {
        Problem& problem = one.folder.problem;
        problem.signature = one.site != nullptr ? signature_of(file_, one.folder.declared, *one.site)
                                                : likeliest_signature(one);
        const std::string names = joined(mapped(problem.signature.params, &Parameter::name), " and ");
        problem.constraints = {"There is no statement to say what " + names + " may be."};
        if (const std::string stated = class_in_comment(); !stated.empty())
            problem.warnings.push_back(file_ + ": the statement in it is not read; that is about class " +
                                       stated);
    }

    // That of the method which the tests call or fit; else of the public one that no other calls.
    Signature likeliest_signature(Candidate& one) const {
        const std::string& name = one.folder.paths.name;
        const auto signature_for = [&](const Method& method) {
            return Signature{name, method.name, method.params, method.returns};
        };
        std::vector<SourceMethod>& methods = one.methods;
        prefer(methods, &SourceMethod::has_basic_types);
        const std::string wanted = chosen_method_.empty() ? source_.tested.value_or("") : chosen_method_;
        if (!prefer(methods, [&](const Method& method) { return method.name == wanted; }) &&
            !chosen_method_.empty())
            throw Error(file_ + ": it declares no " + request_.choice + " with TopCoder's types");
        prefer(methods, &SourceMethod::is_public);
        if (methods.size() > 1)
            prefer(methods, [&](const Method& method) {
                ProblemFolder tried = one.folder;
                tried.problem.signature = signature_for(method);
                read_folder(files_, tried, Cases::All);
                return tried.error.empty() && !tried.cases.empty();
            });
        const std::size_t fitting = methods.size();
        prefer(methods, [](const SourceMethod& method) { return !method.is_helper; });

        std::vector<std::string> names =
            mapped(methods, [&](const Method& method) { return name + "." + method.name; });
        sort_unique(names);
        if (names.size() > 1) throw undecided("method", names);
        if (fitting > methods.size()) one.folder.guess = names[0];
        return signature_for(methods[0]);
    }

    Files& files_;
    const SourceRequest& request_;
    const std::string& file_;
    const SourceFile& source_;
    std::string chosen_class_;
    std::string chosen_method_;
};

}  // namespace

// A file that cannot be read is no solution. One whose surroundings cannot be read may well be.
Identified identify(Files& files, const SourceRequest& request) {
    std::optional<Identifier> identifier;
    try {
        return identifier.emplace(files, request).run();
    } catch (const Error& error) {
        const std::string& file = request.file;
        Identified found = {
            {.paths = {stem_of(file), file, file + std::string(cases_ending)}, .error = error.what()}};
        if (!identifier) found.objection = {file, error.what()};
        return found;
    }
}

}  // namespace tckit

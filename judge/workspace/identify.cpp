// Each class of a source is a candidate for the problem that bears its name; or, where statements name no
// class, for the problem that bears the file's. Clues narrow them, the strongest first. The one that is
// left has its signature from its statement, or else from what it declares.
#include "workspace/identify.h"

#include <unordered_set>

#include "base/escape.h"
#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "languages/table.h"
#include "library/library.h"
#include "plugins/test_code.h"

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
    const Site* site = nullptr;  // if the problem is named by the file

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

// A page for a whole folder, such as a README.md.
bool has_folders_page(const ProblemFolder& folder) {
    return !folder.statement.empty() && folder_of(folder.statement) != folder.paths.folder &&
           stem_of(folder.statement) != stem_of(folder.paths.solution);
}

// A comment such as "Input: 3, Output: 5" can pass for a statement, and a folder's page may be another
// file's.
bool outweighs_own_tests(const Candidate& one) {
    const ProblemFolder& folder = one.folder;
    if (folder.statement != folder.paths.solution && !has_folders_page(folder)) return true;
    return one.fits() && (one.is_named || folder.problem.signature.is_design());
}

class Identifier {
public:
    Identifier(Files& files, const SourceRequest& request)
        : files_(files), request_(request), file_(request.file), stem_(stem_of(file_)) {
        const std::size_t dot = request.choice.find('.');
        chosen_class_ = request.choice.substr(0, dot);
        if (dot != scan::npos) chosen_method_ = request.choice.substr(dot + 1);
        const Language& language = language_for(file_);
        const Code code(file_, files.bytes(file_), *language.lexis);
        outline_ = language.outline(code);
        tested_ = tested_method(code, outline_);
        own_pages_ = pages_in_source(files, file_, outline_);
        if (const std::optional<Workspace> around = Workspace::above(folder_of(file_))) {
            workspaces_.push_back(*around);
            is_in_solution_folder_ = real_path(folder_of(file_)) == real_path(around->solution_folder());
        }
        if (request.other) workspaces_.push_back(*request.other);
    }

    Identified run() const {
        Candidates candidates = named_by_class();
        if (Candidates others = named_by_file(candidates); !others.empty()) candidates = std::move(others);
        const auto is_rival = [](const Candidate& one) {
            return one.is_declared && !one.methods.empty() && !one.is_helper;
        };
        const auto rivals = std::count_if(candidates.begin(), candidates.end(), is_rival);
        bool is_sure = false;
        for (const Clue clue : sure_clues) is_sure |= prefer(candidates, clue);
        for (const Clue clue : weak_clues) prefer(candidates, clue);

        Candidate& one = candidates[0];
        const bool is_tied = one.is_declared && candidates.size() > 1;
        if (one.is_declared && (is_tied || (!is_sure && rivals > (one.is_helper ? 0 : 1))))
            one.folder.guess = one.folder.declared.class_name;
        std::optional<PassedOver> objection = objection_to(one);
        try {
            if (is_tied && one.site == nullptr && one.is_callable())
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
    // A problem's paths and its page, before any class is tried on it.
    struct Home {
        ProblemPaths paths;
        std::vector<std::string> warnings = {};
        SavedPage page = {};
    };

    Home home_of(const std::string& name, Naming naming) const {
        const std::string beside = path_in(folder_of(file_), name + std::string(cases_ending));
        Home home = {{name, file_, beside, request_.choice, {}, plugin_tests_near(file_, name, naming)}};
        for (const Workspace& workspace : workspaces_) {
            const std::string folder = path_in(workspace.cases_folder(), name);
            if (!is_in_solution_folder_ && !is_folder(folder)) continue;
            home.paths.folder = folder;
            if (is_folder(beside))
                home.warnings.push_back(beside + ": not read; this problem's folder is " + folder);
            break;
        }
        home.page = naming == Naming::ByFile && !request_.page.empty()
                        ? files_.page(request_.page)
                        : page_for(files_, home.paths, naming, own_pages_, home.warnings);
        return home;
    }

    Candidate candidate_at(const Home& home, const SourceClass& declared, bool is_declared) const {
        Declared heads = is_declared ? declared.declared() : Declared();
        if (chosen_method_)
            std::erase_if(heads.methods, [&](const Method& method) { return method.name != chosen_method_; });
        Candidate one = {home.page.path.empty() ? ProblemFolder{.paths = home.paths, .declared = heads}
                                                : problem_stated(home.page, home.paths, heads),
                         callable_methods(declared), is_declared, declared.is_helper};
        append_all(one.folder.problem.warnings, home.warnings);
        one.has_tests = !home.paths.plugin_tests.empty() || is_folder(home.paths.folder);
        return one;
    }

    Candidate class_candidate(const SourceClass& declared, bool is_declared) const {
        Home home = home_of(declared.name, Naming::ByClass);
        std::string rival_pages;
        try {
            if (home.page.path.empty() && !declared.methods.empty())
                home.page = files_.page(page_in_library(declared.name, [&](const Signature& stated) {
                    return any_item(declared.methods,
                                    [&](const auto& method) { return could_solve(method, stated); });
                }));
        } catch (const Error& error) {
            rival_pages = file_ + ": " + error.what();
        }
        Candidate one = candidate_at(home, declared, is_declared);
        if (!rival_pages.empty()) one.folder.error = rival_pages;
        one.is_named = declared.name == stem_;
        one.is_stated = one.has_statement() && !home.page.needs_source();
        one.is_settled =
            is_in_solution_folder_ && one.is_stated && folder_of(home.page.path) == home.paths.folder;
        one.is_tested = is_declared && tested_ && one.has_method(*tested_);
        one.has_tests |= one.is_tested || tested_ == "";
        std::vector<std::string>& tests = one.folder.paths.plugin_tests;
        if (tested_ && !one.is_settled) tests.insert(tests.begin(), file_);
        return one;
    }

    std::string class_in_comment() const { return own_pages_.empty() ? "" : own_pages_[0].class_name(); }

    // Never empty: the file's comment and its name stand for classes too, if it does not declare them.
    Candidates named_by_class() const {
        Candidates candidates;
        std::unordered_set<std::string> seen = {""};  // an #else may declare a class again
        for (const SourceClass& one : outline_.classes)
            if ((chosen_class_.empty() || one.name == chosen_class_) && seen.insert(one.name).second)
                candidates.push_back(class_candidate(one, true));
        for (const std::string& name : {class_in_comment(), stem_})
            if (const std::string& meant = chosen_class_.empty() ? name : chosen_class_;
                seen.insert(meant).second || (candidates.empty() && name == stem_))
                candidates.push_back(class_candidate({meant, outline_.functions}, false));
        return candidates;
    }

    // Empty unless the file has a statement that needs it, a tool's markers or a site's usual class. If a
    // class has tests of its own, the usual class alone will not do.
    Candidates named_by_file(const Candidates& by_class) const {
        const bool is_told = outline_.marked != nullptr || !request_.page.empty();
        bool has_own_tests = false;
        for (const Candidate& one : by_class) {
            const bool is_plain =
                one.is_declared && one.is_stated && (one.is_named || (!is_told && !one.is_helper));
            if (is_plain && request_.page.empty()) return {};
            has_own_tests |= one.is_declared && one.has_tests && !is_told;
        }
        if (!is_told && !class_in_comment().empty()) return {};

        const std::string above = last_name_of(real_path(folder_of(file_)));
        const bool takes_folders_name =
            scan::is_phrase(stem_, "solution") && !is_in_solution_folder_ && !above.empty();
        const Home home = home_of(takes_folders_name ? above : stem_, Naming::ByFile);
        const Site* site = home.page.needs_source() ? home.page.stated.site : outline_.marked;
        for (const Site* other : all_sites())
            if (site == nullptr && !has_own_tests &&
                position_of(outline_.classes, std::string(other->usual_class)) != scan::npos)
                site = other;
        if (site == nullptr) return {};

        std::vector<SourceClass> classes = outline_.classes;
        std::erase_if(classes, [&](const SourceClass& one) {
            return chosen_class_.empty() ? callable_methods(one).empty() : one.name != chosen_class_;
        });
        if (prefer(classes, [&](const SourceClass& one) { return one.name == site->usual_class; }))
            classes.resize(1);
        Candidates candidates =
            mapped(classes, [&](const SourceClass& one) { return candidate_at(home, one, true); });
        if (classes.empty()) candidates.push_back(candidate_at(home, {}, false));
        for (Candidate& one : candidates) {
            one.site = site;
            one.is_named = one.folder.declared.class_name == site->usual_class;
            if (const std::string lack = what_it_lacks(one); !lack.empty())
                one.folder.error = file_ + ": " + lack;
        }
        return has_own_tests && !any_item(candidates, outweighs_own_tests) ? Candidates() : candidates;
    }

    // What keeps the source itself from giving a signature, or "".
    std::string what_it_lacks(const Candidate& one) const {
        const std::string& name = one.folder.paths.name;
        if (!one.is_declared && (one.site == nullptr || !chosen_class_.empty()))
            return "it declares no class" + (one.has_statement() && one.site == nullptr ? " " + name
                                             : chosen_class_.empty()                    ? ""
                                                                     : " " + chosen_class_);
        if (!one.is_declared)
            return "it declares no class with a method; start from " + std::string(one.site->title) +
                   "'s starter code";
        if (!one.is_callable())
            return "it has no statement, and no method of " + name +
                   " is declared with TopCoder's types; save the statement beside it as " + name + ".txt";
        return chosen_method_ && one.site != nullptr && one.folder.declared.methods.empty()
                   ? "it declares no " + request_.choice
                   : "";
    }

    std::optional<PassedOver> objection_to(const Candidate& one) const {
        const ProblemFolder& folder = one.folder;
        const bool has_cases = !folder.statement.empty() || one.has_tests || (tested_ && one.site == nullptr);
        const bool is_plainly_meant = one.is_declared       ? has_cases
                                      : one.site != nullptr ? has_cases && outline_.marked != nullptr
                                                            : one.is_settled || one.fits();
        if (const std::string lack = what_it_lacks(one); !lack.empty() && !is_plainly_meant)
            return PassedOver{file_, lack.substr(0, lack.find(';'))};
        if (!has_cases && folder.error.empty()) return PassedOver{file_, "", PassedOver::NoStatement};
        // A page for a whole folder says nothing of a file in it, unless that is named as the folder's
        // solution.
        if (one.site == nullptr || one.is_named || one.fits() || outline_.marked != nullptr ||
            !has_folders_page(folder))
            return std::nullopt;
        const std::string above = last_name_of(real_path(folder_of(file_)));
        if (above.ends_with(folder.paths.name) || folder.paths.name.starts_with(above)) return std::nullopt;
        return PassedOver{file_, "it declares no class that fits " + folder.statement};
    }

    Error undecided(const std::string& what, const std::vector<std::string>& names) const {
        return Error(file_ + ": the " + what + " to judge could be " + joined(names, " or ") +
                     "; choose one, as in " + shell_word(file_ + ":" + names[0]));
    }

    // What is not known of the inputs is a constraint like any other that is not understood.
    void take_signature(Candidate& one) const {
        if (const std::string lack = what_it_lacks(one); !lack.empty()) throw Error(file_ + ": " + lack);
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
        const std::string wanted = chosen_method_.value_or(tested_.value_or(""));
        if (!prefer(methods, [&](const Method& method) { return method.name == wanted; }) && chosen_method_)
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
    std::string stem_;
    std::string chosen_class_;
    std::optional<std::string> chosen_method_;
    Outline outline_;
    std::optional<std::string> tested_;  // as tested_method gives it
    std::vector<SavedPage> own_pages_;
    std::vector<Workspace> workspaces_;
    bool is_in_solution_folder_ = false;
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

// What `tckit new` takes from the files and folders that it is given.
#include <algorithm>

#include "base/error.h"
#include "base/lists.h"
#include "base/strings.h"
#include "cli/judging.h"
#include "library/library.h"
#include "process/interrupt.h"
#include "process/parallel.h"
#include "report/overview.h"
#include "setup/importer.h"
#include "verdict/trial.h"
#include "verdict/verdict.h"

namespace tckit {
namespace {

struct Offered : SourceRequest {
    bool is_named = false;  // rather than found in a folder
};

struct Try {
    Offered offered;
    Identified source;
    bool passes = false;

    int rank() const {
        const int merit = passes ? 0 : source.folder.progress == Progress::Written ? 1 : 2;
        return 2 * merit + (stem_of(offered.file) == source.folder.paths.name ? 0 : 1);
    }
};

// Whatever keeps one from being judged, it has not passed.
void mark_passing(Files& files, const std::vector<Try*>& tries) {
    std::vector<Trial> trials(tries.size());
    for (std::size_t i = 0; i < tries.size(); ++i) {
        try {
            trials[i].folder = tries[i]->source.folder;
            read_folder(files, trials[i].folder, Cases::All);
            trials[i].source = solution_source(readable(trials[i].folder));
            trials[i].limits = limits_for(trials[i].folder.problem, *trials[i].source.language);
        } catch (const Error& error) {
            trials[i].error = error.what();
        }
    }
    if (!trials.empty()) defer_interrupts();
    Builder builder(BuildMode::Usual);
    run_trials(trials, builder, {.workers = core_count(), .on_progress = show_progress, .fail_fast = true});
    for (std::size_t i = 0; i < tries.size(); ++i)
        tries[i]->passes = trials[i].error.empty() && trials[i].verdict() == Verdict::AC;
}

class Intake {
public:
    Intake(Importer& importer, const std::vector<std::string>& words)
        : importer_(importer), is_bulk_(words.size() > 1 || is_folder(words[0])) {
        for (const std::string& word : words) {
            SourceRequest request = request_for(word);
            if (is_folder(request.file)) {
                add_folder(request.file);
            } else {
                if (!path_exists(request.file)) request.file = file_of_class(word);
                offered_.push_back({std::move(request), true});
            }
        }
        if (offered_.size() <= 2 && offered_.size() == words.size()) pair_with_starter();
    }

    void run() {
        for (const Offered& one : offered_)
            if (language_of(one.file) == nullptr) attempt([&] { take_page(one); });
        take_sources();
        for (const PassedOver& file : unless_used_)
            if (!used_.contains(file.path) && !used_.contains(folder_of(file.path)) &&
                !used_.contains(folder_of(folder_of(file.path))))
                passed_over_.push_back(file);
        sort_by_path(passed_over_);
        for (const PassedOver& file : passed_over_) importer_.leave_out(file.path, reason_for(file));
    }

private:
    // Its page in the library, else what the workspace has of it, else the word itself.
    std::string file_of_class(const std::string& word) const {
        const ProblemPaths known = importer_.workspace().paths_of(word);
        const std::string statement = is_folder(known.folder) ? find_statement(known) : "";
        for (const std::string& file : {page_in_library(word), known.solution, statement})
            if (path_exists(file)) return file;
        return word;
    }

    // A page with no signature goes with the one source that is named with it, or else those beside it.
    void pair_with_starter() {
        if (language_of(offered_.back().file) == nullptr && language_of(offered_[0].file) != nullptr)
            std::swap(offered_[0], offered_[1]);
        const std::string page = offered_[0].file;
        if (language_of(page) != nullptr || !is_regular_file(page) || !files_.page(page).needs_source())
            return;
        if (offered_.size() == 1)
            for (const std::string& source : sources_beside(files_, page))
                offered_.push_back({{source}, true});
        if (offered_.size() == 1 || language_of(offered_[1].file) == nullptr) return;
        offered_.erase(offered_.begin());
        for (Offered& source : offered_) source.page = page;
    }

    // The workspace may itself be in the folder.
    void add_folder(const std::string& folder) {
        Listing listing = list_below(folder);
        const std::string own = real_path(importer_.workspace().solution_folder());
        const bool is_own = own == real_path(folder);
        for (const std::string& file : listing.files)
            if (is_own || own.empty() || real_path(folder_of(file)) != own) offered_.push_back({{file}});
        for (const std::string& cases : listing.problem_folders) {
            const std::string statement = find_statement({"", "", cases});
            if (!statement.empty() &&
                real_path(folder_of(cases)) != real_path(importer_.workspace().cases_folder()))
                offered_.push_back({{statement}});
        }
        append_all(passed_over_, std::move(listing.passed_over));
    }

    template <typename Step>
    void attempt(Step step) try {
        step();
    } catch (const Error& error) {
        importer_.errors.emplace_back(error.what());
    }

    void take(ProblemFolder arrival, bool solves) {
        if (!arrival.paths.solution.empty()) read_folder(files_, arrival, Cases::Examples);
        if (!arrival.error.empty()) throw Error(arrival.error);
        if (!arrival.statement.empty()) used_.insert(arrival.statement);
        used_.insert(arrival.paths.plugin_tests.begin(), arrival.paths.plugin_tests.end());
        importer_.take(arrival, solves);
    }

    void take_page(const Offered& one) {
        const bool must_be_one = !is_bulk_ || !path_exists(one.file);
        if (!path_exists(one.file) && is_identifier(one.file))
            throw Error(one.file +
                        ": no such file, and no page about such a class in a library (--statements)");
        const SavedPage page = one.is_named                     ? page_from(one.file)
                               : has_statement_ending(one.file) ? files_.page(one.file)
                                                                : SavedPage();
        if (!must_be_one && page.class_name().empty())
            return unless_used_.push_back({one.file, page.needs_source()
                                                         ? "it needs the starter code beside it"
                                                         : "it is no statement, solution or known test"});
        ProblemFolder arrival = problem_stated(page);
        if (is_bulk_) {
            arrival.paths.plugin_tests = plugin_tests_near(one.file, arrival.paths.name);
            if (is_problem_folder(folder_of(one.file))) arrival.paths.folder = folder_of(one.file);
        }
        take(std::move(arrival), false);
    }

    // A source's own statement comes before the workspace's, since it may have further cases.
    Identified identified(SourceRequest request) {
        Identified source = identify(files_, request);
        if (!source.folder.statement.empty()) return source;
        request.other = importer_.workspace();
        Identified known = identify(files_, request);
        if (known.folder.statement.empty()) return source;
        ProblemPaths& paths = known.folder.paths;
        known.folder.problem.warnings.clear();
        if (paths.name == source.folder.paths.name) paths.folder = source.folder.paths.folder;
        return known;
    }

    // Only rivals for a place that is still free are worth judging.
    std::vector<Try*> rivals_among(std::vector<Try>& tries) const {
        std::map<std::string, std::vector<Try*>> by_place;
        for (Try& one : tries)
            if (!one.source.objection)
                by_place[importer_.solution_path(one.source.folder.paths.name,
                                                 *language_of(one.offered.file))]
                    .push_back(&one);
        std::vector<Try*> rivals;
        for (const auto& [place, group] : by_place)
            if (group.size() > 1 && !path_exists(place)) append_all(rivals, group);
        return rivals;
    }

    void take_sources() {
        std::vector<Try> tries;
        for (const Offered& one : offered_)
            if (language_of(one.file) != nullptr) tries.push_back({one, identified(one)});
        mark_passing(files_, rivals_among(tries));
        std::stable_sort(tries.begin(), tries.end(),
                         [](const Try& a, const Try& b) { return a.rank() < b.rank(); });
        for (const Try& one : tries) attempt([&] { take_source(one.offered, one.source); });
    }

    // Starter code is the only place that some problems have their signature, so it is taken as a solution.
    void take_source(const Offered& one, const Identified& source) {
        const ProblemFolder& folder = source.folder;
        const bool gives_signature = !folder.problem.signature.site->usual_class.empty();
        const bool solves =
            !source.objection ||
            (gives_signature && (one.is_named || source.objection->kind == PassedOver::NotStarted));
        const bool has_statement = !folder.statement.empty() && (folder.error.empty() || one.is_named);
        if (solves || has_statement) take(folder, solves);
        if (solves || (has_statement && one.is_named)) return;
        const std::string reason = reason_for(*source.objection);
        if (one.is_named && (!is_bulk_ || !path_exists(one.file)))
            throw Error((reason.starts_with(one.file) ? "" : one.file + ": ") + reason);
        passed_over_.push_back(*source.objection);
    }

    Importer& importer_;
    bool is_bulk_;  // a folder or several files: a page brings the tests near it, and a stray is no error
    std::vector<Offered> offered_;
    Files files_;
    std::unordered_set<std::string> used_;  // the statements and tests that were taken
    std::vector<PassedOver> unless_used_;
    std::vector<PassedOver> passed_over_;
};

}  // namespace

void import_files(Importer& importer, const std::vector<std::string>& words) {
    Intake(importer, words).run();
}

}  // namespace tckit

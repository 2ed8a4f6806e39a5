// What `tckit new` takes from the files and folders that it is given.
#include <algorithm>

#include "base/error.h"
#include "base/file.h"
#include "base/lists.h"
#include "base/strings.h"
#include "library/library.h"
#include "process/interrupt.h"
#include "process/parallel.h"
#include "report/terminal.h"
#include "setup/importer.h"
#include "setup/pasted.h"
#include "statement/statement.h"
#include "verdict/limits.h"
#include "verdict/trial.h"
#include "workspace/plugin_tests.h"
#include "workspace/search.h"
#include "workspace/source_file.h"
#include "workspace/surroundings.h"

namespace tckit {
namespace {

struct Offered {
    std::string file;
    std::string choice = {};
    bool is_named = false;  // rather than found in a folder
    std::string page = {};  // a statement that was named with it, and needs its signature
};

struct Try {
    Offered offered;
    SourceFile source;
    bool passes = false;

    int rank() const {
        const int merit = passes ? 0 : source.looks_unwritten ? 2 : 1;
        return 2 * merit + (stem_of(offered.file) == source.paths.class_name ? 0 : 1);
    }
};

// Whatever keeps one from being judged, it has not passed.
void mark_passing(const std::vector<Try*>& tries) {
    std::vector<Trial> trials(tries.size());
    for (std::size_t i = 0; i < tries.size(); ++i) {
        try {
            trials[i].folder = open_problem(tries[i]->source.paths);
            trials[i].source = read_source(tries[i]->offered.file);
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
            const auto [file, choice] = file_and_choice(word);
            if (is_folder(file)) {
                add_folder(file);
            } else {
                offered_.push_back({path_exists(file) ? file : file_of_class(word), choice, true});
            }
        }
        if (offered_.size() <= 2 && offered_.size() == words.size()) pair_with_starter();
    }

    void run() {
        for (const Offered& one : offered_)
            if (language_of(one.file) == nullptr) attempt([&] { take_page(one); });
        take_sources();
        pass_over_unused(without_starters_, taken_, "it needs the starter code beside it", passed_over_);
        pass_over_unused(others_, taken_, "it is no statement, solution or known test", passed_over_);
        sort_by_path(passed_over_);
        for (const PassedOver& file : passed_over_) importer_.leave_out(file.path, file.reason);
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
        if (language_of(page) != nullptr || site_of_page(page) == nullptr) return;
        if (offered_.size() == 1)
            for (const std::string& source : sources_beside(page)) offered_.push_back({source, "", true});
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
            if (is_own || own.empty() || real_path(folder_of(file)) != own) offered_.push_back({file});
        for (const std::string& cases : listing.problem_folders) {
            const std::string statement = find_statement({"", "", cases});
            if (!statement.empty() &&
                real_path(folder_of(cases)) != real_path(importer_.workspace().cases_folder()))
                offered_.push_back({statement});
        }
        append_all(passed_over_, std::move(listing.passed_over));
    }

    template <typename Step>
    void attempt(Step step) try {
        step();
    } catch (const Error& error) {
        importer_.errors.emplace_back(error.what());
    }

    void take(const ProblemFolder& arrival, bool solves) {
        taken_.push_back(arrival.paths);
        importer_.take(arrival, solves);
    }

    void take_page(const Offered& page) {
        const bool must_be_one = !is_bulk_ || !path_exists(page.file);
        if (!must_be_one && !page.is_named && !has_statement_ending(page.file))
            return others_.push_back(page.file);
        if (!path_exists(page.file) && is_identifier(page.file))
            throw Error(page.file +
                        ": no such file, and no page about such a class in a library (--statements)");
        const std::string bytes = read_file(page.file);
        if (const Site* site = site_without_signatures(bytes)) {
            if (must_be_one) throw without_starter(page.file, *site);
            return without_starters_.push_back(page.file);
        }
        if (!must_be_one && class_stated_in(bytes).empty()) return others_.push_back(page.file);
        ProblemFolder arrival = lone_statement(page.file, read_statement(page.file, bytes));
        if (is_bulk_) {
            arrival.paths.plugin_tests = plugin_tests_near(page.file, arrival.paths.class_name);
            if (is_problem_folder(folder_of(page.file))) arrival.paths.folder = folder_of(page.file);
        }
        take(arrival, false);
    }

    // A source's own statement comes before the workspace's, since it may have further cases.
    SourceFile identified(const Offered& one) const {
        if (!one.page.empty()) return identify_with_page(one.file, one.choice, one.page);
        SourceFile source = identify_source(one.file, one.choice, std::nullopt);
        if (!source.paths.statement.empty()) return source;
        SourceFile known = identify_source(one.file, one.choice, importer_.workspace());
        if (known.paths.statement.empty()) return source;
        known.paths.warnings.clear();
        if (known.paths.class_name == source.paths.class_name) known.paths.folder = source.paths.folder;
        return known;
    }

    // Only rivals for a place that is still free are worth judging.
    std::vector<Try*> rivals_among(std::vector<Try>& tries) const {
        std::map<std::string, std::vector<Try*>> by_place;
        for (Try& one : tries)
            if (one.source.objection.empty())
                by_place[importer_.solution_path(one.source.paths.class_name, *language_of(one.offered.file))]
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
        mark_passing(rivals_among(tries));
        std::stable_sort(tries.begin(), tries.end(),
                         [](const Try& a, const Try& b) { return a.rank() < b.rank(); });
        for (const Try& one : tries) attempt([&] { take_source(one.offered, one.source); });
    }

    void take_source(const Offered& one, const SourceFile& source) {
        const bool is_starter = source.paths.starter && (source.objection == not_started || one.is_named);
        const bool solves = source.objection.empty() || is_starter;
        const bool has_statement = source.paths.trouble.empty() && !source.paths.statement.empty();
        if (solves || has_statement) take(open_statement(source.paths), solves);
        if (solves || (has_statement && one.is_named)) return;
        if (one.is_named && (!is_bulk_ || !path_exists(one.file)))
            throw Error((source.objection.starts_with(one.file) ? "" : one.file + ": ") + source.objection);
        passed_over_.push_back({one.file, source.objection});
    }

    Importer& importer_;
    bool is_bulk_;  // a folder or several files: a page brings the tests near it, and a stray is no error
    std::vector<Offered> offered_;
    std::vector<ProblemPaths> taken_;
    std::vector<std::string> others_;
    std::vector<std::string> without_starters_;
    std::vector<PassedOver> passed_over_;
};

}  // namespace

void import_files(Importer& importer, const std::vector<std::string>& words) {
    Intake(importer, words).run();
}

}  // namespace tckit

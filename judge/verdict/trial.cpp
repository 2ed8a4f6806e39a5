#include "verdict/trial.h"

#include <algorithm>
#include <mutex>

#include "base/error.h"
#include "process/parallel.h"

namespace tckit {
namespace {

// However many cases flood their output or return far too much, a problem's results keep only this.
constexpr std::size_t kept_output_bytes = 8 << 20;
constexpr std::size_t kept_large_result_bytes = 64 << 20;
constexpr std::size_t small_result_bytes = 256;

constexpr std::size_t trials_a_worker = 32;  // in a batch
constexpr std::size_t cases_a_job = 8;

void cast_doubt(CaseResult& result) {
    if (result.verdict != Verdict::WA) result.cause = name_of(result.verdict) + ", " + result.cause;
    result.verdict = Verdict::UNSURE;
    result.doubt = Doubt::UncheckedInput;
}

// An illegal input could leave anything behind, so the doubtful cases stay out.
void judge_together(Trial& trial, Judge& judge, std::size_t worker) {
    std::vector<JudgedAlone> cases;
    std::vector<std::size_t> indexes;
    for (std::size_t i = 0; i < trial.results.size(); ++i) {
        if (!trial.folder.cases[i].doubts.empty()) continue;
        cases.push_back({&trial.folder.cases[i], &trial.results[i]});
        indexes.push_back(i);
    }
    if (std::optional<Relapse> relapse = judge.run_together(cases, worker))
        trial.results[indexes[relapse->index]] = std::move(relapse->result);
}

void place_first_crash(Trial& trial, const Judge& judge) {
    for (const std::size_t index : trial.suspects())
        if (trial.results[index].crashed_unplaced)
            return judge.place_crash(trial.folder.cases[index].args, trial.results[index]);
}

class TrialLoop {
public:
    TrialLoop(std::vector<Trial>& trials, const TrialOptions& options)
        : trials_(trials), options_(options), standings_(trials.size()) {}

    void compile_range(std::size_t first, std::size_t end, Builder& builder) {
        parallel_for(end - first, options_.workers,
                     [&](std::size_t index, std::size_t) { compile(first + index, builder); });
        compiled_ = end;
    }

    // Each worker that joins a trial must start its program, so among many trials one takes several cases.
    void judge_range(std::size_t first, std::size_t end) {
        const std::size_t stride = end - first >= 4 * options_.workers ? cases_a_job : 1;
        std::vector<std::pair<std::size_t, std::size_t>> jobs;  // trial, first case
        for (std::size_t trial = first; trial < end; ++trial)
            for (std::size_t one = 0; one < standings_[trial].left; one += stride)
                jobs.emplace_back(trial, one);
        report_finished();
        parallel_for(jobs.size(), options_.workers, [&](std::size_t index, std::size_t worker) {
            const auto [trial, from] = jobs[index];
            const std::size_t to = std::min(from + stride, trials_[trial].folder.cases.size());
            for (std::size_t one = from; one < to; ++one) judge(trial, one, worker);
        });
    }

private:
    struct Standing {
        std::unique_ptr<Judge> judge;
        std::size_t left = 0;  // cases
        std::size_t failed = 0;
        std::size_t timed_out = 0;
        std::size_t first_failed = SIZE_MAX;
        std::size_t output_bytes = 0;
        std::size_t result_bytes = 0;
    };

    void compile(std::size_t index, Builder& builder) {
        Trial& trial = trials_[index];
        Standing& standing = standings_[index];
        if (!trial.error.empty()) return;
        {
            const std::lock_guard lock(mutex_);
            options_.on_progress(trial.folder.paths.name + ": compiling");
        }
        try {
            standing.judge =
                std::make_unique<Judge>(builder, trial.folder, trial.source, trial.limits, options_.workers);
        } catch (const Error& error) {
            trial.error = error.what();
            return;
        }
        trial.build = standing.judge->build();
        if (trial.build.program.empty()) return;
        standing.left = trial.folder.cases.size();
        trial.results.resize(standing.left);
    }

    void judge(std::size_t index, std::size_t case_index, std::size_t worker) {
        Trial& trial = trials_[index];
        Standing& standing = standings_[index];
        const FiledCase& one = trial.folder.cases[case_index];
        CaseResult result;
        std::unique_lock lock(mutex_);
        const auto unlocked = [&](const std::function<void()>& work) {
            if (!trial.error.empty()) return;
            std::string error;
            lock.unlock();
            try {
                work();
            } catch (const Error& failure) {
                error = failure.what();
            }
            lock.lock();
            if (trial.error.empty()) trial.error = error;
        };
        if (case_index == 0) show_standing(index);
        if (!options_.fail_fast || case_index < standing.first_failed)
            unlocked([&] {
                result = standing.judge->run(one.args, worker);
                standing.judge->compare(one, result, worker);
                if (is_failure(result.verdict) && !one.doubts.empty()) cast_doubt(result);
            });
        trim(result, standing);
        if (is_failure(result.verdict)) {
            ++standing.failed;
            standing.first_failed = std::min(standing.first_failed, case_index);
        }
        const bool is_slow = result.verdict == Verdict::TLE && ++standing.timed_out == 3 && standing.left > 1;
        if (is_slow && !options_.fail_fast) options_.on_slow(trial);
        trial.results[case_index] = std::move(result);
        if (standing.left == 1) unlocked([&] { conclude(trial, standing, worker); });
        if (--standing.left == 0) {
            std::unique_ptr<Judge> judge = std::move(standing.judge);
            report_finished();
            lock.unlock();
            return judge.reset();  // its processes and descriptors
        }
        show_standing(index);
    }

    // Once every case has its result.
    void conclude(Trial& trial, const Standing& standing, std::size_t worker) const {
        if (standing.failed == 0) {
            if (trial.folder.problem.signature.site->shares_a_process)
                judge_together(trial, *standing.judge, worker);
            return;
        }
        if (options_.fail_fast) trial.results.resize(standing.first_failed + 1);
        if (options_.places_crashes) place_first_crash(trial, *standing.judge);
        std::string& hint = trial.results[standing.first_failed].hint;
        if (!trial.build.hint.empty()) hint = trial.build.hint + (hint.empty() ? "" : "; " + hint);
    }

    void show_standing(std::size_t index) const {
        const Standing& standing = standings_[index];
        const std::size_t total = trials_[index].results.size();
        options_.on_progress(
            trials_[index].folder.paths.name + ": running, " + std::to_string(total - standing.left) +
            " of " + std::to_string(total) + " done" +
            (standing.failed == 0 ? "" : ", " + std::to_string(standing.failed) + " failed"));
    }

    void trim(CaseResult& result, Standing& standing) const {
        const bool wanted = result.verdict != Verdict::AC || options_.keep_passing_output;
        if (!wanted || standing.output_bytes > kept_output_bytes) std::string().swap(result.output);
        standing.output_bytes += result.output.size();
        if (result.verdict == Verdict::AC || result.received_bytes <= small_result_bytes) return;
        if (standing.result_bytes > kept_large_result_bytes) result.received.reset();
        standing.result_bytes += result.received_bytes;
    }

    void report_finished() {
        while (reported_ < compiled_ && standings_[reported_].left == 0)
            options_.on_finished(trials_[reported_++]);
    }

    std::vector<Trial>& trials_;
    const TrialOptions& options_;
    std::vector<Standing> standings_;
    std::mutex mutex_;
    std::size_t compiled_ = 0;
    std::size_t reported_ = 0;
};

}  // namespace

std::vector<std::size_t> Trial::suspects() const {
    std::vector<std::size_t> failed, unsure;
    for (std::size_t i = 0; i < results.size(); ++i)
        if (!is_pass(results[i].verdict)) (is_failure(results[i].verdict) ? failed : unsure).push_back(i);
    return failed.empty() ? unsure : failed;
}

Verdict Trial::verdict() const {
    if (build.program.empty()) return Verdict::CE;
    if (const std::vector<std::size_t> indexes = suspects(); !indexes.empty())
        return results[indexes[0]].verdict;
    return count(Verdict::AC) > 0 ? Verdict::AC : Verdict::RAN;
}

std::size_t Trial::count(Verdict verdict) const {
    const auto has_it = [&](const CaseResult& result) { return result.verdict == verdict; };
    return static_cast<std::size_t>(std::count_if(results.begin(), results.end(), has_it));
}

// Compiling and judging take turns, so that no compiler competes with a case for the caches and the
// memory. They go by batches, so that a large folder's verdicts come as it goes.
void run_trials(std::vector<Trial>& trials, Builder& builder, const TrialOptions& options) {
    TrialLoop loop(trials, options);
    const std::size_t batch = trials_a_worker * options.workers;
    for (std::size_t first = 0; first < trials.size(); first += batch) {
        const std::size_t end = std::min(first + batch, trials.size());
        loop.compile_range(first, end, builder);
        loop.judge_range(first, end);
    }
}

}  // namespace tckit

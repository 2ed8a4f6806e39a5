// Workers run inputs at once and finish in any order, yet a seed must fix the inputs. So the sources learn
// at a fixed distance: before input N is drawn they have been told, in order, of exactly the inputs up
// to N - 128, or a later one if the inputs between are too bulky to hold. A worker that gets that far ahead
// waits. A worker takes a run of small inputs at a time, or as far as the next large one.
#include <condition_variable>
#include <deque>

#include "base/strings.h"
#include "hunt/stress/company.h"
#include "process/interrupt.h"
#include "process/parallel.h"

namespace tckit::stress {

class Hunt::Search {
public:
    explicit Search(Hunt& hunt) : hunt_(hunt), options_(hunt.options_) {}

    std::optional<Finding> run() {
        try {
            work();
        } catch (const Interrupted&) {
            // A climb has something to save however it ends. The interrupt stays pending.
            if (!hunt_.seeks_slowest() || !hunt_.tally_.slowest) throw;
        }
        for (Attempt& attempt : open_) {
            hunt_.ran_out_ &= attempt.is_done;
            if (attempt.is_done) settle(attempt);
            if (attempt.is_done && fails(attempt.finding)) return std::move(attempt.finding);
        }
        // So few inputs may never have had company.
        const bool shares = hunt_.folder().problem.signature.site->shares_a_process;
        if (shares && hunt_.ran_out_ && first_ && hunt_.relapses(*first_, 0)) return std::move(first_);
        return std::move(unsure_);
    }

private:
    struct Attempt {
        Finding finding;
        std::uint64_t number = 0;
        double scale = 0;
        std::size_t bulk = 0;
        bool is_done = false;

        bool is_small() const { return bulk <= 400 && scale <= 1; }
    };

    static bool fails(const Finding& finding) {
        return !finding.refused && is_failure(finding.result.verdict);
    }

    void work() {
        parallel_until(options_.workers, [&](std::size_t worker) {
            try {
                return try_next(worker);
            } catch (...) {
                const std::lock_guard lock(mutex_);
                stop();
                throw;
            }
        });
    }

    void stop() {
        stopped_ = true;
        changed_.notify_all();
    }

    void settle(const Attempt& attempt) {
        const Finding& finding = attempt.finding;
        hunt_.tally_.add(finding, attempt.number, attempt.scale > 1);
        if (attempt.number == options_.stop_at) hunt_.last_input_ = finding.input;
        if (finding.refused) return;
        if (!first_) first_ = finding;
        if (!unsure_ && finding.result.verdict == Verdict::UNSURE) unsure_ = finding;
        hunt_.supply_->tell(finding.input.args,
                            {attempt.scale, finding.result.received, finding.result.cpu_ms});
    }

    // Times differ from run to run anyway, so a climb learns as soon as it can.
    bool has_room() const {
        constexpr std::size_t most_bulk = 2'500'000;
        return open_.size() < (hunt_.seeks_slowest() ? options_.workers : 128) && open_bulk_ < most_bulk;
    }

    // False if the hunt is over.
    bool make_room() {
        for (;;) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return stopped_ || has_room() || open_.front().is_done; });
            if (drawn_ == options_.schedule.count || drawn_ == options_.stop_at) stop();
            if (drawn_ > 0 && has_passed(deadline_)) stop();
            if (stopped_ || has_room()) return !stopped_;
            const Attempt oldest = std::move(open_.front());
            open_.pop_front();
            open_bulk_ -= oldest.bulk;
            lock.unlock();
            settle(oldest);
        }
    }

    // A deque's elements stay where they are, and this one is not dropped before it is done.
    Attempt* draw(std::size_t worker) {
        if (!make_room()) return nullptr;
        std::optional<Proposal> input = hunt_.supply_->next(options_.schedule, worker);
        const std::lock_guard lock(mutex_);
        hunt_.ran_out_ = !input;
        if (!input) return stop(), nullptr;
        Attempt& attempt = open_.emplace_back();
        attempt.finding.input.name = "input " + std::to_string(attempt.number = ++drawn_);
        attempt.finding.worst = input->worst;
        attempt.finding.input.args = std::move(input->args);
        attempt.scale = input->scale;
        attempt.bulk = rules::bulk_of(attempt.finding.input.args);
        open_bulk_ += attempt.bulk;
        return &attempt;
    }

    std::vector<Attempt*> draw_run(std::size_t worker) {
        const std::lock_guard one_at_a_time(drawing_);
        const std::size_t most = !hunt_.seeks_slowest() && together_.is_due() ? most_together : 1;
        std::vector<Attempt*> run;
        while (run.size() < most && (run.empty() || run.back()->is_small())) {
            Attempt* attempt = draw(worker);
            if (attempt == nullptr) break;
            run.push_back(attempt);
        }
        return run;
    }

    bool is_wanted(const Attempt& attempt) const {
        return attempt.number == 1 || (attempt.number < failed_at_ && !has_passed(deadline_));
    }

    bool try_next(std::size_t worker) {
        const std::vector<Attempt*> run = draw_run(worker);
        std::vector<Finding*> small;
        for (Attempt* attempt : run)
            if (attempt->is_small() && is_wanted(*attempt)) small.push_back(&attempt->finding);
        Company company(hunt_, small, worker);
        std::size_t judged = 0;
        for (; judged < run.size() && is_wanted(*run[judged]); ++judged) {
            Finding& finding = run[judged]->finding;
            company.judge(finding);
            if (fails(finding) && !hunt_.unchecked_for(finding.input).empty())
                hunt_.ask_patiently(finding, worker);
            if (fails(finding)) note_failure(*run[judged]);
        }
        if (company.was_spoilt()) together_.note_failure();
        if (judged == run.size() && judged > 0 && !fails(run.back()->finding)) company.seek_relapse();

        const std::lock_guard lock(mutex_);
        for (std::size_t at = 0; at < run.size(); ++at) {
            run[at]->is_done = at < judged;
            if (at >= judged || fails(run[at]->finding)) stop();
        }
        changed_.notify_all();
        options_.on_progress("tried " + counted(finished_ += judged, "input"));
        return !run.empty();
    }

    void note_failure(const Attempt& attempt) {
        const std::lock_guard lock(mutex_);
        failed_at_ = std::min<std::uint64_t>(failed_at_, attempt.number);
        stop();
    }

    static constexpr int most_together = 32;

    Hunt& hunt_;
    const HuntOptions& options_;
    const Deadline deadline_ = in_seconds(options_.seconds);

    Backoff together_{most_together};
    std::atomic<std::uint64_t> failed_at_ = UINT64_MAX;
    std::optional<Finding> first_;
    std::optional<Finding> unsure_;  // the first, which only a failure outranks

    std::mutex drawing_;  // for the inputs and the tally
    std::mutex mutex_;    // for the rest
    std::condition_variable changed_;
    std::deque<Attempt> open_;  // drawn, and not yet told of
    std::size_t open_bulk_ = 0;
    std::uint64_t drawn_ = 0;
    std::uint64_t finished_ = 0;
    bool stopped_ = false;
};

std::optional<Finding> Hunt::search() {
    const Deadline start = in_seconds(0);
    end_ = in_seconds(options_.seconds + options_.shrink_seconds + trial_.limits.time_s);
    std::optional<Finding> failure = Search(*this).run();
    tally_.seconds = -seconds_until(start);
    return failure;
}

}  // namespace tckit::stress

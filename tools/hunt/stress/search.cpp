// Workers run inputs at once and finish in any order, yet a seed must fix the inputs. So the sources learn
// at a fixed distance: before input N is drawn they have been told, in order, of exactly the inputs up
// to N - 64, or a later one if the inputs between are too bulky to hold. A worker that gets that far ahead
// waits.
#include <condition_variable>
#include <deque>

#include "base/strings.h"
#include "hunt/stress/hunt.h"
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
            std::erase_if(open_, [](const Attempt& attempt) { return !attempt.is_done; });
        }
        for (Attempt& attempt : open_) {
            settle(attempt);
            if (fails(attempt.finding)) return std::move(attempt.finding);
        }
        return std::move(unsure_);
    }

private:
    struct Attempt {
        Finding finding;
        double scale = 0;
        std::size_t bulk = 0;
        bool is_done = false;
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
        const auto& [input, result, refused] = attempt.finding;
        hunt_.tally_.add(attempt.finding, attempt.scale > 1);
        if (!unsure_ && !refused && result.verdict == Verdict::UNSURE) unsure_ = attempt.finding;
        if (hunt_.tally_.tried == options_.stop_at) hunt_.last_input_ = input;
        if (!refused) hunt_.supply_->tell(input.args, {attempt.scale, result.received, result.cpu_ms});
    }

    // Times differ from run to run anyway, so a climb learns as soon as it can.
    bool has_room() const {
        constexpr std::size_t most_bulk = 1'000'000;
        return open_.size() < (hunt_.seeks_slowest() ? options_.workers : 64) && open_bulk_ < most_bulk;
    }

    // False if the hunt is over.
    bool make_room() {
        for (;;) {
            std::unique_lock lock(mutex_);
            changed_.wait(lock, [&] { return stopped_ || has_room() || open_.front().is_done; });
            if (drawn_ == options_.schedule.count || drawn_ == options_.stop_at) stop();
            if (drawn_ >= options_.schedule.fewest() && has_passed(deadline_)) stop();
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
        const std::lock_guard one_at_a_time(drawing_);
        if (!make_room()) return nullptr;
        std::optional<Proposal> input = hunt_.supply_->next(options_.schedule, worker);
        const std::lock_guard lock(mutex_);
        hunt_.ran_out_ = !input;
        if (!input) return stop(), nullptr;
        Attempt& attempt = open_.emplace_back();
        attempt.finding.input.name = "input " + std::to_string(++drawn_);
        attempt.finding.input.args = std::move(input->args);
        attempt.scale = input->scale;
        attempt.bulk = rules::bulk_of(attempt.finding.input.args);
        open_bulk_ += attempt.bulk;
        return &attempt;
    }

    bool try_next(std::size_t worker) {
        Attempt* attempt = draw(worker);
        if (attempt == nullptr) return false;
        Finding& finding = attempt->finding;
        finding = hunt_.judged(std::move(finding.input), worker, hunt_.trial_.limits.time_s,
                               !hunt_.seeks_slowest());
        if (fails(finding) && hunt_.is_doubtful()) hunt_.ask_patiently(finding, worker);

        const std::lock_guard lock(mutex_);
        attempt->is_done = true;
        if (fails(finding)) stop();
        changed_.notify_all();
        options_.on_progress("tried " + counted(++finished_, "input"));
        return true;
    }

    Hunt& hunt_;
    const HuntOptions& options_;
    const Deadline deadline_ = in_seconds(options_.seconds);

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
    std::optional<Finding> failure = Search(*this).run();
    tally_.seconds = std::chrono::duration<double>(in_seconds(0) - start).count();
    return failure;
}

}  // namespace tckit::stress

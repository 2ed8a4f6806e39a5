// The hunt for an input on which a solution fails, and then for a smaller one.
#pragma once

#include <chrono>
#include <functional>

#include "hunt/stress/growth.h"
#include "hunt/stress/reference.h"
#include "hunt/stress/supply.h"
#include "hunt/stress/tally.h"
#include "verdict/trial.h"

namespace tckit::stress {

using Deadline = std::chrono::steady_clock::time_point;

Deadline in_seconds(double seconds);
double seconds_until(Deadline deadline);
bool has_passed(Deadline deadline);

// The two budgets together hold to within one case's time limit.
struct HuntOptions : SupplyOptions {
    double seconds = 0;
    double shrink_seconds = 0;
    std::optional<std::uint64_t> stop_at;  // ends it early, but with the inputs of the whole count
    std::function<void(const std::string& status)> on_progress;  // called by one thread at a time
};

class Hunt {
public:
    // Compiles the solution and the problem's own code. Throws Error if the latter does not compile.
    // Without a reference or a checker that needs none, only crashes and exceeded limits are found.
    Hunt(Builder& builder, const Trial& trial, HuntOptions options);

    const ProblemFolder& folder() const { return trial_.folder; }
    const HuntOptions& options() const { return options_; }
    const Judge& judge() const { return *judge_; }
    const Supply& supply() const { return *supply_; }
    Supply& supply() { return *supply_; }
    const HuntTally& tally() const { return tally_; }
    bool seeks_slowest() const { return options_.schedule.aim == Schedule::Aim::Slowest; }
    bool has_reference() const { return reference_ != nullptr; }
    std::string reference_crash() const { return reference_ ? reference_->first_crash() : ""; }
    std::string reference_throw() const { return reference_ ? reference_->first_throw() : ""; }

    // Whether a failure might be on an illegal input.
    bool is_doubtful() const { return !supply_->legality().unchecked.empty(); }

    // The sentences that this input may break. An example breaks none.
    std::vector<std::string> unchecked_for(const Case& input) const;

    // Whether it has any, or is only an answer other than the reference's where several may be right.
    bool is_doubtful(const Finding& finding) const {
        return !unchecked_for(finding.input).empty() || finding.result.verdict == Verdict::UNSURE;
    }

    // Not if only the user's generator knows what is legal.
    bool can_shrink() const { return !supply_->proposals().has_generator() || !is_doubtful(); }

    // The rest need a solution that compiled.

    // Throws Error if the reference gives a wrong answer to one of the statement's examples.
    void test_reference();

    // The earliest input of the seed that fails, however many workers there are; else the earliest UNSURE.
    std::optional<Finding> search();

    // After a search that found nothing or a TLE: takes about a second to see how the time rises.
    void fit_growth(const std::optional<Finding>& failure);
    const std::optional<Growth>& growth() const { return growth_; }

    // After a search: the input that it was to stop at, and whether it ended for want of new ones.
    const Case& last_input() const { return last_input_; }
    bool ran_out() const { return ran_out_; }

    // Whether it tried every input that the statement and the user's assumptions allow.
    bool was_exhaustive() const {
        return ran_out_ && supply_->gave_all() && !supply_->legality().has_guessed_bounds();
    }

    // What it did not test, as phrases.
    std::vector<std::string> gaps() const;

    // Has the reference take its time over an input that it has not answered, and judges it by that.
    void ask_patiently(Finding& finding, std::size_t worker);

    // A smaller legal input with the same verdict, or the same one. Where the known cases are the best
    // guide to what is legal, a nearer one to them. Ctrl-C only cuts it short.
    Finding shrunk(const Finding& finding);

private:
    class Search;
    class Company;
    class Ladder;
    class Reduction;

    // `compares` is false where only a crash or an exceeded limit is of interest.
    Finding judged(Case input, std::size_t worker, double time_s, bool compares);

    // Whether an input that has passed fails in one process with its `earlier`. If so, it takes that result.
    bool relapses(Finding& finding, std::size_t worker);

    const Trial& trial_;
    HuntOptions options_;
    std::unique_ptr<Judge> judge_;
    std::unique_ptr<Supply> supply_;
    std::unique_ptr<Reference> reference_;
    HuntTally tally_;
    std::optional<Growth> growth_;
    Deadline end_ = Deadline::max();  // of the search and all that follows it
    Case last_input_;
    bool ran_out_ = false;
};

}  // namespace tckit::stress

// From the failure that was found to the one that is shown.
#include <algorithm>

#include "base/strings.h"
#include "hunt/shrink/shrink.h"
#include "hunt/stress/hunt.h"
#include "hunt/stress/nearness.h"
#include "process/interrupt.h"

namespace tckit::stress {

class Hunt::Reduction {
public:
    Reduction(Hunt& hunt, Finding& finding) : hunt_(hunt), finding_(finding) {
        constexpr std::size_t most_guides = 32;
        const Legality& legality = hunt.supply_->legality();
        for (const Case& one : legality.known)
            if (legality.leans_on_known && guides_.size() < most_guides) guides_.push_back(one);
    }

    void run() {
        if (!guides_.empty() && come_nearer()) return;
        if (finding_.result.verdict == Verdict::TLE) return shrink_slowdown();
        shrink_within(finding_, earnest_s_, deadline_);
    }

private:
    std::size_t distance_of(const Arguments& args) const {
        return guides_.empty() ? 0 : distance_from(guides_, args);
    }

    // If the input fails in the same way, it takes the finding's place.
    bool fails_too(Finding& finding, const Arguments& args, double time_s) {
        const Verdict verdict = finding.result.verdict;
        hunt_.options_.on_progress("shrinking: " + counted(++attempts_, "attempt"));
        if (!hunt_.supply_->filter().allows({"a shrunk input", args, std::nullopt, ""}, 0)) return false;
        const double left_s = seconds_until(hunt_.end_);
        if (left_s < (verdict == Verdict::TLE ? time_s : 0)) return false;
        Finding again = hunt_.judged({name_, args, std::nullopt, ""}, 0, std::min(time_s, left_s),
                                     verdict <= Verdict::WA);
        again.earlier = finding.earlier;
        if (again.refused) return false;
        if (finding.result.passes_alone && is_pass(again.result.verdict)) hunt_.relapses(again, 0);
        if (again.result.verdict != verdict) return false;
        if (!again.result.passes_alone) again.earlier.clear();
        if (verdict == Verdict::TLE) again.result = finding.result;  // which names the real limit
        finding = std::move(again);
        return true;
    }

    // Tries the known cases, then inputs a step or two from them. True if a known case fails.
    bool come_nearer() {
        constexpr int most_neighbours = 400;
        inputs::Seen seen;
        for (const Case& one : guides_) {
            if (has_passed(deadline_) || !seen.insert(one.args)) continue;
            if (one.args != finding_.input.args && !fails_too(finding_, one.args, earnest_s_)) continue;
            finding_.input.name = "the input of " + one.name;
            return true;
        }
        const std::unique_ptr<inputs::InputSource> neighbours = hunt_.supply_->neighbours_of_known();
        const Deadline deadline = std::min(deadline_, in_seconds(hunt_.options_.shrink_seconds / 3));
        std::size_t distance = distance_of(finding_.input.args);
        for (int tries = 0; tries < most_neighbours && distance > 1 && !has_passed(deadline); ++tries) {
            const std::optional<Arguments> args = neighbours->next(0);
            if (args && seen.insert(*args) && distance_of(*args) < distance &&
                fails_too(finding_, *args, earnest_s_))
                distance = distance_of(*args);
        }
        return false;
    }

    // The smallest input is often the illegal one, so no step may lead away from the known cases.
    void shrink_within(Finding& finding, double time_s, Deadline deadline) {
        std::size_t distance = distance_of(finding.input.args);
        const auto still_fails = [&](const Arguments& args) {
            const std::size_t next = distance_of(args);
            if (next > distance || !fails_too(finding, args, time_s)) return false;
            distance = next;
            return true;
        };
        shrink::shrunk(hunt_.supply_->legality().kept, finding.input.args, still_fails, deadline);
    }

    // Each step at the full time limit takes seconds. A hang or a sudden slowdown shows as well under a
    // much shorter limit, so that is tried first, for as long as what it finds is too slow in earnest.
    void shrink_slowdown() {
        const double hasty_s = std::max(earnest_s_ / 20, 0.02);
        while (!has_passed(deadline_)) {
            Finding guess = finding_;
            shrink_within(guess, hasty_s, std::min(deadline_, in_seconds(hunt_.options_.shrink_seconds / 6)));
            if (guess.input.args == finding_.input.args) return;
            if (!fails_too(finding_, guess.input.args, earnest_s_)) break;
        }
        shrink_within(finding_, earnest_s_, deadline_);
    }

    Hunt& hunt_;
    Finding& finding_;
    const std::string name_ = finding_.input.name + ", shrunk";
    const Deadline deadline_ = in_seconds(hunt_.options_.shrink_seconds);

    // A slow input must stay well past the time limit, or the saved case would fail only at times.
    const double earnest_s_ =
        hunt_.trial_.limits.time_s * (finding_.result.verdict == Verdict::TLE ? 1.25 : 1);

    std::vector<Case> guides_;
    std::size_t attempts_ = 0;
};

Finding Hunt::shrunk(const Finding& finding) {
    Finding smaller = finding;
    end_ = std::min(end_, in_seconds(options_.shrink_seconds + trial_.limits.time_s));
    try {
        if (can_shrink()) Reduction(*this, smaller).run();
        ask_patiently(smaller, 0);
        if (smaller.result.crashed_unplaced) judge_->place_crash(smaller.input.args, smaller.result);
    } catch (const Interrupted&) {
        // What has been found must still be saved. The interrupt stays pending, and ends us after that.
    }
    return smaller.refused ? finding : smaller;
}

}  // namespace tckit::stress

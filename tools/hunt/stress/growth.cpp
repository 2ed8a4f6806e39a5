// The inputs of a search differ in shape as much as in size, so their times fit no curve. The slowest shape
// is therefore made again at three sizes, with every other size at its top. A quick input is run many times
// in one process, so that each size is timed for about as long, and a compiler that works as it runs has as
// long too.
#include "hunt/stress/growth.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/error.h"
#include "base/strings.h"
#include "hunt/stress/hunt.h"
#include "process/interrupt.h"

namespace tckit::stress {
namespace {

using rules::Slot;
using rules::Span;
using rules::Wide;
using Turn = std::optional<std::size_t>;

constexpr double telling_ms = 80;  // well above the clock's steps
constexpr double longest_rung_s = 1;
constexpr double longest_fit_s = 5;
constexpr Wide step_down = 3;
constexpr std::size_t most_bulk_timed = 2'000'000;

std::string name_of_size(const rules::Formats& formats, Slot slot) {
    const rules::Place place = rules::place_of(slot);
    const rules::Format* format = &rules::outermost(formats, place);
    std::string name = format->name;
    if (slot == rules::value_slot(place) || format->is_calls()) return name;
    for (; format->place != place && !format->parts.empty(); format = format->parts.data()) name += "[i]";
    return name + (format->type.is_linked() && !format->type.is_array() ? ".size" : ".length");
}

}  // namespace

std::string growth_text(const Growth& growth) {
    const double whole = std::round(growth.exponent);
    const bool is_whole = std::abs(growth.exponent - whole) < 0.25;
    const std::string power =
        is_whole && whole == 1 ? "" : "^" + fixed_point(growth.exponent, is_whole ? 0 : 1);
    std::string largest = std::to_string(growth.largest);
    for (std::size_t at = largest.size(); at > 3;) largest.insert(at -= 3, ",");
    const std::string time = growth.largest_ms < 10'000 ? time_text(growth.largest_ms)
                                                        : fixed_point(growth.largest_ms / 1000, 0) + " s";
    return "time grows as " + growth.of + power + ": " + (growth.measured ? "" : "about ") + time + " at " +
           largest;
}

std::optional<double> exponent_of(const std::array<Rung, 3>& rungs) {
    const auto slope = [&](std::size_t a, std::size_t b) {
        return std::log(rungs[a].ms / rungs[b].ms) / std::log(rungs[a].size / rungs[b].size);
    };
    for (std::size_t at = 0; at < rungs.size(); ++at)
        if (rungs[at].ms <= 0 || rungs[at].size < 1 || (at > 0 && 2 * rungs[at].size > rungs[at - 1].size))
            return std::nullopt;
    if (std::abs(slope(0, 1) - slope(1, 2)) > 0.6 || slope(0, 2) < 0.4) return std::nullopt;
    return slope(0, 2);
}

class Hunt::Ladder {
public:
    Ladder(Hunt& hunt, const Finding& slowest, Deadline deadline)
        : hunt_(hunt), slowest_(slowest), deadline_(deadline) {}

    // An input that timed out by chance has no turn, so the likeliest are tried.
    std::optional<Growth> run() {
        std::vector<Turn> turns = {timed_out() ? slowest_.worst : hunt_.tally_.slowest_turn};
        for (const Turn turn : {Turn(), Turn(0), Turn(1), Turn(2)})
            if (turn != turns[0] && (timed_out() || !turn)) turns.push_back(turn);
        for (const Turn turn : turns) {
            std::optional<Growth> best;
            const auto try_each = [&](const std::vector<Slot>& slots, double enough) {
                for (const Slot slot : slots) {
                    if (best && best->exponent > enough) return;
                    const std::optional<Growth> one = fitted(turn, slot);
                    if (one && (!best || one->exponent > best->exponent + 0.3)) best = one;
                }
            };
            try_each(domain_.sizes(), 1.7);
            try_each(domain_.scalars(), 0.7);
            if (best) return best;
        }
        return std::nullopt;
    }

private:
    // Of a whole process. User time is only sampled, so the wall's is the better for a short one.
    struct Cost {
        double cpu_ms = 0;
        double wall_ms = 0;
    };
    struct Timing {
        Wide size;
        std::size_t copies;
        Cost cost;
    };

    bool timed_out() const { return slowest_.result.verdict == Verdict::TLE; }

    Wide size_in(const Arguments& args, Slot slot) const {
        rules::Reach reach(domain_.book().formats);
        reach.widen(args);
        return reach[slot].high;
    }

    // The least of a few runs, or of one that is long.
    std::optional<Cost> cost_of(const Arguments& args, std::size_t copies) {
        std::optional<Cost> least;
        for (int tries = 0; tries < 3 && (!least || least->cpu_ms < telling_ms / 4); ++tries) {
            const Deadline start = in_seconds(0);
            const double time_s = std::min(longest_rung_s, seconds_until(deadline_));
            const auto results = time_s > 0 ? hunt_.judge_->run_all(Batch(copies, &args), 0, time_s)
                                            : std::vector<CaseResult>();
            if (results.empty()) return std::nullopt;
            const Cost cost = {results[0].cpu_ms * static_cast<double>(copies), -1000 * seconds_until(start)};
            if (!least || cost.wall_ms < least->wall_ms) least = cost;
        }
        return least;
    }

    // Less what any input costs. It is run as often as it takes to last about `goal_ms`.
    std::optional<Timing> timed(Turn turn, Slot slot, Wide size, double goal_ms) {
        if (has_passed(deadline_)) return std::nullopt;
        std::optional<Arguments> args = hunt_.supply_->proposals().in_shape(turn, {slot, size}, 0);
        if (!args) return std::nullopt;
        const Case one = {"a timed input", std::move(*args), std::nullopt, ""};
        if (!hunt_.supply_->filter().allows(one, 0)) return std::nullopt;
        const std::vector<Case>& examples = hunt_.folder().problem.examples;
        if (!base_) base_ = examples.empty() ? Cost() : cost_of(examples[0].args, 1);
        const std::size_t most =
            std::clamp<std::size_t>(most_bulk_timed / (1 + rules::bulk_of(one.args)), 1, 1024);
        for (std::size_t copies = 1;;) {
            const std::optional<Cost> cost = base_ ? cost_of(one.args, copies) : std::nullopt;
            if (!cost) return std::nullopt;
            const Cost own = {std::max(0.0, cost->cpu_ms - base_->cpu_ms), cost->wall_ms - base_->wall_ms};
            if (own.cpu_ms >= goal_ms * 0.6 || copies == most)
                return Timing{size_in(one.args, slot), copies, own};
            const double factor = std::clamp(goal_ms / std::max(own.cpu_ms, 0.1), 2.0, 32.0);
            copies = std::min(most, copies * static_cast<std::size_t>(factor));
        }
    }

    // The least size at which the time is plain to see, or else the largest.
    std::optional<Timing> top_rung(Turn turn, Slot slot, Span span) {
        const bool is_quick = !timed_out() && slowest_.result.cpu_ms < 2 * telling_ms &&
                              size_in(slowest_.input.args, slot) == span.high;
        Wide size =
            is_quick ? span.high : std::min(span.high, std::max<Wide>(span.low, 3) * step_down * step_down);
        for (;;) {
            const std::optional<Timing> timing = timed(turn, slot, size, size == span.high ? telling_ms : 0);
            if (!timing || timing->cost.cpu_ms >= telling_ms * 0.6 || size == span.high) return timing;
            const Cost cost = timing->cost;
            size = std::min(span.high, cost.wall_ms < 0.5 ? 4 * size
                                       : cost.cpu_ms < 10 ? 2 * size
                                                          : size * 3 / 2);
        }
    }

    std::optional<std::array<Rung, 3>> rungs_of(Turn turn, Slot slot, Span span) {
        std::vector<Timing> timings;
        for (std::optional<Timing> next = top_rung(turn, slot, span); next;) {
            timings.push_back(*next);
            const Wide size = next->size / step_down;
            if (timings.size() == 3 || size < std::max<Wide>(span.low, 1)) break;
            next = timed(turn, slot, size, std::clamp(timings[0].cost.cpu_ms, telling_ms, 2 * telling_ms));
        }
        if (timings.size() < 3) return std::nullopt;
        const bool by_wall =
            any_item(timings, [](const Timing& one) { return one.cost.cpu_ms < telling_ms / 4; });
        std::array<Rung, 3> rungs;
        for (std::size_t at = 0; at < rungs.size(); ++at) {
            const auto& [at_size, copies, cost] = timings[at];
            rungs[at] = {static_cast<double>(at_size),
                         (by_wall ? cost.wall_ms : cost.cpu_ms) / static_cast<double>(copies)};
        }
        return rungs;
    }

    std::optional<Growth> fitted(Turn turn, Slot slot) {
        const Span span = domain_[slot];
        const double seen_ms = slowest_.result.cpu_ms;
        const bool is_long = slot != rules::value_slot(rules::place_of(slot)) && span.high >= 10'000;
        if (span.high < 32 * std::max<Wide>(span.low, 1) || domain_.unit(slot) != 1 ||
            domain_.by_rules(slot).high > INT64_MAX || (seen_ms < 5 && !is_long))
            return std::nullopt;
        const auto rungs = rungs_of(turn, slot, span);
        const std::optional<double> exponent = rungs ? exponent_of(*rungs) : std::nullopt;
        if (!exponent) return std::nullopt;
        const auto ms_at = [&](Wide size) {
            return base_->cpu_ms +
                   (*rungs)[0].ms * std::pow(static_cast<double>(size) / (*rungs)[0].size, *exponent);
        };
        // A curve that is far below the slowest input is that of another shape.
        const Wide seen = size_in(slowest_.input.args, slot), largest = domain_.by_rules(slot).high;
        if (4 * ms_at(seen) + telling_ms < seen_ms) return std::nullopt;
        const bool measured =
            !timed_out() && (seen == largest || (*rungs)[0].size == static_cast<double>(largest));
        return Growth{name_of_size(domain_.book().formats, slot), *exponent,
                      static_cast<std::int64_t>(largest),
                      std::max(seen_ms, measured && seen_ms > telling_ms ? 0 : ms_at(largest)), measured};
    }

    Hunt& hunt_;
    const Finding& slowest_;
    const Deadline deadline_;
    const inputs::Domain& domain_ = hunt_.supply_->proposals().domain();
    std::optional<Cost> base_;
};

void Hunt::fit_growth(const std::optional<Finding>& failure) try {
    if (!tally_.slowest ||
        (failure && (failure->result.verdict != Verdict::TLE || failure->result.passes_alone)))
        return;
    options_.on_progress("timing a few sizes");
    const double left_s = seconds_until(end_) - (failure ? 0 : options_.shrink_seconds);
    growth_ = Ladder(*this, failure ? *failure : *tally_.slowest, in_seconds(std::min(left_s, longest_fit_s)))
                  .run();
} catch (const Error&) {
    // Only the user's generator can keep these rules.
} catch (const Interrupted&) {
    // What has been found must still be saved. The interrupt stays pending.
}

}  // namespace tckit::stress

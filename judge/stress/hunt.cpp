#include "stress/hunt.h"

#include <algorithm>
#include <chrono>

#include "base/strings.h"
#include "markup/document.h"
#include "problem/literal_writer.h"
#include "process/interrupt.h"
#include "process/parallel.h"
#include "shrink/shrink.h"
#include "stress/schedule.h"
#include "verdict/limits.h"

namespace tckit {
namespace {

using Clock = std::chrono::steady_clock;

// A shrunk input must stay well past the time limit, or the saved case would fail only at times.
constexpr double clearly_too_slow = 1.25;

Clock::time_point in_seconds(double seconds) {
    return Clock::now() + std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

Finding unjudged(std::string name, Arguments args) {
    Finding finding;
    finding.input.name = std::move(name);
    finding.input.args = std::move(args);
    return finding;
}

}  // namespace

Hunt::Hunt(Builder& builder, const Trial& trial, HuntOptions options)
    : trial_(trial), options_(std::move(options)) {
    const ProblemFolder& folder = trial.folder;
    const std::size_t workers = options_.workers;
    Limits roomy = helper_limits(trial.limits);
    roomy.time_s = trial.limits.time_s;
    std::unique_ptr<Program> reference;
    parallel_for(3, workers, [&](std::size_t job, std::size_t) {
        if (job == 0) judge_ = std::make_unique<Judge>(builder, folder, trial.source, trial.limits, workers);
        if (job == 1)
            reference = optional_program(builder, folder.paths.reference(),
                                         reference_entry(folder.problem.signature), roomy, workers);
        if (job == 2) inputs_ = std::make_unique<Inputs>(builder, folder, options_.seed, workers);
    });
    if (reference) reference_ = std::make_unique<Reference>(std::move(reference));
}

bool Hunt::can_shrink() const {
    const std::vector<Constraints::Sentence>& sentences = inputs_->constraints().sentences();
    const auto is_understood = [](const Constraints::Sentence& sentence) { return sentence.understood; };
    return !inputs_->has_generator() || inputs_->has_filter() ||
           (!sentences.empty() && std::all_of(sentences.begin(), sentences.end(), is_understood));
}

void Hunt::compare(Finding& finding, std::size_t worker) {
    if (reference_ == nullptr || finding.result.verdict != Verdict::RAN) return;
    finding.input.expected = reference_->answer(finding.input.args, worker);
    judge_->compare(finding.input, finding.result, worker);
}

void Hunt::test_reference() {
    const ProblemFolder& folder = trial_.folder;
    constexpr std::size_t max_examples = 10;
    const std::vector<Case>& examples = folder.problem.examples;
    for (std::size_t i = 0; reference_ != nullptr && i < std::min(examples.size(), max_examples); ++i) {
        options_.on_progress("trying the reference on " + examples[i].name);
        CaseResult result;
        result.received = reference_->answer(examples[i].args, 0);
        judge_->compare(examples[i], result, 0);
        if (result.verdict != Verdict::WA || !result.received) continue;
        throw Error(folder.paths.reference() + " is wrong on " + examples[i].name + ": it returns " +
                    cited(literal(*result.received)) +
                    ". Mend it, or let it throw on inputs that are too large for it");
    }
}

std::optional<Finding> Hunt::search() {
    const Clock::time_point start = Clock::now();
    const Clock::time_point deadline = in_seconds(options_.seconds);
    std::mutex mutex;
    std::uint64_t next = 0;
    std::uint64_t end = options_.count;  // lowered to each failure
    std::optional<Finding> earliest;

    const auto show_tally = [&] {
        options_.on_progress("tried " + counted(tally_.tried, "input") + ", compared " +
                             std::to_string(tally_.compared));
    };
    const auto try_next = [&](std::size_t worker) {
        std::unique_lock lock(mutex);
        if (next >= end || (next >= first_sweep && Clock::now() > deadline)) return false;
        const std::uint64_t index = next++;
        Inputs::Draft draft = inputs_->draw(scale_of(index, options_.count));
        lock.unlock();
        Finding finding =
            unjudged("input " + std::to_string(index + 1), inputs_->finish(std::move(draft), worker));
        finding.result = judge_->run(finding.input.args, worker);
        compare(finding, worker);

        lock.lock();
        ++tally_.tried;
        tally_.compared += finding.input.expected ? 1U : 0U;
        tally_.slowest_ms = std::max(tally_.slowest_ms, finding.result.cpu_ms);
        tally_.largest_kb = std::max(tally_.largest_kb, finding.result.memory_kb);
        show_tally();
        if (is_failure(finding.result.verdict) && index < end) {
            end = index;
            earliest = std::move(finding);
        }
        return true;
    };
    show_tally();
    parallel_until(options_.workers, try_next);
    tally_.seconds = std::chrono::duration<double>(Clock::now() - start).count();
    return earliest;
}

std::optional<Finding> Hunt::failing_again(const Finding& finding, const Arguments& args, double time_s) {
    const Verdict verdict = finding.result.verdict;
    options_.on_progress("shrinking: " + counted(++shrink_attempts_, "attempt"));
    if (!inputs_->filter_allows(args, 0, "on a shrunk input")) return std::nullopt;
    Finding again = unjudged(finding.input.name, args);
    again.result = judge_->run(args, 0, time_s);
    if (verdict == Verdict::WA) compare(again, 0);
    if (again.result.verdict != verdict) return std::nullopt;
    if (verdict == Verdict::TLE) again.result = finding.result;  // which names the real limit
    return again;
}

void Hunt::shrink_within(Finding& finding, double time_s, Deadline deadline) {
    const auto still_fails = [&](const Arguments& args) {
        std::optional<Finding> smaller = failing_again(finding, args, time_s);
        if (smaller) finding = std::move(*smaller);
        return smaller.has_value();
    };
    shrink(inputs_->constraints(), finding.input.args, still_fails, deadline);
}

// Each step at the full time limit takes seconds. A hang or a sudden slowdown shows as well under a
// much shorter limit, so that is tried first, for as long as what it finds is too slow in earnest.
void Hunt::shrink_slowdown(Finding& finding, Deadline deadline) {
    const double earnest_s = trial_.limits.time_s * clearly_too_slow;
    const double hasty_s = std::max(earnest_s / 20, 0.02);
    while (Clock::now() < deadline) {
        Finding guess = finding;
        shrink_within(guess, hasty_s, std::min(deadline, in_seconds(options_.shrink_seconds / 6)));
        if (guess.input.args == finding.input.args) return;
        if (!failing_again(finding, guess.input.args, earnest_s)) break;
        finding = std::move(guess);
    }
    shrink_within(finding, earnest_s, deadline);
}

Finding Hunt::shrunk(const Finding& finding) {
    const Deadline deadline = in_seconds(can_shrink() ? options_.shrink_seconds : 0);
    Finding smaller = finding;
    try {
        if (finding.result.verdict == Verdict::TLE) {
            shrink_slowdown(smaller, deadline);
        } else {
            shrink_within(smaller, trial_.limits.time_s, deadline);
        }
        if (reference_ != nullptr && !smaller.input.expected)
            smaller.input.expected = reference_->answer(smaller.input.args, 0, true);
    } catch (const Interrupted&) {
        // What has been found must still be saved. The interrupt stays pending, and ends us after that.
    }
    if (smaller.input.args != finding.input.args) smaller.input.name += ", shrunk";
    return smaller;
}

}  // namespace tckit

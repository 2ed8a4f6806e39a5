#include "hunt/stress/hunt.h"

#include <algorithm>

#include "base/strings.h"
#include "markup/document.h"
#include "problem/literal_writer.h"
#include "process/parallel.h"
#include "verdict/verdict.h"

namespace tckit::stress {

Deadline in_seconds(double seconds) {
    return Deadline::clock::now() +
           std::chrono::duration_cast<Deadline::duration>(std::chrono::duration<double>(seconds));
}

double seconds_until(Deadline deadline) {
    return std::chrono::duration<double>(deadline - Deadline::clock::now()).count();
}

bool has_passed(Deadline deadline) {
    return Deadline::clock::now() >= deadline;
}

Hunt::Hunt(Builder& builder, const Trial& trial, HuntOptions options)
    : trial_(trial), options_(std::move(options)), tally_(trial.folder.problem.signature) {
    const ProblemFolder& folder = trial.folder;
    const std::size_t workers = options_.workers;
    options_.tries_worst = true;
    Limits roomy = helper_limits(trial.limits);
    roomy.time_s = trial.limits.time_s;
    std::unique_ptr<Callable> reference;
    parallel_for(3, workers, [&](std::size_t job, std::size_t) {
        if (job == 0) judge_ = std::make_unique<Judge>(builder, folder, trial.source, trial.limits, workers);
        if (job == 1)
            reference =
                optional_helper(builder, folder.reference, Reference::entry_for(folder), roomy, workers);
        if (job == 2) supply_ = std::make_unique<Supply>(builder, folder, options_);
    });
    judge_->build_checker();
    if (reference)
        reference_ = std::make_unique<Reference>(std::move(reference), folder.problem.signature.result(),
                                                 supply_->legality());
    if (!reference_ && !judge_->checks_alone() && options_.schedule.aim == Schedule::Aim::Answers)
        options_.schedule.aim = Schedule::Aim::Limits;
}

std::vector<std::string> Hunt::unchecked_for(const Case& input) const {
    const bool is_example =
        any_item(folder().problem.examples, [&](const Case& one) { return one.args == input.args; });
    return is_example ? std::vector<std::string>()
                      : supply_->legality().doubts_about(input, !reference_ || reference_->may_wrap());
}

std::vector<std::string> Hunt::gaps() const {
    std::vector<std::string> found = tally_.gaps(folder().problem.signature, supply_->legality());
    if (reference_ && reference_->broken_promises() > 0)
        found.push_back(counted(reference_->broken_promises(), "input") +
                        " with a larger answer than the statement promises");
    return found;
}

void Hunt::test_reference() {
    constexpr std::size_t max_examples = 10;
    const std::vector<Case>& examples = folder().problem.examples;
    for (std::size_t i = 0; reference_ != nullptr && i < std::min(examples.size(), max_examples); ++i) {
        options_.on_progress("trying the reference on " + examples[i].name);
        CaseResult result;
        result.received = reference_->reply(examples[i].args, 0).answer;
        judge_->compare(examples[i], result, 0);
        if (result.verdict != Verdict::WA || !result.received) continue;
        throw Error(folder().reference.path + " is wrong on " + examples[i].name + ": it returns " +
                    cited(literal(*result.received, *folder().problem.signature.site)) +
                    ". Mend it, or let it throw on inputs that are too large for it");
    }
}

// Where an input may be illegal, the reference goes first: its refusal is the best sign of that, and the
// solution may well hang on such an input.
Finding Hunt::judged(Case input, std::size_t worker, double time_s, bool compares) {
    Finding finding = {std::move(input), {}};
    const Arguments& args = finding.input.args;
    const bool asks_first = reference_ && is_doubtful() && !seeks_slowest();
    if (asks_first) {
        Reference::Reply reply = reference_->reply(args, worker);
        finding.input.expected = std::move(reply.answer);
        finding.refused = reply.refused;
        if (finding.refused) return finding;
    }
    finding.result = judge_->run(args, worker, time_s);
    if (!compares || finding.result.verdict != Verdict::RAN) return finding;
    if (reference_ && !asks_first && !judge_->checks_alone())
        finding.input.expected = reference_->reply(args, worker).answer;
    judge_->compare(finding.input, finding.result, worker);
    return finding;
}

void Hunt::ask_patiently(Finding& finding, std::size_t worker) {
    if (reference_ && !finding.input.expected) {
        Reference::Reply reply =
            reference_->reply(finding.input.args, worker, std::max(seconds_until(end_), time_together_s));
        finding.input.expected = std::move(reply.answer);
        finding.refused = reply.refused && !unchecked_for(finding.input).empty();
    }
    if (finding.result.verdict == Verdict::RAN) judge_->compare(finding.input, finding.result, worker);
}

}  // namespace tckit::stress

#include "hunt/stress/company.h"

#include <algorithm>

namespace tckit::stress {
namespace {

JudgedAlone as_judged(const Finding& finding) {
    return {&finding.input, &finding.result};
}

}  // namespace

Hunt::Company::Company(Hunt& hunt, std::vector<Finding*> members, std::size_t worker)
    : hunt_(hunt), members_(std::move(members)), worker_(worker) {
    if (members_.size() < 2) return;
    const Batch inputs = mapped(members_, [](const Finding* one) { return &one->input.args; });
    results_ = hunt.judge_->run_all(inputs, worker, std::min(time_together_s, hunt.trial_.limits.time_s));
    was_spoilt_ = results_.empty();
    if (!was_spoilt_ && hunt.reference_ && !hunt.judge_->checks_alone())
        answers_ = hunt.reference_->answers(inputs, worker);
}

// With no answer to compare, the last member must still give the one that it gives alone.
bool Hunt::Company::passes(std::size_t at) {
    Finding& finding = *members_[at];
    if (!answers_.empty()) {
        finding.input.expected = std::move(answers_[at]);
    } else if (hunt_.reference_ && !hunt_.judge_->checks_alone()) {
        Reference::Reply reply = hunt_.reference_->reply(finding.input.args, worker_);
        finding.input.expected = std::move(reply.answer);
        finding.refused = reply.refused && hunt_.is_doubtful();
        if (finding.refused) return true;
    }
    finding.result = std::move(results_[at]);
    hunt_.judge_->compare(finding.input, finding.result, worker_);
    const bool is_probe =
        at + 1 == members_.size() && hunt_.folder().problem.signature.site->shares_a_process;
    return finding.result.verdict == Verdict::AC || (finding.result.verdict == Verdict::RAN && !is_probe);
}

void Hunt::Company::judge(Finding& finding) {
    const auto at =
        static_cast<std::size_t>(std::find(members_.begin(), members_.end(), &finding) - members_.begin());
    if (at < results_.size() && passes(at)) return;
    finding.input.expected.reset();
    Finding alone =
        hunt_.judged(std::move(finding.input), worker_, hunt_.trial_.limits.time_s, !hunt_.seeks_slowest());
    was_spoilt_ |= at < results_.size() && alone.result.received != finding.result.received;
    alone.worst = finding.worst;
    finding = std::move(alone);
}

// It looks for the least company that will do: the input's own, one other's, or that of all before it.
void Hunt::Company::seek_relapse() {
    if (!was_spoilt_ || !hunt_.folder().problem.signature.site->shares_a_process) return;
    std::erase_if(members_, [](const Finding* one) { return one->refused; });
    const std::optional<Relapse> relapse = hunt_.judge_->run_together(
        mapped(members_, [](const Finding* one) { return as_judged(*one); }), worker_);
    if (!relapse || !is_failure(relapse->result.verdict)) return;
    Finding& finding = *members_[relapse->index];
    std::vector<Finding> before;
    for (std::size_t at = 0; at < (relapse->index == 0 ? members_.size() : relapse->index); ++at)
        before.push_back(*members_[at]);
    if (hunt_.relapses(finding, worker_)) return;
    for (const Finding& one : before) {
        finding.earlier = {one};
        if (has_passed(hunt_.end_)) break;
        if (hunt_.relapses(finding, worker_)) return;
    }
    finding.earlier = std::move(before);
    finding.result = relapse->result;
}

bool Hunt::relapses(Finding& finding, std::size_t worker) {
    std::vector<JudgedAlone> cases = mapped(finding.earlier, as_judged);
    cases.push_back(as_judged(finding));
    std::optional<Relapse> relapse = judge_->run_together(cases, worker);
    if (!relapse || relapse->index + 1 != cases.size() || !is_failure(relapse->result.verdict)) return false;
    finding.result = std::move(relapse->result);
    return true;
}

}  // namespace tckit::stress

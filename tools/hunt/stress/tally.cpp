#include "hunt/stress/tally.h"

#include <algorithm>

#include "base/error.h"
#include "base/strings.h"
#include "hunt/inputs/generator.h"
#include "hunt/inputs/seen.h"
#include "markup/document.h"
#include "problem/literal_writer.h"

namespace tckit::stress {
namespace {

// Sizes that compete take turns at the top, so one input does not show them all.
rules::Reach largest_sizes(const Signature& signature, const rules::Formats& formats,
                           const grammar::Constraints& constraints) {
    rules::Reach reach(formats);
    try {
        inputs::Generator generator(constraints, 0);
        for (std::size_t turn = 0; turn <= signature.params.size(); ++turn) reach.widen(generator.largest());
    } catch (const Error&) {
        // Only the user's generator can keep these rules, so there is no knowing.
    }
    return reach;
}

}  // namespace

void AnswerCounts::add(const Value& answer, const Site& site) {
    constexpr std::size_t most_kept = 256;
    ++total_;
    const std::uint64_t key = inputs::fingerprint(answer);
    if (counts_.size() == most_kept && !counts_.contains(key)) return;
    if (++counts_[key] <= most_) return;
    most_ = counts_[key];
    if (key != commonest_key_ || commonest_.empty()) commonest_ = cited(literal(answer, site));
    commonest_key_ = key;
}

std::string AnswerCounts::remark(const std::string& which) const {
    if (total_ < 8 || most_ * 10 < total_ * 9) return "";
    return (most_ == total_ ? "all" : std::to_string(most_ * 100 / total_) + "%") + " of the answers" +
           which + " were the same: " + commonest_;
}

void HuntTally::add(const Finding& finding, std::uint64_t number, bool is_largest) {
    const CaseResult& result = finding.result;
    ++tried;
    if (finding.refused) return void(++refused);
    run_sizes.widen(finding.input.args);
    if (result.received && result.verdict != Verdict::RAN) {
        ++compared;
        compared_sizes.widen(finding.input.args);
    }
    if (result.received) answers.add(*result.received, *site);
    if (result.received && is_largest) answers_at_the_largest.add(*result.received, *site);
    largest_kb = std::max(largest_kb, result.memory_kb);
    if (finding.worst && result.cpu_ms > slowest_turn_ms)
        slowest_turn = finding.worst, slowest_turn_ms = result.cpu_ms;
    if (slowest && slowest->result.cpu_ms >= result.cpu_ms) return;
    slowest = finding;
    slowest_number = number;
}

std::vector<std::string> HuntTally::gaps(const Signature& signature, const Legality& legality) const {
    std::vector<std::string> found;
    const auto note = [&](const std::string& label, const std::vector<std::string>& phrases) {
        if (!phrases.empty()) found.push_back(label + joined(phrases, "; "));
    };
    if (refused > 0)
        found.push_back(counted(refused, "input") +
                        " that the reference threw or crashed on, and so may be illegal");
    if (refused == tried) return found;
    note("sizes were capped: ", inputs::capped_sizes(legality.understood));
    note("never run: ", run_sizes.shortfalls(largest_sizes(signature, formats, legality.understood)));
    if (compared > 0) note("run, but never compared: ", compared_sizes.shortfalls(run_sizes));
    std::string sameness = answers.remark("");
    if (sameness.empty()) sameness = answers_at_the_largest.remark(" at the largest sizes");
    if (!sameness.empty()) found.push_back(sameness);
    return found;
}

}  // namespace tckit::stress

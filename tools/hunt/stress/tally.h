// What a hunt has tried, and so what it has not.
#pragma once

#include <map>

#include "hunt/rules/reach.h"
#include "hunt/stress/legality.h"
#include "verdict/judge.h"

namespace tckit::stress {

struct Finding {
    Case input;  // with the reference's answer, if it gave one
    CaseResult result;
    bool refused = false;                   // by the reference, so it is held against nobody
    std::optional<std::size_t> worst = {};  // the turn of its shape, if it has one of the worst
    std::vector<Finding> earlier = {};  // if it passes alone: those after which it fails, other than itself
};

// Counts the first few different answers, among which will be any that nearly all inputs get.
class AnswerCounts {
public:
    void add(const Value& answer, const Site& site);

    // "98% of the answers were -1", or "" if none is so common. `which` may stand after "answers".
    std::string remark(const std::string& which) const;

private:
    std::map<std::uint64_t, std::uint64_t> counts_;
    std::uint64_t total_ = 0;
    std::uint64_t most_ = 0;
    std::uint64_t commonest_key_ = 0;
    std::string commonest_;
};

struct HuntTally {
    explicit HuntTally(const Signature& signature)
        : site(signature.site), formats(rules::plain_formats(signature)) {}
    HuntTally(const HuntTally&) = delete;

    void add(const Finding& finding, std::uint64_t number, bool is_largest);

    // Each is a phrase about something that the hunt did not test.
    std::vector<std::string> gaps(const Signature& signature, const Legality& legality) const;

    const Site* site;
    std::uint64_t tried = 0;
    std::uint64_t compared = 0;  // with the reference's answer, or by a checker that needs none
    std::uint64_t refused = 0;
    double seconds = 0;
    std::int64_t largest_kb = 0;
    std::optional<Finding> slowest;
    std::uint64_t slowest_number = 0;         // from 1
    std::optional<std::size_t> slowest_turn;  // of the worst shapes
    double slowest_turn_ms = -1;

    rules::Formats formats;
    rules::Reach run_sizes{formats};
    rules::Reach compared_sizes{formats};
    AnswerCounts answers;
    AnswerCounts answers_at_the_largest;
};

}  // namespace tckit::stress

// A rule as seen before an input exists: every size and value is known only as a range.
//
// It tells whether the rule can still come out true, and never says no to one that can.
#pragma once

#include "hunt/grammar/constraints.h"
#include "hunt/rules/reach.h"
#include "hunt/rules/rule_book.h"

namespace tckit::inputs {

using namespace rules;
using grammar::Constraints;

struct Range {
    Number low;
    Number high;

    bool is_point() const { return !(low < high); }
};

class Estimate {
public:
    // `is_uniform` marks the slots whose members are all equal.
    Estimate(const Formula& rule, const std::vector<const Format*>& formats,
             const std::vector<bool>& is_uniform);

    // The slots of which the rule covers every member, so that it may narrow them; and all that it reads.
    std::vector<Slot> covered;
    std::vector<Slot> read;

    // While the members of `slot` that it speaks of lie in `probe`, and all else in `ranges`.
    bool may_hold(const std::vector<Range>& ranges, Slot slot, const Range& probe) const;

    // Whether it may hold at all, if only because a list is empty.
    bool may_hold(const std::vector<Range>& ranges) const;

private:
    struct Part {
        Op op = Op::Text;  // of which nothing is known; Parameter for any slot
        Number constant = {};
        std::size_t which = 0;  // slot or index
        bool is_covered = false;
        std::vector<Part> operands = {};
    };
    struct Builder;
    struct Calculator;

    Part whole_;
    std::vector<Slot> of_items_;  // those of `covered` that lie inside its loops
};

}  // namespace tckit::inputs

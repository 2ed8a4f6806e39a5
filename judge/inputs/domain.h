// What each quantity may still be while an input is being chosen.
//
// There is one tool. A formula evaluated over ranges tells whether any value in a span might do,
// and a search over spans then finds the first that might. So no operator needs an inverse, and
// what the grammar learns to read can be generated at once.
#pragma once

#include <optional>
#include <vector>

#include "rules/rule.h"

namespace tckit::rules {

// Doubles are chosen as whole numbers of this many parts.
constexpr Wide parts_of_one = 1'000'000'000'000;

// The ends of a quantity that nothing bounds.
constexpr Wide unbounded = parts_of_one * parts_of_one * parts_of_one;

double to_double(Wide parts);
Wide to_parts(double number);

// A sentence's condition, or one that follows from a sentence.
struct Link {
    Condition condition;
    std::size_t sentence;

    // A[i] stands for anything between A's extremes, as in "sum = count * A[i]". Such a link narrows
    // the other quantities, and says nothing about one item.
    bool is_loose = false;

    // It holds trivially unless each of these counts reaches its least.
    struct Need {
        std::size_t count;
        Wide least;
    };
    std::vector<Need> needs = {};
    std::size_t cost = 0;
};

struct Network {
    enum class Links : std::uint8_t { Stated, AlsoImplied };

    Network(const RuleBook& rule_book, Links wanted);  // the book must outlive it

    const RuleBook& book;
    std::vector<Link> links;
    std::vector<std::vector<std::size_t>> links_of;  // one list a slot
};

// Bounds a search by steps rather than by time, so that a seed's inputs do not depend on the machine.
struct Effort {
    std::int64_t steps_left = 0;
    std::size_t culprit = 0;  // the sentence behind the latest failure
};

// The span of A[i] covers all of A's items. After a failure the spans mean nothing: work on a copy.
class Domain {
public:
    Domain(const Network& network, Effort& effort);

    Span operator[](std::size_t slot) const { return spans_[slot]; }
    void set(std::size_t slot, Span span);

    // Narrows every span by every link. False if they cannot all hold.
    bool propagate();

    // Narrows one span and propagates. Changes nothing if that fails.
    bool restrict(std::size_t slot, Span span);

    // Fixes the quantity at the wish, or near it, and propagates. Changes nothing if that fails.
    bool decide(std::size_t slot, Wide wish);

    // For one item: these consult only the slot's own links, and do not propagate.
    std::optional<Wide> nearest(std::size_t slot, Wide wish);
    bool assign(std::size_t slot, Wide value);

private:
    bool may_hold(const Link& link, std::size_t slot, Span span);
    bool may_hold(std::size_t slot, Span span);
    std::optional<Wide> first_possible(const Link* link, std::size_t slot, Wide from, Wide to);
    std::optional<Wide> first_allowed(std::size_t slot, Wide from, Wide to);
    bool apply(const Link& link, std::vector<std::size_t>& changed);
    bool propagate(std::vector<std::size_t> changed);
    Range range_of(std::size_t slot, Span span) const;

    const Network* network_;
    Effort* effort_;
    std::vector<Span> spans_;
    std::vector<Range> ranges_;  // the same, as formulas take them
};

}  // namespace tckit::rules

// What a formula comes to on an input.
//
// A part that is not there, such as A[i+1] past the end, has no value. A claim about it is neither kept nor
// broken, which is what a statement means by "for all valid i".
#pragma once

#include <array>
#include <span>

#include "hunt/rules/formula.h"
#include "hunt/rules/shape.h"

namespace tckit::rules {

using Indexes = std::array<std::size_t, most_indexes>;

// One member of a collection, and the indexes under which it is that.
struct Member {
    const Formula* value;
    Indexes indexes;
    const Formula* condition;  // of the When around it, if there is one
    bool is_present;           // that condition holds
};

// A tuple's values, or the one value.
std::span<const Formula> values_in(const Formula& member);

class Evaluator {
public:
    explicit Evaluator(const Input& input) : input_(input) {}

    std::optional<Number> number(const Formula& formula);
    std::optional<bool> decide(const Formula& claim);
    std::optional<Atom> atom(const Formula& formula);
    const Node* node(const Formula& path);  // for a character, that of its string

    // How often the index of an All or an Over goes round.
    std::size_t rounds(const Formula& loop);

    // Also those that a condition leaves out.
    std::vector<Member> members(const Formula& collection);

    // The members that are present and have all their values; `used` is told which those are.
    Figure figure(const Formula& claim, std::vector<Member>* used = nullptr);

    Indexes indexes = {};

    // Once this reaches 0, loops are cut short and results mean nothing.
    std::int64_t steps_left = INT64_MAX;

private:
    std::optional<std::size_t> position(const Formula& path, std::size_t size);
    std::optional<Number> calculate(const Formula& formula);
    std::optional<bool> compare(const Formula& claim);
    std::optional<bool> test(const Formula& claim);
    template <class Take>
    void collect(const Formula& collection, const Formula* condition, bool is_present, const Take& take);

    const Input& input_;
};

}  // namespace tckit::rules

// What can be measured of an input, and what some inputs span.
#pragma once

#include "hunt/rules/formula.h"

namespace tckit::rules {

// A place has three measures. All the items of an array share one slot.
using Slot = std::size_t;
constexpr std::size_t slots_a_place = 3;
constexpr Slot value_slot(Place place) {
    return slots_a_place * place;
}
constexpr Slot size_slot(Place place) {
    return slots_a_place * place + 1;
}
constexpr Slot length_slot(Place place) {
    return slots_a_place * place + 2;
}
constexpr Place place_of(Slot slot) {
    return slot / slots_a_place;
}

// Of a path to a value, or of its Size or Length.
std::optional<Slot> slot_of(const Formula& measure);

// The parameter that holds the place.
const Format& outermost(const Formats& formats, Place place);

// Doubles are measured in units, of which this many make one.
constexpr Wide parts_of_one = 1'000'000'000'000;
constexpr Wide unbounded = parts_of_one * parts_of_one * 1'000'000;

Wide units_of(const Format& format, const Number& number);

class Reach {
public:
    // The formats must outlive it.
    explicit Reach(const Formats& formats);
    Reach(const Formats& formats, const Input& input) : Reach(formats) { widen(input); }

    void widen(const Input& input);
    void widen(const Arguments& args);  // likewise, but an array of integers is read as the block that it is

    // Empty if no input has anything there.
    Span operator[](Slot slot) const { return spans_[slot]; }
    const CharSet& characters(Place place) const { return characters_[place]; }

    // Most rules are plain bounds, which the spans settle. True only if all the inputs keep the claim;
    // otherwise the Evaluator must decide.
    bool settles(const Formula& claim) const;

    // "a with over 12 elements", for each way in which it falls short. A number must be far short.
    std::vector<std::string> shortfalls(const Reach& goal) const;

private:
    void cover(Slot slot, Wide measure);
    void take_in(const Format& format, const Node& node);
    void take_in(const Format& format, const Value& value);
    std::optional<Span> span_of(const Formula& value) const;
    bool is_below(const Formula& small, const Formula& large, Wide gap) const;

    const Formats* formats_;
    std::vector<const Format*> places_;
    std::vector<Span> spans_;
    std::vector<CharSet> characters_;
    bool all_fit_ = true;
};

// The number of items, with a string counted by its characters as well, and a row by what it takes to hold.
std::size_t bulk_of(const Arguments& args);

}  // namespace tckit::rules

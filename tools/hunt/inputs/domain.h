// What each size and value may still be. Every choice narrows the rest, through the rules that tie them.
#pragma once

#include <memory>

#include "hunt/inputs/estimate.h"
#include "hunt/rules/random.h"

namespace tckit::inputs {

constexpr Wide most_items = 2'000'000;
constexpr Wide most_characters = 2'000'000;  // at one place
constexpr Wide most_cells = 2'000'000;       // the items of all the lists at one place

// Cheap to copy.
class Domain {
public:
    // The book must outlive it.
    explicit Domain(const RuleBook& book);

    const RuleBook& book() const { return shared_->book; }
    const Format& format(Place place) const { return *shared_->formats[place]; }
    bool is_field(Place place) const;  // of a string
    std::size_t slots() const { return spans_.size(); }

    // A rule that cannot be kept with the others, if that is plain already.
    const Rule* obstacle() const { return obstacle_; }

    Span operator[](Slot slot) const { return spans_[slot]; }
    Span at_first(Slot slot) const { return shared_->opening[slot]; }  // before any choice
    Span by_rules(Slot slot) const { return shared_->stated[slot]; }   // and without defaults and caps

    // What the inputs span that are taken to be legal.
    const Reach& known() const { return shared_->known; }

    // In the units of the slot, and back.
    Wide unit(Slot slot) const;
    Span span_of(Slot slot, const Range& range) const;
    Number number_of(Slot slot, Wide units) const;

    // The stated alphabet, or else that of the known inputs.
    const CharSet& alphabet(Place place) const { return shared_->alphabets[place]; }

    // Those that are chosen once for a whole input: scalars, sizes, and lengths that must agree.
    const std::vector<Slot>& sizes() const { return shared_->sizes; }
    const std::vector<Slot>& scalars() const { return shared_->scalars; }

    // Fixes the slot at a possible value near the wish. False, with an obstacle, if none is left.
    bool decide(Slot slot, Wide wish);

    // Likewise, but lower if lists in lists would otherwise have too many items or characters in all.
    bool decide_size(Slot slot, Wide wish);
    bool was_cut_short() const { return was_cut_short_; }

    // The most that each of so many lists or strings may have.
    Span within_budget(Slot slot, Wide count) const;

    // Whether a rule bounds the total of these sizes.
    bool is_summed(Slot slot) const;

    // A rule that no value of the probe can keep, if there is one.
    const Rule* objector(Slot slot, Span probe) const;

private:
    struct Shared {
        const RuleBook& book;
        std::vector<const Format*> formats;
        Reach known;
        std::vector<Estimate> estimates = {};  // one for each rule
        std::vector<Span> stated = {}, opening = {};
        std::vector<CharSet> alphabets = {};
        std::vector<Slot> sizes = {}, scalars = {};
        std::vector<std::vector<Slot>> nests = {};  // a size, after those of the lists around it
    };

    void set(Slot slot, Span span);
    std::optional<Wide> nearest_end(Slot slot, Span span, bool from_top, int& probes_left) const;
    bool narrow(Slot slot);
    bool propagate(std::vector<Slot> changed);
    void assume(Slot slot, Span span);
    void assume_default(Slot slot, Span limits);
    bool is_affordable() const;

    std::shared_ptr<Shared> shared_;
    std::vector<Span> spans_;
    std::vector<Range> ranges_;  // the same, as numbers
    const Rule* obstacle_ = nullptr;
    bool was_cut_short_ = false;
};

// Whether `part` leaves out more than the upper half of a span that has a top.
bool falls_far_short(Span part, Span whole);

// What is assumed where the rules leave a slot open, given what they leave and what is known of the others.
Span default_span(const Domain& domain, Slot slot);
CharSet default_alphabet(const Domain& domain, Place place);

}  // namespace tckit::inputs

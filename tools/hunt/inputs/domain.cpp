// A span is narrowed by shaving: its ends are moved inwards, by halving, past what some rule cannot allow.
#include "hunt/inputs/domain.h"

#include <algorithm>

#include "hunt/rules/term.h"

namespace tckit::inputs {
namespace {

constexpr int most_probes = 2000;       // for one end of a span; enough to cross any gap between primes
constexpr std::size_t most_visits = 6;  // of one slot, as rules may push each other's bounds for ever

std::vector<bool> uniform_slots(const RuleBook& book, std::size_t slots) {
    std::vector<bool> is_uniform(slots);
    for (const Rule& rule : book.rules) {
        const Formula& core = core_of(rule.claim);
        const std::optional<Slot> slot = core.op == Op::Equal ? slot_of(core[0]) : std::nullopt;
        const auto is_index = [](const Formula& part) { return part.op == Op::Index; };
        if (slot && !core[0].is_path() && covers_place(core[0][0]) && !mentions(core[1], is_index))
            is_uniform[*slot] = true;
    }
    return is_uniform;
}

Span span_of_type(const Format& format, Slot slot) {
    if (slot == size_slot(format.place)) return {0, format.has_items() ? unbounded : 0};
    if (slot == length_slot(format.place))
        return format.is_string() ? Span{0, unbounded}.shared_with(
                                        {format.lengths.low,
                                         format.lengths.high == INT32_MAX ? unbounded : format.lengths.high})
                                  : Span();
    return format.kind == Format::Kind::Integer ? format.limits
           : format.is_number()                 ? Span{-unbounded, unbounded}
                                                : Span();
}

Wide budget_of(Slot slot) {
    return slot == length_slot(place_of(slot)) ? most_characters : most_cells;
}

}  // namespace

bool falls_far_short(Span part, Span whole) {
    return whole.high <= INT64_MAX && whole.high - part.high > std::max<Wide>(whole.high / 2, 2) &&
           whole.high > 0;
}

Domain::Domain(const RuleBook& book)
    : shared_(std::make_shared<Shared>(Shared{book, formats_by_place(book.formats), Reach(book.formats)})) {
    for (const Arguments& args : book.known) shared_->known.widen(args);
    const std::size_t count = shared_->formats.size() * slots_a_place;
    const std::vector<bool> is_uniform = uniform_slots(book, count);
    for (const Rule& rule : book.rules)
        shared_->estimates.emplace_back(rule.claim, shared_->formats, is_uniform);
    spans_.resize(count);
    ranges_.resize(count);
    std::vector<Slot> all;
    for (Slot slot = 0; slot < count; ++slot) {
        const Span span = span_of_type(format(place_of(slot)), slot);
        set(slot, span.low < 0 ? Span{-unbounded, unbounded} : span);  // a type's limits are no bounds
        all.push_back(slot);
    }
    propagate(all);
    shared_->stated = spans_;
    for (Slot slot = 0; slot < count && obstacle_ == nullptr; ++slot) {
        const Format& form = format(place_of(slot));
        const Span limits = span_of_type(form, slot);
        assume_default(slot, limits);
        assume(slot, limits);  // if the default gave way
        if (spans_[slot].shared_with(limits).is_empty()) obstacle_ = objector(slot, limits);
        std::vector<Slot> nest;
        for (const Loop& loop : all_at(book.formats, form.place).loops) nest.push_back(*slot_of(loop.count));
        const bool is_single = is_uniform[slot] || nest.empty();
        nest.push_back(slot);
        if (nest.size() > 1 && slot != value_slot(form.place)) shared_->nests.push_back(std::move(nest));
        const bool is_derived =
            slot == size_slot(form.place)
                ? form.is_concatenated() || (form.is_string() && by_rules(slot).high == unbounded)
                : slot == length_slot(form.place) && form.kind != Format::Kind::Text;
        if (is_single && !is_derived && limits != Span())
            (slot == value_slot(form.place) ? shared_->scalars : shared_->sizes).push_back(slot);
    }
    shared_->opening = spans_;
    for (Place place = 0; place < shared_->formats.size(); ++place)
        shared_->alphabets.push_back(default_alphabet(*this, place));
}

bool Domain::is_field(Place place) const {
    return any_item(shared_->formats, [&](const Format* outer) {
        return outer->is_concatenated() ? outer->parts[1].holds(place)
                                        : outer->is_string() && outer->place != place && outer->holds(place);
    });
}

Wide Domain::unit(Slot slot) const {
    return slot == value_slot(place_of(slot)) && format(place_of(slot)).kind == Format::Kind::Real
               ? parts_of_one
               : 1;
}

Number Domain::number_of(Slot slot, Wide units) const {
    return unit(slot) == 1 ? units : Number::real((Number(units) / parts_of_one).approximate());
}

Span Domain::span_of(Slot slot, const Range& range) const {
    const Span all = {-unbounded, unbounded};
    Span span = {all.clamp(floor_of(range.low * unit(slot))), all.clamp(ceiling_of(range.high * unit(slot)))};
    if (number_of(slot, span.low) < range.low) ++span.low;
    if (range.high < number_of(slot, span.high)) --span.high;
    return span;
}

void Domain::set(Slot slot, Span span) {
    spans_[slot] = span;
    ranges_[slot] = {number_of(slot, span.low), number_of(slot, span.high)};
}

const Rule* Domain::objector(Slot slot, Span probe) const {
    const Range range = {number_of(slot, probe.low), number_of(slot, probe.high)};
    for (std::size_t at = 0; at < shared_->estimates.size(); ++at) {
        const Estimate& estimate = shared_->estimates[at];
        if (std::binary_search(estimate.covered.begin(), estimate.covered.end(), slot) &&
            !estimate.may_hold(ranges_, slot, range))
            return &book().rules[at];
    }
    return nullptr;
}

// Out of probes, it takes what it has reached for possible.
std::optional<Wide> Domain::nearest_end(Slot slot, Span span, bool from_top, int& probes_left) const {
    const Wide end = from_top ? span.high : span.low;
    if (span.is_empty()) return std::nullopt;
    if (probes_left == most_probes && objector(slot, {end, end}) == nullptr) return end;
    if (--probes_left < 0) return end;
    if (objector(slot, span) != nullptr) return std::nullopt;
    if (span.width() == 0) return end;
    // Bounds are mostly small numbers, so a vast span is first split near zero.
    Wide middle = span.low + span.width() / 2;
    for (const Wide near : {-1, 127, -128, INT32_MAX}) {
        if (span.width() <= 1024 || near < span.low || near >= span.high) continue;
        middle = near;
        break;
    }
    const Span lower = {span.low, middle}, upper = {middle + 1, span.high};
    const std::optional<Wide> found = nearest_end(slot, from_top ? upper : lower, from_top, probes_left);
    return found ? found : nearest_end(slot, from_top ? lower : upper, from_top, probes_left);
}

// Whether it changed.
bool Domain::narrow(Slot slot) {
    const Span before = spans_[slot];
    int probes_up = most_probes, probes_down = most_probes;
    const std::optional<Wide> low = nearest_end(slot, before, false, probes_up);
    if (!low) {
        // Items that can have no value leave their list empty, which its size will show.
        const Rule* rule = objector(slot, before);
        if (all_at(book().formats, place_of(slot)).loops.empty())
            obstacle_ = rule != nullptr ? rule : objector(slot, {before.low, before.low});
        return false;
    }
    set(slot, {*low, nearest_end(slot, {*low, before.high}, true, probes_down).value_or(*low)});
    return spans_[slot] != before;
}

bool Domain::propagate(std::vector<Slot> changed) {
    std::vector<std::size_t> visits(spans_.size());
    while (!changed.empty() && obstacle_ == nullptr) {
        std::vector<bool> is_due(spans_.size());
        for (std::size_t at = 0; at < shared_->estimates.size(); ++at) {
            const Estimate& estimate = shared_->estimates[at];
            if (std::find_first_of(estimate.read.begin(), estimate.read.end(), changed.begin(),
                                   changed.end()) == estimate.read.end())
                continue;
            if (!estimate.may_hold(ranges_)) obstacle_ = &book().rules[at];
            for (const Slot slot : estimate.covered) is_due[slot] = true;
        }
        changed.clear();
        for (Slot slot = 0; slot < spans_.size() && obstacle_ == nullptr; ++slot) {
            if (is_due[slot] && spans_[slot].width() > 0 && ++visits[slot] <= most_visits && narrow(slot))
                changed.push_back(slot);
        }
    }
    return obstacle_ == nullptr;
}

// A default gives way if the rules cannot be kept within it.
void Domain::assume(Slot slot, Span span) {
    span = span.shared_with(spans_[slot]);
    if (span.is_empty() || span == spans_[slot]) return;
    const Domain before = *this;
    set(slot, span);
    if (!propagate({slot})) *this = before;
}

// A number that nothing bounds must not hold down one that has a stated range: n < limit, with n up to 10^18.
void Domain::assume_default(Slot slot, Span limits) {
    const Domain before = *this;
    for (Span span = default_span(*this, slot).shared_with(limits);;
         span.high = std::min(limits.high, 10 * span.high)) {
        assume(slot, span);
        bool holds_down = false;
        for (Slot other = 0; other < slots() && slot == value_slot(place_of(slot)); ++other)
            holds_down |= other != slot && by_rules(other).high <= INT64_MAX &&
                          falls_far_short(spans_[other], before[other]);
        if (!holds_down || span.high <= 0 || span.high == limits.high) return;
        *this = before;
    }
}

bool Domain::is_affordable() const {
    return every_item(shared_->nests, [&](const std::vector<Slot>& nest) {
        Number total = 1;
        for (const Slot slot : nest) total = total * spans_[slot].low;
        return !(budget_of(nest.back()) < total);
    });
}

// By halving, since sizes may be tied to each other: a square has as many columns as rows.
bool Domain::decide_size(Slot slot, Wide wish) {
    const auto is_too_large = [&](Wide size) {
        Domain trial = *this;
        return trial.decide(slot, size) && !trial.is_affordable();
    };
    Domain wished = *this;
    if (!wished.decide(slot, wish) || wished.is_affordable())
        return (*this = std::move(wished)).obstacle_ == nullptr;
    Wide good = spans_[slot].low;
    while (wish - good > 1) {
        const Wide middle = good + (wish - good) / 2;
        (is_too_large(middle) ? wish : good) = middle;
    }
    was_cut_short_ = true;
    return decide(slot, good);
}

Span Domain::within_budget(Slot slot, Wide count) const {
    return {spans_[slot].low, spans_[slot].clamp(budget_of(slot) / std::max<Wide>(count, 1))};
}

bool Domain::is_summed(Slot slot) const {
    return any_item(book().rules, [&](const Rule& rule) {
        return mentions(rule.claim,
                        [&](const Formula& part) { return part.op == Op::Over && slot_of(part[1]) == slot; });
    });
}

bool Domain::decide(Slot slot, Wide wish) {
    const Span span = spans_[slot];
    if (span.width() == 0) return true;
    wish = span.clamp(wish);
    int probes_up = most_probes, probes_down = most_probes;
    const Wide up = nearest_end(slot, {wish, span.high}, false, probes_up).value_or(span.high);
    const Wide down =
        up == wish ? wish : nearest_end(slot, {span.low, wish}, true, probes_down).value_or(span.low);
    const Wide chosen = up - wish <= wish - down ? up : down;
    set(slot, {chosen, chosen});
    return propagate({slot});
}

}  // namespace tckit::inputs

#include "inputs/domain.h"

#include <algorithm>
#include <utility>

namespace tckit::rules {
namespace {

constexpr int most_rounds = 24;    // "A < B and B < A" would narrow by one a round for ever
constexpr int longest_walk = 300;  // from one prime or divisor to the next

}  // namespace

double to_double(Wide parts) {
    return static_cast<double>(parts) / static_cast<double>(parts_of_one);
}

Wide to_parts(double number) {
    const auto limit = static_cast<double>(unbounded);
    const double parts = number * static_cast<double>(parts_of_one);
    return static_cast<Wide>(parts < limit ? std::max(parts, -limit) : limit);  // NaN too
}

Domain::Domain(const Network& network, Effort& effort)
    : network_(&network),
      effort_(&effort),
      spans_(network.book.quantities.size()),
      ranges_(network.book.quantities.size()) {
    for (std::size_t slot = 0; slot < spans_.size(); ++slot) {
        const Measure measure = network.book.quantities[slot].measure;
        set(slot, {measure == Measure::Value || measure == Measure::Sum ? -unbounded : 0, unbounded});
    }
}

Range Domain::range_of(std::size_t slot, Span span) const {
    if (!network_->book.is_real(slot)) return {span.low, span.high};
    return {Number::real(to_double(span.low)), Number::real(to_double(span.high))};
}

void Domain::set(std::size_t slot, Span span) {
    spans_[slot] = span;
    ranges_[slot] = range_of(slot, span);
}

bool Domain::may_hold(const Link& link, std::size_t slot, Span span) {
    effort_->steps_left -= static_cast<std::int64_t>(link.cost);
    const Range kept = std::exchange(ranges_[slot], range_of(slot, span));
    const bool possible = effort_->steps_left > 0 && evaluate(link.condition.formula, ranges_).may_be_true();
    ranges_[slot] = kept;
    return possible;
}

bool Domain::may_hold(std::size_t slot, Span span) {
    for (const std::size_t index : network_->links_of[slot]) {
        const Link& link = network_->links[index];
        bool applies = !link.is_loose;
        for (const Link::Need& need : link.needs) applies = applies && spans_[need.count].low >= need.least;
        if (!applies || may_hold(link, slot, span)) continue;
        effort_->culprit = link.sentence;
        return false;
    }
    return true;
}

// Going from `from` to `to`, up or down, the first value that the link, or else all of the slot's
// links, cannot rule out. It gallops, since that is mostly `from` itself.
std::optional<Wide> Domain::first_possible(const Link* link, std::size_t slot, Wide from, Wide to) {
    const Wide direction = from <= to ? 1 : -1;
    const auto found_within = [&](Wide distance) {
        const Span span = direction > 0 ? Span{from, from + distance} : Span{from - distance, from};
        return link != nullptr ? may_hold(*link, slot, span) : may_hold(slot, span);
    };
    if (found_within(0)) return from;
    Wide too_near = 0;
    Wide far_enough = (to - from) * direction;
    if (!found_within(far_enough)) return std::nullopt;
    while (far_enough - too_near > 1) {
        const Wide distance = std::min(too_near * 16 + 1, too_near + (far_enough - too_near) / 2);
        (found_within(distance) ? far_enough : too_near) = distance;
    }
    return from + far_enough * direction;
}

std::optional<Wide> Domain::first_allowed(std::size_t slot, Wide from, Wide to) {
    for (int step = 0; step < longest_walk; ++step) {
        const auto next = first_possible(nullptr, slot, from, to);
        if (!next || *next == from) return next;
        from = *next;
    }
    return std::nullopt;
}

std::optional<Wide> Domain::nearest(std::size_t slot, Wide wish) {
    const Span span = spans_[slot];
    if (span.is_empty()) return std::nullopt;
    wish = span.clamp(wish);
    const auto above = first_allowed(slot, wish, span.high);
    if (above == wish) return wish;
    const auto below = first_allowed(slot, wish, span.low);
    return above && (!below || *above - wish < wish - *below) ? above : below;
}

bool Domain::assign(std::size_t slot, Wide value) {
    if (!may_hold(slot, {value, value}) || !spans_[slot].contains(value)) return false;
    set(slot, {value, value});
    return true;
}

// While an array may yet be empty, a link on its items narrows only them, and if it cannot hold
// the array has to be empty.
bool Domain::apply(const Link& link, std::vector<std::size_t>& changed) {
    const Link::Need* open = nullptr;
    for (const Link::Need& need : link.needs) {
        if (spans_[need.count].high < need.least) return true;
        if (spans_[need.count].low < need.least) open = &need;
    }
    for (const std::size_t slot : link.condition.slots) {
        const Quantity& quantity = network_->book.quantities[slot];
        if (link.is_loose && quantity.item == at_each) continue;
        if (open != nullptr && !network_->book.is_of_items(quantity)) continue;
        const Span old = spans_[slot];
        const auto low = first_possible(&link, slot, old.low, old.high);
        const auto high = low ? first_possible(&link, slot, old.high, *low) : std::nullopt;
        if (!low || !high) {
            effort_->culprit = link.sentence;
            if (open == nullptr) return false;
            set(open->count, {spans_[open->count].low, open->least - 1});
            changed.push_back(open->count);
            return true;
        }
        if (*low == old.low && *high == old.high) continue;
        set(slot, {*low, *high});
        changed.push_back(slot);
    }
    return true;
}

bool Domain::propagate(std::vector<std::size_t> changed) {
    for (int round = 0; round < most_rounds && !changed.empty(); ++round) {
        std::string is_due(network_->links.size(), 0);
        for (const std::size_t slot : changed) {
            for (const std::size_t index : network_->links_of[slot]) is_due[index] = 1;
        }
        changed.clear();
        for (std::size_t index = 0; index < is_due.size(); ++index) {
            if (is_due[index] != 0 && !apply(network_->links[index], changed)) return false;
        }
    }
    return true;
}

bool Domain::propagate() {
    std::vector<std::size_t> all(spans_.size());
    for (std::size_t slot = 0; slot < all.size(); ++slot) all[slot] = slot;
    return propagate(all);
}

bool Domain::restrict(std::size_t slot, Span span) {
    span = span.shared_with(spans_[slot]);
    if (span.is_empty()) return false;
    if (span.width() == spans_[slot].width()) return true;
    Domain trial = *this;
    trial.set(slot, span);
    if (!trial.propagate({slot})) return false;
    *this = std::move(trial);
    return true;
}

bool Domain::decide(std::size_t slot, Wide wish) {
    const Span span = spans_[slot];
    if (span.width() == 0) return true;
    const auto fix_near = [&](Wide target) {
        const auto value = nearest(slot, target);
        return value&& restrict(slot, {*value, *value});
    };
    wish = span.clamp(wish);
    if (fix_near(wish)) return true;
    // The trouble shows only through other quantities, so feel outward for a value without it.
    for (Wide distance = 1; distance / 2 <= span.width(); distance *= 2) {
        if (wish + distance / 2 < span.high && fix_near(wish + distance)) return true;
        if (wish - distance / 2 > span.low && fix_near(wish - distance)) return true;
    }
    return false;
}

}  // namespace tckit::rules

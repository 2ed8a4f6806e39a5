// What no sentence bounds stays modest, but covers what the known inputs show.
#include <algorithm>

#include "hunt/inputs/domain.h"
#include "hunt/rules/term.h"

namespace tckit::inputs {
namespace {

constexpr Span usual_sizes = {1, 10};
constexpr Wide most_unstated = 100'000;  // where only a total is bounded
constexpr Span usual_values = {1, 100};
constexpr Wide vast =
    unbounded / parts_of_one / 1000 * parts_of_one;  // a bound beyond this follows from no rule

// Also the constants that a rule compares some of its members with.
Span widened(const Domain& domain, Slot slot, Span span) {
    const auto cover = [&](Span other) {
        span = {std::min(span.low, other.low), std::max(span.high, other.high)};
    };
    cover(domain.known()[slot]);
    for (const Rule& rule : domain.book().rules) {
        mentions(rule.claim, [&](const Formula& part) {
            if ((part.op != Op::Between && part.op != Op::Equal) || slot_of(part[0]) != slot) return false;
            for (const Formula& bound : part.operands) {
                const Wide units = floor_of(bound.constant * domain.unit(slot));
                if (bound.op == Op::Constant) cover(Span{units, units}.shared_with({-unbounded, unbounded}));
            }
            return false;
        });
    }
    return span;
}

// Distinct items or their sum also bound a size, but far above what is meant.
bool is_spoken_of(const RuleBook& book, Slot slot) {
    return any_item(book.rules, [&](const Rule& rule) {
        const Formula& core = core_of(rule.claim);
        return core.op != Op::Shaped &&
               (!mentions(core, Op::Sum) ||
                mentions(
                    core,
                    [](const Formula& part) { return part.op == Op::Over && part[1].op == Op::Constant; })) &&
               mentions(core, [&](const Formula& part) { return slot_of(part) == slot; });
    });
}

// The most characters that the strings around the place leave it.
Wide room_around(const Domain& domain, Place place) {
    Wide room = unbounded;
    for (Place outer = 0; outer < domain.slots() / slots_a_place; ++outer) {
        const Format& format = domain.format(outer);
        if (format.is_string() && format.holds(place))
            room = std::min(room, domain.by_rules(length_slot(outer)).high);
        if (format.is_concatenated() && format.parts[1].holds(place))
            room = std::min(room, floor_of(Number(domain.by_rules(size_slot(outer)).high) *
                                           domain.by_rules(length_slot(format.parts[0].place)).high));
    }
    return room;
}

Span default_size(const Domain& domain, Slot slot, Span stated) {
    const Place place = place_of(slot);
    const Format& format = domain.format(place);
    Wide cap = stated.high < vast ? most_items : most_unstated;
    for (const Loop& loop : all_at(domain.book().formats, place).loops)
        cap = std::min(cap, most_characters / std::max<Wide>(1, domain[*slot_of(loop.count)].low));
    const bool is_length = slot == length_slot(place);
    if (is_length && format.kind != Format::Kind::Text)
        return {stated.low,
                std::min(stated.high,
                         all_at(domain.book().formats, place).loops.empty() ? most_characters : cap)};
    const Wide room = format.is_string() ? room_around(domain, place) : unbounded;
    if (stated.high < vast ? is_spoken_of(domain.book(), slot) : domain.is_summed(slot)) {
        // An empty field would not read back.
        const bool is_field = is_length && stated.high > 0 && domain.is_field(place);
        return {is_field ? 1 : 0, cap};
    }
    // A Python head has a grid's characters as texts.
    const bool is_cell = is_length && all_at(domain.book().formats, place).loops.size() > 1;
    if (is_cell && domain.known()[slot] == Span{1, 1}) return {1, 1};
    Span span = widened(
        domain, slot,
        {usual_sizes.low, std::max(usual_sizes.high, stated.low + (stated.low > 1 ? usual_sizes.high : 0))});
    if (room < vast) span.high = is_length ? room : (room + 1) / 2;
    return {span.low, std::min(span.high, cap)};
}

}  // namespace

Span default_span(const Domain& domain, Slot slot) {
    const Span stated = domain[slot];
    const Place place = place_of(slot);
    if (stated == Span()) return stated;
    if (slot != value_slot(place)) return default_size(domain, slot, stated);
    if (stated.low > -vast && stated.high < vast) return stated;
    const Wide unit = domain.unit(slot), reach = usual_values.high * unit;
    Span span = widened(domain, slot, {usual_values.low * unit, reach});
    if (stated.low > -vast)
        span = {stated.low, std::max(span.high, stated.low > unit ? stated.low + reach : 0)};
    if (stated.high < vast)
        span = {std::min(span.low, stated.high < span.low ? stated.high - reach : span.low), stated.high};
    // A numeral may be bounded by its length alone.
    const Wide digits = domain.by_rules(length_slot(place)).high;
    if (domain.format(place).kind == Format::Kind::Numeral && stated.high >= vast && digits < vast)
        span.high = std::min(unbounded, floor_of(power(10, digits)) - 1);
    return span;
}

CharSet default_alphabet(const Domain& domain, Place place) {
    const Format& format = domain.format(place);
    if (format.kind != Format::Kind::Text ||
        (format.alphabet.any() && format.alphabet.count() <= largest_alphabet))
        return format.alphabet;
    for (const CharSet& choice :
         {domain.known().characters(place), characters_from('a', 'z'), characters_from('0', '~')}) {
        if ((choice & format.alphabet).any()) return choice & format.alphabet;
    }
    return characters_in("a");
}

}  // namespace tckit::inputs

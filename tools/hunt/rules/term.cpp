#include "hunt/rules/term.h"

namespace tckit::rules {

Term items_of(Term term, const Format& format) {
    const std::size_t which = first_own_index + 2 * format.place;
    term.loops.push_back({which, formula(Op::Size, {term.value})});
    term.value = item_of(std::move(term.value), format, index(which));
    return term;
}

Term characters_of(Term term) {
    const std::size_t which = first_own_index + 2 * term.value.place + 1;
    term.loops.push_back({which, length_of(term.value)});
    term.value = character_of(std::move(term.value), index(which));
    return term;
}

Term digits_in(Term term) {
    const std::size_t which = first_own_index + 2 * term.value.place + 1;
    const Formula highest = formula(Op::Log, {formula(Op::Abs, {term.value}), constant(10)});
    term.loops.push_back({which, highest + 1});
    term.value = formula(Op::Digit, {std::move(term.value), index(which)});
    return term;
}

Term others_of(Term term) {
    constexpr std::size_t distance = 1'000'000;  // past every index of a list or a string
    const std::size_t mine = term.loops.back().which;
    const Formula other = index(mine + distance);
    return {substituted(std::move(term.value), mine, other),
            {{other.which, term.loops.back().count}},
            both(negated(equal(index(mine), other)), substituted(std::move(term.guard), mine, other))};
}

Formula kept_apart(const Term& spans, bool may_touch) {
    const Term others = others_of(spans);
    const auto ends_before = [&](const Formula& a, const Formula& b) {
        return formula(may_touch ? Op::AtMost : Op::Less, {a[1], b[0]});
    };
    return for_each(spans, for_each(others, either(ends_before(spans.value, others.value),
                                                   ends_before(others.value, spans.value))));
}

Term descend(Term term, const Format& format, Place place) {
    for (std::size_t at = 0; at < format.parts.size(); ++at) {
        if (!format.parts[at].holds(place)) continue;
        if (format.has_items() && at == 0) {
            term = items_of(std::move(term), format);
        } else {
            term.value = field_of(std::move(term.value), format, format.is_concatenated() ? 0 : at);
        }
        return descend(std::move(term), format.parts[at], place);
    }
    return term;
}

Term all_at(const Formats& formats, Place place) {
    std::size_t which = 0;
    while (!formats[which].holds(place)) ++which;
    return descend({parameter(formats, which)}, formats[which], place);
}

Formula for_each(const Term& term, Formula claim) {
    claim = either(negated(term.guard), std::move(claim));
    for (std::size_t at = term.loops.size(); at-- > 0;)
        claim = for_all(term.loops[at].which, term.loops[at].count, std::move(claim));
    return claim;
}

Formula gathered(const Term& term, Formula member) {
    member = formula(Op::When, {term.guard, std::move(member)});
    for (std::size_t at = term.loops.size(); at-- > 0;)
        member = over(term.loops[at].which, term.loops[at].count, std::move(member));
    return member;
}

Formula first_of(const Term& term, Formula value) {
    for (const Loop& loop : term.loops) value = substituted(std::move(value), loop.which, constant(0));
    return value;
}

Formula size_of(Formula whole, const Format& format) {
    return formula(format.kind == Format::Kind::Array ? Op::Size : Op::Length, {std::move(whole)});
}

}  // namespace tckit::rules

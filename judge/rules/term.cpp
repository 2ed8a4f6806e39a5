#include "rules/term.h"

namespace tckit::rules {

Term items_of(Term term, const Format& format) {
    const std::size_t which = first_own_index + 2 * format.place;
    term.loops.push_back({which, formula(Op::Size, {term.value})});
    term.value = item_of(std::move(term.value), format, index(which));
    return term;
}

Term characters_of(Term term) {
    const std::size_t which = first_own_index + 2 * term.value.place + 1;
    term.loops.push_back({which, formula(Op::Length, {term.value})});
    term.value = character_of(std::move(term.value), index(which));
    return term;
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

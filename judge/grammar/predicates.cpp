// Predicates. Most are said of each member of the subject; those in `collective` are said of all of them
// together.
#include <algorithm>

#include "grammar/meaning.h"
#include "rules/shape.h"

namespace tckit::grammar {
namespace {

bool is_collective(const Syntax& said) {
    if (is_among(said.head, "and/or/not"))
        return std::any_of(said.parts.begin(), said.parts.end(), is_collective);
    return is_among(said.head,
                    "distinct/same/alike/unlike/shape/permutation/neighbours/coprime/disjoint/summed/"
                    "not-all/graph/no-loops");
}

bool is_many(const Referent& member) {
    return !member.loops.empty();
}

// "A will be sorted" speaks of its elements.
Referent spread(const Referent& member, const Context& context) {
    if (is_many(member)) return member;
    const Referents inner = parts_of("part", member, context);
    require(inner.size() == 1 && is_many(inner[0]));
    return inner[0];
}

Formula each_pair(const Referents& subject,
                  const std::function<Formula(const Formula&, const Formula&)>& relation) {
    Formula all = truth(true);
    for (std::size_t a = 0; a < subject.size(); ++a) {
        require(!is_many(subject[a]) || subject[a].is_field);
        for (std::size_t b = a + 1; b < subject.size(); ++b)
            all = both(std::move(all), relation(subject[a].value, subject[b].value));
    }
    return all;
}

// "The elements of A and B will be distinct" has two readings, unless they are taken together.
Formula all_different(const Referents& subject, const Context& context) {
    const bool is_one_family = std::all_of(subject.begin(), subject.end(), [&](const Referent& member) {
        return member.family == subject[0].family && is_many(member) && !member.is_field;
    });
    if (subject.size() > 1 && !is_one_family)
        return each_pair(subject,
                         [&](const Formula& a, const Formula& b) { return compared("!=", a, b, context); });
    Referents members = subject;
    if (members.size() == 1 && members[0].value.op == Op::Tuple && !is_many(members[0])) {
        // (x[i], y[i]) runs over its index.
        const Formula looped =
            closed(formula(Op::Equal, {members[0].value, constant(0)}), [](std::size_t) { return true; });
        require(looped.op == Op::All && looped[1].op != Op::All);
        members[0].loops = {{looped.which, looped[0]}};
    }
    if (members.size() == 1) members[0] = spread(members[0], context);
    // Of a whole grid, this may be meant of each row.
    require(members[0].value.op != Op::Character || members[0].loops.size() == 1);
    return shaped(members[0].value.text == "unordered" ? distinct_unordered : distinct,
                  {collection(members)});
}

Referents measured(const Syntax& aspect, Referents subject, const Context& context) {
    for (Referent& member : subject) {
        const Referents values = referents(aspect, context.about(member));
        require(values.size() == 1 && !is_many(values[0]));
        member.value = values[0].value;
    }
    return subject;
}

Formula all_equal(Referents subject, const Context& context) {
    if (subject.size() == 1 && !is_many(subject[0])) {
        // "The number of characters in each element" has left its index free.
        const Formula& value = subject[0].value;
        const Formula looped =
            closed(formula(Op::Prime, {value}), [](std::size_t which) { return which >= first_own_index; });
        if (looped.op == Op::All) subject[0].loops = {{looped.which, looped[0]}};
        subject[0] = spread(subject[0], context);
    }
    const bool is_row_by_row = subject.size() > 1 && subject[0].is_field;
    const Formula first = is_row_by_row ? subject[0].value : first_of(subject[0], subject[0].value);
    Formula all = truth(true);
    for (const Referent& member : subject) {
        require(member.guard == truth(true));
        Formula equal = compared("=", member.value, first, context);
        all = both(std::move(all), is_row_by_row ? std::move(equal) : for_each(member, std::move(equal)));
    }
    return all;
}

// Of each list by itself.
Formula list_claim(const Syntax& said, const Referent& list, const Context& context) {
    if (said.head == "shape") {
        const Shape& shape = *shape_named(said[0].token.spelling);
        const bool is_order = &shape == &ascending || &shape == &descending;
        require(is_order || (list.value.op == Op::Tuple && list.value.operands.size() == 2));
        return shaped(shape, {collection({list})});
    }
    if (said.head == "neighbours") {
        const std::size_t which = list.loops.back().which;
        const Formula next = substituted(list.value, which, formula(Op::Add, {index(which), constant(1)}));
        return for_each(list, compared(said[0].head, list.value, next, context));
    }
    const Formula all = gathered(list, as_number(list.value, context));
    if (said.head == "summed") return predicate(said[0], {{{formula(Op::Sum, {all})}}}, context);
    const Formula count = formula(Op::Sum, {gathered(list, constant(1))});
    const Formula low = amount(said[0][0], context);
    const Formula size =
        formula(Op::Subtract, {formula(Op::Add, {amount(said[0][1], context), constant(1)}), low});
    return both(both(formula(Op::Equal, {count, size}), for_each(list, within(list.value, said[0], context))),
                shaped(permutation, {all, low, amount(said[0][1], context)}));
}

Formula collective(const Syntax& said, const Referents& subject, const Context& context) {
    const std::string_view head = said.head;
    if (head == "not-all") return negated(predicate(said[0], subject, context.supposing()));
    if (head == "not") {
        // "The elements will not be equal": none of them, or not all?
        const bool is_a_pair = subject.size() == 2 && (!is_many(subject[0]) || subject[0].is_field);
        require(is_a_pair || (subject.size() == 1 && !is_among(said[0].head, "same/alike")));
        return negated(predicate(said[0], subject, context.denying()));
    }
    if (head == "or") {
        Formula first = predicate(said[0], subject, context.supposing());
        return either(std::move(first), predicate(said[1], subject, context.supposing()));
    }
    if (head == "distinct") return all_different(subject, context);
    if (head == "unlike") return all_different(measured(said[0], subject, context), context);
    if (head == "same") return all_equal(subject, context);
    if (head == "alike") {
        require(subject.size() > 1 || is_many(subject[0]));
        return all_equal(measured(said[0], subject, context), context);
    }
    if (head == "graph" || head == "no-loops")
        return graph_claim(head == "graph" ? said[0].token.spelling : "no-loops", subject[0], context);
    if (head == "coprime" || head == "disjoint") {
        require(subject.size() > 1);
        return each_pair(subject, [&](const Formula& a, const Formula& b) {
            if (head == "coprime")
                return formula(Op::Equal, {formula(Op::Gcd, {as_number(a, context), as_number(b, context)}),
                                           constant(1)});
            const Referent x = spread({{a}}, context), y = spread({{b}}, context);
            return for_each(x, for_each(y, compared("!=", x.value, y.value, context)));
        });
    }
    if (head == "summed" && subject.size() > 1 && !is_many(subject[0]) &&
        context.scope.format_of(subject[0].value).is_number())
        return predicate(said[0], {{{formula(Op::Sum, {collection(subject)})}}}, context);
    Formula all = truth(true);
    for (const Referent& member : subject) {
        require(subject.size() == 1 || !member.is_field);
        all = both(std::move(all), list_claim(said, spread(member, context), context));
    }
    return all;
}

// "exactly one 'S' and 'E'" counts each by itself.
Formula tally(const Syntax& quantity, const Syntax& thing, const Context& context) {
    if (thing.head == "list") {
        Formula first = tally(quantity, thing[0], context);
        return both(std::move(first), tally(quantity, thing[1], context));
    }
    // Of an array, "50 characters" may be meant of all its strings, of each, or as a slip for elements.
    const Format& format = context.scope.format_of(context.it[0].value);
    require(format.kind != Format::Kind::Array || format.is_concatenated() || thing[1].head != "true" ||
            noun_text(thing[0]) != "character");
    // "between 1 and 50 prices" are the elements, but "at least two peaks" need not be.
    const Syntax members{quantity.head == "between" ? "things-like" : "parts-like", {thing, {"it"}}};
    return claim({"is", {{"count", {members}}, quantity}}, context);
}

Formula tallies(std::string_view sign, const Syntax& list, const Context& context) {
    if (list.head == "tally") return tally({sign, {list[0]}}, list[1], context);
    Formula first = tallies(sign, list[0], context);
    return both(std::move(first), tallies(sign, list[1], context));
}

// "10 distinct integers" gives the size, unless another sentence does. Then it counts the different ones.
Formula all_distinct(const Syntax& said, const Context& context) {
    require(is_among(said[0].head, "=/between"));
    if (!context.scope.may_guess) throw Declined{true};
    const Referent& whole = context.it[0];
    for (const Rule& rule : context.scope.book.rules) {
        require(!mentions(rule.claim, [&](const Formula& part) {
            return (part.op == Op::Size || part.op == Op::Length) && part[0].place == whole.value.place &&
                   core_of(rule.claim).op != Op::Shaped && !core_of(rule.claim).operands.empty() &&
                   core_of(rule.claim)[0] == part;
        }));
    }
    Formula size = tally(said[0], {"like", {said[1], {"true"}}}, context);
    return both(std::move(size), all_different(parts(said[1], {"it"}, context), context));
}

// The same members, as often.
Formula rearranged(const Referent& mine, const Referent& other) {
    constexpr std::size_t probe = first_own_index - 1;
    const Loop loop = mine.loops.back();
    const Formula value = substituted(mine.value, loop.which, index(probe));
    const auto uses_in = [&](Referent list) {
        list.guard = formula(Op::Equal, {list.value, value});
        return formula(Op::Sum, {gathered(list, constant(1))});
    };
    return both(formula(Op::Equal, {loop.count, other.loops.back().count}),
                for_all(probe, loop.count, formula(Op::Equal, {uses_in(mine), uses_in(other)})));
}

Formula of_number(const Syntax& said, const Formula& subject, const Context& context) {
    const std::string_view head = said.head;
    const Formula value = as_number(subject, context);
    if (head == "prime" || head == "power-of-two")
        return formula(head == "prime" ? Op::Prime : Op::PowerOfTwo, {value});
    if (head == "multiple" || head == "divides") {
        std::vector<Formula> operands = {value, amount(said[0], context)};
        if (head == "divides") std::swap(operands[0], operands[1]);
        return formula(Op::Equal, {formula(Op::Remainder, std::move(operands)), constant(0)});
    }
    const Format::Kind kind = value.is_path() ? context.scope.format_of(value).kind : Format::Kind::Integer;
    if (head == "digits") {
        require(kind == Format::Kind::Numeral);
        return both(formula(Op::Equal, {formula(Op::Length, {value}), amount(said[0], context)}),
                    formula(Op::AtMost, {constant(0), value}));
    }
    require(subject.op != Op::Character &&
            (head == "numeric" || (head == "integer" && kind != Format::Kind::Real)));
    return truth(true);
}

// "5 letters" are all that a string has, but "one letter" and "5 'x's" are counted among others.
Formula filled(const Syntax& quantity, const CharSet& set, const Context& context) {
    const bool is_few = quantity.head == "=" && quantity[0].head == "number" &&
                        quantity[0].token.number < 2 &&
                        (quantity[0].token.number == 0 || !quantity[0].token.spelling.empty() ||
                         context.scope.book.known.empty());
    require(set.count() > 1 && !is_few && !is_among(quantity.head, ">=/>"));
    require(context.scope.format_of(context.it[0].value).is_string());
    const Term each = characters_of(context.it[0]);
    return for_each(each, among(each.value, set));
}

Formula of_text(const Syntax& said, const Referent& subject, const Context& context) {
    const std::string_view head = said.head;
    const Formula& value = subject.value;
    require(value.is_path());
    if (value.op == Op::Character) {
        require(head == "among" || head == "single");
        return among(value, characters(head == "among" ? said[0] : said[0][0]));
    }
    if (head == "format") return formatted(said[0], subject, context);
    if (head == "filled") return filled(said[0], characters(said[1]), context);
    if (head == "single") {
        require(context.scope.format_of(value).kind == Format::Kind::Text);
        return both(formula(Op::Equal, {formula(Op::Length, {value}), constant(1)}),
                    of_text(said[0], subject, context));
    }
    if (head == "among" && context.scope.format_of(value).kind == Format::Kind::Integer) {
        require(characters(said[0]) == characters_from('0', '9'));
        return formula(Op::Between, {value, constant(0), constant(9)});
    }
    Formula all = truth(true);
    const Referents strings = strings_in(subject, context.scope);
    require(!strings.empty() || head == "padded");
    for (const Referent& text : strings) {
        const Term each = characters_of({text.value});
        Formula kept = head == "among"     ? for_each(each, among(each.value, characters(said[0])))
                       : head == "spacing" ? spacing(characters(said[0]), said[1], text.value)
                       : head == "holds"   ? negated(holds_text(text.value, said[0].token.spelling))
                                           : negated(formula(Op::Padded, {text.value}));
        all = both(std::move(all), for_each(text, std::move(kept)));
    }
    return head == "holds" || head == "padded" ? negated(std::move(all)) : all;
}

// Of the one value that the context is about.
Formula of_one(const Syntax& said, const Context& context) {
    const std::string_view head = said.head;
    const Referent& subject = context.it[0];
    if (head == "true" || head == "absent") return truth(true);
    if (head == "that")
        return claim(said[0], {context.scope, context.letters, context.it, context.it, context.is_asserted,
                               context.is_denied});
    if (head == "not" || head == "not-any") return negated(predicate(said[0], {subject}, context.denying()));
    if (head == "or") return collective(said, {subject}, context);
    if (is_among(head, "=/!=/</<=/>/>=/prefix")) return comparison(head, subject.value, said[0], context);
    if (head == "compare") return comparison(said[0].head, subject.value, said[1], context);
    if (head == "between") return within(subject.value, said, context);
    if (is_among(head, "among/single/filled/format/padded/spacing/holds"))
        return of_text(said, subject, context);
    if (is_among(head, "integer/numeric/prime/power-of-two/multiple/divides/digits"))
        return of_number(said, subject.value, context);
    require(subject.value.is_path() && subject.value.op != Op::Character);
    if (head == "tally") return tally(said[0], said[1], context);
    if (head == "tallies") return tallies(said[0].head, said[1], context);
    if (head == "all-distinct") return all_distinct(said, context);
    require(head == "rearranged");
    return rearranged(spread(subject, context), spread({{single(said[0], context)}}, context));
}

}  // namespace

Formula predicate(const Syntax& said, const Referents& subject, const Context& context) {
    if (said.head == "and") {
        Formula first = predicate(said[0], subject, context);
        return both(std::move(first), predicate(said[1], subject, context));
    }
    if (is_collective(said)) return collective(said, subject, context);
    Formula all = truth(true);
    for (const Referent& member : subject) {
        Formula kept = of_one(
            said, member.guard == truth(true) ? context.about(member) : context.about(member).supposing());
        all = both(std::move(all),
                   member.is_field && !member.is_each ? std::move(kept) : for_each(member, std::move(kept)));
    }
    return all;
}

}  // namespace tckit::grammar

// Predicates that are said of all the members of the subject together.
#include <algorithm>

#include "hunt/grammar/meaning.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

bool is_many(const Referent& member) {
    return !member.loops.empty();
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
        require(is_order ||
                (&shape == &balanced ? list.value.op == Op::Character && list.loops.size() == 1
                                     : list.value.op == Op::Tuple && list.value.operands.size() == 2));
        return shaped(shape, {collection({list})});
    }
    if (said.head == "strictly")
        return both(list_claim(said[0], list, context), all_different({list}, context));
    if (said.head == "separated") {
        require(list.value.op == Op::Item &&
                context.scope.format_of(list.value[0]).text == said[0].token.spelling);
        return for_each({{}, {list.loops.begin(), list.loops.end() - 1}},
                        spacing(characters(said[0]), {"doubled"}, list.value[0]));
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
    if (said.parts.size() == 1 && low.op == Op::Constant)
        define_if_open(said[0][1], formula(Op::Add, {count, constant(low.constant - 1)}), context);
    const Formula high = amount(said[0][1], context);
    const Formula times = said.parts.size() > 1 ? amount(said[1], context) : constant(1);
    const Formula size = formula(Op::Subtract, {formula(Op::Add, {high, constant(1)}), low});
    return both(both(formula(Op::Equal, {count, formula(Op::Multiply, {size, times})}),
                     for_each(list, within(list.value, said[0], context))),
                shaped(times == constant(1) ? permutation : equally_often, {all, low, high}));
}

}  // namespace

bool is_collective(const Syntax& said) {
    if (is_among(said.head, "and/or/not"))
        return std::any_of(said.parts.begin(), said.parts.end(), is_collective);
    return is_among(said.head,
                    "distinct/same/alike/unlike/shape/permutation/neighbours/coprime/disjoint/summed/"
                    "not-all/graph/no-loops/strictly/separated");
}

Referent spread(const Referent& member, const Context& context) {
    if (is_many(member)) return member;
    const Referents inner = parts_of("part", member, context);
    require(inner.size() == 1 && is_many(inner[0]));
    return inner[0];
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
    if (head == "distinct") {
        // "will appear at most once in A" is about A's own parts.
        require(said.parts.empty() || referents(said[0], context)[0].family == subject[0].family);
        return all_different(subject, context);
    }
    if (head == "unlike") return all_different(measured(said[0], subject, context), context);
    if (head == "same") return all_equal(subject, context);
    if (head == "alike") {
        require(subject.size() > 1 || is_many(subject[0]));
        return all_equal(measured(said[0], subject, context), context);
    }
    // Of fields, this only repeats their template.
    if (head == "separated" && subject[0].value.op == Op::Field) {
        const Formats& parts = context.scope.format_of(subject[0].value[0]).parts;
        require(std::any_of(parts.begin(), parts.end(),
                            [&](const Format& part) { return part.text == said[0].token.spelling; }));
        return truth(true);
    }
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
        if (head == "graph" || head == "no-loops") {
            all = both(std::move(all),
                       graph_claim(head == "graph" ? said[0].token.spelling : "no-loops", member, context));
            continue;
        }
        const bool is_of_numbers = !is_many(member) && (head == "permutation" || head == "summed");
        const Referents numbers = is_of_numbers ? parts_of("integer", member, context) : Referents();
        all = both(std::move(all),
                   list_claim(said, spread(numbers.size() == 1 ? numbers[0] : member, context), context));
    }
    return all;
}

}  // namespace tckit::grammar

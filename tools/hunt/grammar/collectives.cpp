// Predicates that are said of all the members of the subject together.
#include <algorithm>

#include "base/strings.h"
#include "hunt/grammar/heads.h"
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
        require(!is_many(subject[a]) || subject[a].is_field,
                "it may be meant of each list, or of all together");
        for (std::size_t b = a + 1; b < subject.size(); ++b)
            all = both(std::move(all), relation(subject[a].value, subject[b].value));
    }
    return all;
}

// Rows are told apart by their columns.
Formula as_tuple(const Formula& value, const Scope& scope) {
    if (!value.is_path() || scope.format_of(value).kind != Format::Kind::Array) return value;
    const Format& row = scope.format_of(value);
    Formula tuple{Op::Tuple};
    for (std::size_t at = 0; at < width_of(row, scope.book); ++at)
        tuple.operands.push_back(item_of(value, row, constant(at)));
    // Where both ways are one edge, it is safer to take them for one.
    const bool are_edges = value.op == Op::Item && scope.format_of(value[0]).name.starts_with("edge");
    if (are_edges && tuple.operands.size() == 2 && contains(scope.story, "undirected"))
        tuple.text = "unordered";
    require(!tuple.operands.empty() && row.parts[0].kind != Format::Kind::Array);
    return tuple;
}

// "The elements of A and B will be distinct" has two readings, unless they are taken together or an example
// has a value in both. "n and the elements of A" has one.
Formula all_different(const Referents& subject, const Context& context) {
    const auto is_list = [](const Referent& member) { return is_many(member) && !member.is_field; };
    const bool is_one_family = every_item(subject, [&](const Referent& member) {
        return member.family == subject[0].family && is_list(member);
    });
    const bool is_one_list = std::count_if(subject.begin(), subject.end(), is_list) == 1 &&
                             every_item(subject, [&](const Referent& member) {
                                 return member.value.is_path() && context.format_of(member.value).is_number();
                             });
    if (subject.size() > 1 && !is_one_family && every_item(subject, is_list) &&
        !context.scope.book.known_keep(shaped(distinct, {collection(subject)})))
        return every(subject, [&](const Referent& list) { return all_different({list}, context); });
    if (subject.size() > 1 && !is_one_family && !is_one_list)
        return each_pair(subject,
                         [&](const Formula& a, const Formula& b) { return compared("!=", a, b, context); });
    Referents members = subject;
    if (members.size() == 1 && members[0].value.op == Op::Tuple) members[0] = over_letters(members[0]);
    if (members.size() == 1) members[0] = spread(members[0], context);
    for (Referent& member : members) member.value = as_tuple(member.value, context.scope);
    // Of a whole grid, this may be meant of each row.
    require(members[0].value.op != Op::Character || members[0].loops.size() == 1);
    return shaped(members[0].value.text == "unordered" ? distinct_unordered : distinct,
                  {collection(members)});
}

Formula all_equal(const Syntax&, const Referents& given, const Context& context) {
    Referents subject = given;
    if (subject.size() == 1 && !is_many(subject[0])) {
        // "The number of characters in each element" has left its index free.
        const auto is_own = [](const Formula& part) {
            return part.op == Op::Index && part.which >= first_own_index;
        };
        subject[0] =
            spread(mentions(subject[0].value, is_own) ? over_letters(subject[0]) : subject[0], context);
    }
    const bool is_row_by_row = subject.size() > 1 && subject[0].is_field;
    const Formula first = is_row_by_row ? subject[0].value : first_of(subject[0], subject[0].value);
    return every(subject, [&](const Referent& member) {
        require(member.guard == truth(true));
        const Formula agrees = compared("=", member.value, first, context);
        return is_row_by_row ? agrees : for_each(member, agrees);
    });
}

// (distinct SOURCE): "will appear at most once in A" is about A's own parts.
Formula different(const Syntax& said, const Referents& subject, const Context& context) {
    require(said.parts.empty() || referents(said[0], context)[0].family == subject[0].family);
    return all_different(subject, context);
}

// (alike ASPECT) and (unlike ASPECT), as of their lengths.
Formula by_aspect(const Syntax& said, const Referents& subject, const Context& context) {
    require(subject.size() > 1 || is_many(subject[0]));
    Referents measures = subject;
    for (Referent& member : measures) {
        const Referents values = referents(said[0], context.about(member));
        require(values.size() == 1 && !is_many(values[0]));
        member.value = values[0].value;
    }
    return said.head == "alike" ? all_equal(said, measures, context) : all_different(measures, context);
}

Formula pairwise(const Syntax& said, const Referents& subject, const Context& context) {
    require(subject.size() > 1);
    return each_pair(subject, [&](const Formula& a, const Formula& b) {
        if (said.head == "coprime")
            return equal(formula(Op::Gcd, {as_number(a, context), as_number(b, context)}), constant(1));
        const Referent x = spread({{a}}, context), y = spread({{b}}, context);
        return for_each(x, for_each(y, compared("!=", x.value, y.value, context)));
    });
}

// (separated TEXT) only repeats what a format says, and rules out a double separator.
Formula separated(const Syntax& said, const Referents& subject, const Context& context) {
    const Formula& value = subject[0].value;
    require(value.op == Op::Field || (value.op == Op::Item && subject.size() == 1 && is_many(subject[0])));
    const Format& whole = context.format_of(value[0]);
    const auto has_it = [&](const Format& format) { return format.text == said[0].token.spelling; };
    require(has_it(whole) || any_item(whole.parts, has_it));
    return value.op == Op::Field ? truth(true) : spacing(characters(said[0]), {"doubled"}, value[0]);
}

// The head is the name of a shape, or (strictly ORDER).
Formula has_shape(const Syntax& said, const Referent& list, const Context& context) {
    if (said.head == "strictly")
        return both(has_shape(said[0], list, context), all_different({list}, context));
    const Shape& shape = *shape_named(said.head);
    const bool is_order = &shape == &ascending || &shape == &descending;
    require(!is_order || !list.value.is_path() || context.format_of(list.value).kind != Format::Kind::Array);
    require(is_order ||
            (&shape == &balanced ? list.value.op == Op::Character && list.loops.size() == 1
                                 : list.value.op == Op::Tuple && list.value.operands.size() == 2));
    // A story may begin with the order that its array had before it was rotated.
    const Formula kept = shaped(shape, {collection({list})});
    const bool was_rotated = &shape == &ascending && contains(context.scope.story, "rotated") &&
                             !context.scope.book.known_keep(kept);
    return was_rotated ? shaped(rotated, kept.operands) : kept;
}

// (permutation SPAN), or with how often each value occurs.
Formula permutes(const Syntax& said, const Referent& list, const Context& context) {
    const Formula all = gathered(list, as_number(list.value, context));
    const Formula count = formula(Op::Sum, {gathered(list, constant(1))});
    const Formula low = amount(said[0][0], context);
    if (said.parts.size() == 1 && low.op == Op::Constant)
        define_if_open(said[0][1], count + constant(low.constant - 1), context);
    const Formula high = amount(said[0][1], context);
    const Formula times = said.parts.size() > 1 ? amount(said[1], context) : constant(1);
    const Formula size = high + 1 - low;
    return both(both(equal(count, formula(Op::Multiply, {size, times})),
                     for_each(list, within(said[0], list, context))),
                shaped(times == constant(1) ? permutation : equally_often, {all, low, high}));
}

// Of each list by itself. "Each element of W will be sorted" makes a list of each element.
Formula of_lists(const Syntax& said, const Referents& subject, const Context& context) {
    const bool permutes_numbers = said.head == "permutation";
    return every(subject, [&](const Referent& member) {
        require(subject.size() == 1 || !member.is_field);
        if (!member.down.empty())
            return for_each(member, has_shape(said, {{member.value, member.down}}, context));
        // "The rows are sorted" is said of each.
        const bool is_each = member.is_each || (is_many(member) && member.value.is_path() &&
                                                subject.size() > 1 && !subject.back().down.empty());
        const Referent one = is_each ? context.about(member).it[0] : member;
        const Referents numbers =
            permutes_numbers && !is_many(one) ? parts_of("integer", one, context) : Referents();
        Formula kept = (permutes_numbers ? permutes : has_shape)(
            said, spread(numbers.size() == 1 ? numbers[0] : one, context), context);
        return is_each ? for_each(member, std::move(kept)) : std::move(kept);
    });
}

// (summed QUANTITY)
Formula adding_up(const Syntax& said, const Referents& subject, const Context& context) {
    const bool is_each = subject[0].is_each ||
                         (subject[0].value.is_path() && !context.format_of(subject[0].value).is_number());
    const Syntax total{"that", {{"is", {{"sum", {{"it"}}}, said[0]}}}};
    if (is_each) return predicate(total, subject, context);
    return claim(total[0], {context.scope, context.letters, subject, subject, context.is_asserted});
}

Formula negation(const Syntax& said, const Referents& subject, const Context& context) {
    if (said.head == "not-all") return negated(predicate(said[0], subject, context.supposing()));
    // "The elements will not be equal": none of them, or not all?
    const bool is_a_pair = subject.size() == 2 && (!is_many(subject[0]) || subject[0].is_field);
    require(is_a_pair || (subject.size() == 1 && !is_among(said[0].head, "same/alike")));
    return negated(predicate(said[0], subject, context.denying()));
}

Formula disjunction(const Syntax& said, const Referents& subject, const Context& context) {
    Formula first = predicate(said[0], subject, context.supposing());
    return either(std::move(first), predicate(said[1], subject, context.supposing()));
}

constexpr Head collective_table[] = {
    {"distinct", different},
    {"same", all_equal},
    {"alike unlike", by_aspect},
    {"coprime disjoint", pairwise},
    {"separated", separated},
    {"ascending descending strictly permutation balanced general-position", of_lists},
    {"simple-polygon convex-polygon strictly-convex-polygon clockwise counterclockwise", of_lists},
    {"summed", adding_up},
    {"not not-all", negation},
    {"or", disjunction},
    {"or", [](const Syntax& said, const Referent& one,
              const Context& context) { return disjunction(said, {one}, context); }},
};

}  // namespace

const std::span<const Head> collective_heads = collective_table;

bool is_collective(const Syntax& said) {
    if (is_among(said.head, "and/or/not")) return any_item(said.parts, is_collective);
    return role_of<AsCollective>(said) != nullptr;
}

Referent spread(const Referent& member, const Context& context) {
    if (is_many(member)) return member;
    Referents inner = parts_of("part", member, context);
    if (inner.empty()) inner = {over_letters(member)};  // "nums[i] is unique"
    require(inner.size() == 1 && is_many(inner[0]), "it is said only of a list");
    return inner[0];
}

}  // namespace tckit::grammar

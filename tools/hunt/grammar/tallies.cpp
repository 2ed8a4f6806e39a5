// How often things occur: tally, tallies, each-kind, each-present, each-value, all-distinct, rearranged.
#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

// Past the indexes of letters, and short of those of lists.
constexpr std::size_t probe = first_own_index - 1;

Formula uses_of(const Formula& value, Referent list) {
    list.guard = both(std::move(list.guard), formula(Op::Equal, {list.value, value}));
    return formula(Op::Sum, {gathered(list, constant(1))});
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

// "Each letter will occur twice": each of the alphabet, or else each that is there at all.
Formula each_kind(const Syntax& said, const Context& context) {
    const Syntax &times = said[0], &thing = said[1];
    if (thing.head == "list") return tally(times, thing, context);
    const Referents members = referents({"parts-like", {thing, {"it"}}}, context);
    const Referent& all = members[0];
    const bool is_marked = all.guard.op == Op::Among && all.value.op == Op::Character;
    if (all.guard.op == Op::Equal || (is_marked && all.guard.set.count() == 1))
        return tally(times, thing, context);
    require(members.size() == 1 && !all.loops.empty());
    Formula kept = truth(true);
    if (said.head == "each-kind") {
        const std::string kinds = text_of(all.guard.set & context.scope.format_of(all.value).alphabet);
        require(is_marked && !kinds.empty() && !is_among(times.head, "</<="));
        for (const char character : kinds) {
            const Syntax one{"among", {{"text", {}, {.spelling = {character}}}}};
            kept = both(std::move(kept), tally(times, {"like", {{"character"}, one}}, context));
        }
        return kept;
    }
    require(!is_among(times.head, ">/>="));
    Referent each = all;
    for (Loop& loop : each.loops) {
        const Formula twin = index(probe - 2 - static_cast<std::size_t>(&loop - each.loops.data()));
        for (Formula* part : {&each.value, &each.guard, &each.loops.back().count})
            *part = substituted(std::move(*part), loop.which, twin);
        loop.which = twin.which;
    }
    return for_each(each, predicate(times, {{{uses_of(each.value, all)}}}, context.supposing()));
}

// "Each integer between 1 and N will occur at least once."
Formula each_value(const Syntax& span, const Syntax& times, const Context& context) {
    const Referents members = parts_of("integer", context.it[0], context);
    require(members.size() == 1 && !members[0].loops.empty());
    if (times.head == "=") return collective({"permutation", {span, times[0]}}, members, context);
    const Formula low = amount(span[0], context);
    const Formula count =
        formula(Op::Subtract, {formula(Op::Add, {amount(span[1], context), constant(1)}), low});
    require(count.op != Op::Constant || count.constant < 1000);
    const Formula uses = uses_of(formula(Op::Add, {index(probe), low}), members[0]);
    return for_all(probe, count, predicate(times, {{{uses}}}, context.supposing()));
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
    return both(std::move(size), collective({"distinct"}, parts(said[1], {"it"}, context), context));
}

// The same members, as often.
Formula rearranged(const Referent& mine, const Referent& other) {
    const Loop loop = mine.loops.back();
    const Formula value = substituted(mine.value, loop.which, index(probe));
    return both(
        formula(Op::Equal, {loop.count, other.loops.back().count}),
        for_all(probe, loop.count, formula(Op::Equal, {uses_of(value, mine), uses_of(value, other)})));
}

}  // namespace

Formula counting(const Syntax& said, const Context& context) {
    const std::string_view head = said.head;
    if (head == "tally") return tally(said[0], said[1], context);
    if (head == "tallies") return tallies(said[0].head, said[1], context);
    if (head == "each-kind" || head == "each-present") return each_kind(said, context);
    if (head == "each-value") return each_value(said[0], said[1], context);
    if (head == "all-distinct") return all_distinct(said, context);
    require(head == "rearranged");
    return rearranged(spread(context.it[0], context), spread({{single(said[0], context)}}, context));
}

}  // namespace tckit::grammar

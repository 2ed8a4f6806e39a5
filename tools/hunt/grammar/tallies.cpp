// How often things occur in the array or string that the context is about.
#include "hunt/grammar/heads.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

// Past the indexes of letters, and short of those of lists.
constexpr std::size_t probe = first_own_index - 1;

Formula uses_of(const Formula& value, Referent list) {
    list.guard = both(std::move(list.guard), equal(list.value, value));
    return formula(Op::Sum, {gathered(list, constant(1))});
}

// (tally QUANTITY THING). "exactly one 'S' and 'E'" counts each by itself.
Formula tally(const Syntax& said, const Referent& whole, const Context& context) {
    const Syntax &quantity = said[0], &thing = said[1];
    if (thing.head == "list")
        return predicate({"and", {{"tally", {quantity, thing[0]}}, {"tally", {quantity, thing[1]}}}}, {whole},
                         context);
    // In "at least one 'S' and two 'E's", the second is (again 2 THING).
    if (thing.head == "again") {
        require(is_among(quantity.head, "=/<=/>="));
        return tally({"tally", {{quantity.head, {thing[0]}}, thing[1]}}, whole, context);
    }
    require(whole.value.is_path() && (whole.value.op != Op::Character || !whole.down.empty()));
    // Of an array, "50 characters" may be meant of all its strings, of each, or as a slip for elements.
    const Format& format = context.format_of(whole.value);
    require(format.kind != Format::Kind::Array || format.is_concatenated() || thing[1].head != "true" ||
            noun_text(thing[0]) != "character");
    // "between 1 and 50 prices" are the elements, but "at least two peaks" need not be.
    const Syntax members{quantity.head == "between" ? "things-like" : "parts-like", {thing, {"it"}}};
    return claim({"is", {{"count", {members}}, quantity}}, context);
}

// "Each letter will occur at most twice". With a lower bound, it would matter which letters there must be.
Formula each_present(const Syntax& said, const Referent& whole, const Context& context) {
    const Syntax &times = said[0], &thing = said[1];
    if (thing.head == "list") return tally(said, whole, context);
    const Referents members = referents({"parts-like", {thing, {"it"}}}, context);
    const Referent& all = members[0];
    if (all.guard.op == Op::Equal || (all.guard.op == Op::Among && all.guard.set.count() == 1))
        return tally(said, whole, context);
    require(members.size() == 1 && !all.loops.empty());
    require(times.head == "not" ? is_among(times[0].head, ">/>=") : is_among(times.head, "</<="));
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
Formula each_value(const Syntax& said, const Referent& whole, const Context& context) {
    const Syntax &span = said[0], &times = said[1];
    const Referents members = parts_of("integer", whole, context);
    require(members.size() == 1 && !members[0].loops.empty());
    if (times.head == "=") return predicate({"permutation", {span, times[0]}}, members, context);
    const Formula low = amount(span[0], context);
    const Formula count = amount(span[1], context) + 1 - low;
    require(count.op != Op::Constant || count.constant < 1000);
    const Formula uses = uses_of(index(probe) + low, members[0]);
    return for_all(probe, count, predicate(times, {{{uses}}}, context.supposing()));
}

// (all-distinct QUANTITY PREDICATE). "10 distinct integers" gives the size, unless another sentence does.
// Then it counts the different ones, as "at most 10" always does.
Formula sized_and_distinct(const Syntax& said, const Referent& whole, const Context& context) {
    require(is_among(said[0].head, "=/between"));
    if (!context.scope.may_guess) throw Declined{true};
    for (const Rule& rule : context.scope.book.rules) {
        const Formula& core = core_of(rule.claim);
        require(core.operands.empty() || (core[0].op != Op::Size && core[0].op != Op::Length) ||
                core[0][0].place != whole.value.place);
    }
    return predicate(said[1], {whole}, context);
}

// The same members, as often.
Formula rearranged(const Syntax& said, const Referent& whole, const Context& context) {
    const Referent mine = spread(whole, context), other = spread({{single(said[0], context)}}, context);
    const Loop loop = mine.loops.back();
    const Formula beside = substituted(other.value, other.loops.back().which, index(loop.which));
    require(mine.loops.size() == 1 && other.loops.size() == 1 &&
            mine.value.is_character() == beside.is_character());
    return both(equal(loop.count, other.loops.back().count),
                shaped(same_members, {gathered(mine, formula(Op::Tuple, {mine.value, beside}))}));
}

constexpr Head tally_table[] = {
    {"tally", tally},           {"each-present", each_present},
    {"each-value", each_value}, {"all-distinct", sized_and_distinct},
    {"rearranged", rearranged}, {"like again"},
};

}  // namespace

const std::span<const Head> tally_heads = tally_table;

}  // namespace tckit::grammar

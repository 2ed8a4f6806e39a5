// Terms that come to a number: arithmetic, sizes, counts and totals.

#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

template <Op op>
Referents calculated(const Syntax& syntax, const Context& context) {
    std::vector<Formula> operands;
    for (const Syntax& part : syntax.parts) operands.push_back(amount(part, context));
    // "1-50" is a range.
    require(op != Op::Subtract || syntax[0].head != "number" || syntax[0].token.spelling.empty() ||
            syntax[1].head != "number" || operands[1].constant < operands[0].constant);
    require(op != Op::Divide || operands[1] != constant(0));
    return {{{formula(op, std::move(operands))}}};
}

// "1,000,000 (10^6)". A copy may have lost the exponent's place: "(106)".
Referents said_twice(const Syntax& syntax, const Context& context) {
    const Formula first = amount(syntax[0], context);
    const Formula second = amount(syntax[1], context);
    const std::string& digits = syntax[1].token.spelling;
    const Number exponent = digits.starts_with("10") ? Number::from_digits(digits.substr(2)).value_or(0) : 0;
    const Formula size = formula(Op::Abs, {first});
    require(first == second || size == second ||
            (Number(0) < exponent && exponent < 40 && size == constant(power(10, exponent.integer()))));
    return {{{first}}};
}

// One total for each family, or for all if `is_total`.
Referents added_up(const Referents& members, bool is_total,
                   const std::function<Formula(const Referent&)>& weight) {
    Referents totals;
    for (std::size_t first = 0, end = 0; first < members.size(); first = end) {
        std::vector<Formula> collections;
        for (; end < members.size() && (is_total || members[end].family == members[first].family); ++end) {
            Term term = members[end];
            if (members[end].is_field && members.size() > 1) term.loops.clear();
            collections.push_back(gathered(term, weight(members[end])));
        }
        const bool are_plain =
            !any_item(collections, [](const Formula& part) { return part.op >= Op::Over; });
        Formula total = collections[0];
        for (std::size_t at = 1; at < collections.size(); ++at) total = std::move(total) + collections[at];
        totals.push_back({{are_plain ? total : formula(Op::Sum, {formula(Op::Join, std::move(collections))})},
                          members[first].family});
    }
    return totals;
}

Referents counted(const Syntax& syntax, const Context& context) {
    const Referents members = referents(syntax[0], context);
    require(members.size() > 1 || !members[0].loops.empty());
    return added_up(members, syntax.head == "total", [](const Referent&) { return constant(1); });
}

Referents variety(const Syntax& syntax, const Context& context) {
    const Referents members = referents(syntax[0], context);
    require(members.size() == 1 && !members[0].loops.empty());
    return {{{formula(Op::Variety, {collection(members)})}}};
}

// "The sum of A and B" is one number for two numbers, but has two readings for two arrays.
Referents summed(const Syntax& syntax, const Context& context) {
    Referents members;
    for (const Referent& member : referents(syntax[0], context)) {
        const bool is_whole = member.value.is_path() && member.value.op != Op::Character &&
                              !context.format_of(member.value).parts.empty();
        for (Referent& number : is_whole ? parts_of("integer", member, context) : Referents{member})
            members.push_back(std::move(number));
    }
    if (members.size() == 1 && members[0].loops.empty()) members[0] = over_letters(members[0]);
    for (const Referent& member : members)
        require(member.loops.empty() || member.is_field || member.family == members[0].family);
    require(members.size() > 1 || !members[0].loops.empty());
    return added_up(members, true, [&](const Referent& member) { return as_number(member.value, context); });
}

template <Op op>
Referents folded(const Syntax& syntax, const Context& context) {
    Referents members = referents(syntax[0], context);
    require(members.size() == 1);
    if (members[0].loops.empty()) members = parts_of("integer", members[0], context);
    if (members.size() == 1 && members[0].loops.empty()) members[0] = over_letters(members[0]);
    require(members.size() == 1 && !members[0].loops.empty());
    return {{{formula(op, {gathered(members[0], as_number(members[0].value, context))})}}};
}

Referent sized(const Syntax&, Referent member, const Context& context) {
    require(member.value.is_path() && member.value.op != Op::Character);
    const Format& format = context.format_of(member.value);
    require(format.kind >= Format::Kind::Array);
    member.value = size_of(std::move(member.value), format);
    return member;
}

// Bars also give the size of what is no number.
Referent absolute(const Syntax& syntax, Referent member, const Context& context) {
    if (syntax.head == "bars" && member.value.is_path() && !context.format_of(member.value).is_number())
        return sized(syntax, std::move(member), context);
    member.value = formula(Op::Abs, {as_number(member.value, context)});
    return member;
}

// The difference between any two.
Referent gap(const Syntax&, Referent member, const Context& context) {
    require(!member.loops.empty());
    const Term other = others_of(member);
    member.value = formula(Op::Abs, {other.value - as_number(member.value, context)});
    member.loops.push_back(other.loops[0]);
    member.guard = both(std::move(member.guard), other.guard);
    return member;
}

Referents alphabet_size(const Syntax& syntax, const Context&) {
    return {{{constant(characters(syntax[0]).count())}}};
}

// clang-format off
constexpr Head measure_table[] = {
    {"+", calculated<Op::Add>},       {"-", calculated<Op::Subtract>},  {"*", calculated<Op::Multiply>},
    {"/", calculated<Op::Divide>},    {"%", calculated<Op::Remainder>}, {"^", calculated<Op::Power>},
    {"min", calculated<Op::Min>},     {"max", calculated<Op::Max>},     {"gcd", calculated<Op::Gcd>},
    {"floor", calculated<Op::Floor>}, {"root", calculated<Op::Root>},   {"log", calculated<Op::Log>},
    {"product", folded<Op::Product>}, {"least", folded<Op::Least>},     {"greatest", folded<Op::Greatest>},
    {"count total", counted},         {"variety", variety},             {"sum", summed},
    {"size", sized},                  {"abs bars", absolute},           {"gap", gap},
    {"twice", said_twice},            {"alphabet-size", alphabet_size},
};
// clang-format on

}  // namespace

const std::span<const Head> measure_heads = measure_table;

}  // namespace tckit::grammar

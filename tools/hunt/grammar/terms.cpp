// Terms: what a subject or an amount refers to.
#include <algorithm>

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

constexpr std::pair<std::string_view, Op> operators[] = {
    {"+", Op::Add},       {"-", Op::Subtract},  {"*", Op::Multiply}, {"/", Op::Divide},
    {"%", Op::Remainder}, {"^", Op::Power},     {"min", Op::Min},    {"max", Op::Max},
    {"gcd", Op::Gcd},     {"floor", Op::Floor}, {"root", Op::Root},  {"log", Op::Log},
};

constexpr std::pair<std::string_view, Op> folds[] = {
    {"product", Op::Product}, {"least", Op::Least}, {"greatest", Op::Greatest}};

Referents just(Formula value) {
    return {{{std::move(value)}}};
}

Formula calculated(Op op, const Syntax& syntax, const Context& context) {
    std::vector<Formula> operands;
    for (const Syntax& part : syntax.parts) operands.push_back(amount(part, context));
    // "1-50" is a range.
    require(op != Op::Subtract || syntax[0].head != "number" || syntax[0].token.spelling.empty() ||
            syntax[1].head != "number" || operands[1].constant < operands[0].constant);
    require(op != Op::Divide || operands[1] != constant(0));
    return formula(op, std::move(operands));
}

// "1,000,000 (10^6)". A copy may have lost the exponent's place: "(106)".
Formula said_twice(const Syntax& syntax, const Context& context) {
    Formula first = amount(syntax[0], context);
    const Formula second = amount(syntax[1], context);
    const std::string& digits = syntax[1].token.spelling;
    const Number exponent = digits.starts_with("10") ? Number::from_digits(digits.substr(2)).value_or(0) : 0;
    const Formula size = formula(Op::Abs, {first});
    require(first == second || size == second ||
            (Number(0) < exponent && exponent < 40 && size == constant(power(10, exponent.integer()))));
    return first;
}

Referents selected(Referents members, const Syntax& said, const Context& context) {
    for (Referent& member : members) {
        const Context about = context.about(member).supposing();
        member.guard = both(std::move(member.guard), predicate(said, about.it, about));
    }
    return members;
}

// Counted members, as in "the number of 'x' characters". A digit without quotes is a character too.
Referents parts_like(const Syntax& thing, const Syntax& source, const Context& context, Nouns nouns) {
    Referents members;
    if (!context.scope.attempt([&] { members = parts(thing[0], source, context, nouns); })) {
        require(thing[1].head == "among" && (characters(thing[1][0]) & ~characters_from('0', '9')).none());
        members = parts({"digit"}, source, context);
    }
    const Formula& first = members[0].value;
    if (thing[0].head == "member" && is_among(thing[1][0].head, "number/name") && first.is_path() &&
        first.op != Op::Character && context.scope.format_of(first).kind == Format::Kind::Text)
        members = parts({"character"}, source, context);
    return selected(std::move(members), thing[1], context);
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
        const bool are_plain = std::none_of(collections.begin(), collections.end(),
                                            [](const Formula& part) { return part.op >= Op::Over; });
        Formula total = collections[0];
        for (std::size_t at = 1; at < collections.size(); ++at)
            total = formula(Op::Add, {std::move(total), collections[at]});
        totals.push_back({{are_plain ? total : formula(Op::Sum, {formula(Op::Join, std::move(collections))})},
                          members[first].family});
    }
    return totals;
}

Referents counted(const Referents& members, bool is_total) {
    require(members.size() > 1 || !members[0].loops.empty());
    return added_up(members, is_total, [](const Referent&) { return constant(1); });
}

// "The sum of A and B" is one number for two numbers, but has two readings for two arrays.
Referents summed(const Referents& given, const Context& context) {
    Referents members;
    for (const Referent& member : given) {
        const bool is_whole = member.value.is_path() && member.value.op != Op::Character &&
                              !context.scope.format_of(member.value).parts.empty();
        for (Referent& number : is_whole ? parts_of("integer", member, context) : Referents{member})
            members.push_back(std::move(number));
    }
    for (const Referent& member : members)
        require(member.loops.empty() || member.is_field || member.family == members[0].family);
    require(members.size() > 1 || !members[0].loops.empty());
    return added_up(members, true, [&](const Referent& member) { return as_number(member.value, context); });
}

Referents sizes(Referents members, const Context& context) {
    for (Referent& member : members) {
        require(member.value.is_path() && member.value.op != Op::Character);
        const Format& format = context.scope.format_of(member.value);
        require(format.kind >= Format::Kind::Array);
        member.value = size_of(std::move(member.value), format);
    }
    return members;
}

Referents total_size(const Referents& given, const Context& context) {
    Referents strings;
    for (const Referent& whole : given) {
        const Referents inner = strings_in(whole, context.scope);
        require(!inner.empty());
        strings.insert(strings.end(), inner.begin(), inner.end());
    }
    return added_up(sizes(strings, context), true, [](const Referent& length) { return length.value; });
}

Referents tuple(const Syntax& syntax, const Context& context) {
    Referent whole{{{.op = Op::Tuple, .text = syntax.head == "unordered" ? "unordered" : ""}}};
    for (const Referent& member : referents(syntax[0], context)) {
        require(member.loops.empty() || member.is_field);
        require(!member.value.is_path() || context.scope.format_of(member.value).kind != Format::Kind::Array);
        whole.value.operands.push_back(member.value);
    }
    return {whole};
}

// "another element" than the one in hand, or "no other character" than the one that was last spoken of.
Referents others(const Syntax& group, const Context& context) {
    Formula pinned = context.it.empty() ? context.scope.known.pinned : context.it[0].value;
    require(pinned.is_path() && group.head == "parts");
    const Term all = all_at(context.scope.book.formats, pinned.place);
    Referent rest{pinned.op == Op::Character ? characters_of(all) : all};
    if (!group[1].is_absent()) require(referents(group, context)[0].value == rest.value);
    require(!rest.loops.empty());
    if (!context.it.empty()) {
        require(has_free_index(pinned, rest.loops.back().which));
        return {{others_of(rest)}};
    }
    Formula is_pinned = truth(true);
    for (std::size_t depth = 0; depth < rest.loops.size(); ++depth) {
        const Formula* step = &pinned;
        for (std::size_t out = depth + 1; out < rest.loops.size(); ++out) step = &(*step)[0];
        require(step->operands.size() == 2);
        const Formula at = (*step)[1], mine = index(rest.loops[depth].which);
        const bool is_letter = at.op == Op::Index && at.which < first_own_index;
        if (is_letter) pinned = substituted(std::move(pinned), at.which, mine);
        if (!is_letter) is_pinned = both(std::move(is_pinned), formula(Op::Equal, {mine, at}));
    }
    rest.guard = both(std::move(rest.guard), negated(std::move(is_pinned)));
    return {rest};
}

// The element or character that is some steps on.
Formula beside(Formula value, Op direction) {
    require(value.op == Op::Item || value.op == Op::Character);
    value.operands[1] = formula(direction, {value[1], constant(1)});
    return value;
}

// "Corresponding elements of A and B" go by one index, like the fields of one string.
Referents side_by_side(Referents members) {
    require(members.size() > 1);
    for (Referent& member : members) {
        require(member.loops.size() == members[0].loops.size());
        for (std::size_t at = 0; at < member.loops.size(); ++at)
            member.value = substituted(std::move(member.value), member.loops[at].which,
                                       index(members[0].loops[at].which));
        member.is_field = true;
    }
    return members;
}

Referents folded(Op op, Referents members, const Context& context) {
    require(members.size() == 1);
    if (members[0].loops.empty()) members = parts_of("integer", members[0], context);
    require(members.size() == 1 && !members[0].loops.empty());
    return just(formula(op, {gathered(members[0], as_number(members[0].value, context))}));
}

Referents topic(const Context& context) {
    if (!context.it.empty()) return context.it[0].value.op == Op::Length ? context.whole : context.it;
    if (!context.scope.known.subject.empty()) return context.scope.known.subject;
    const Formats& formats = context.scope.book.formats;
    Referents found;
    for (std::size_t which = 0; which < formats.size(); ++which) {
        const bool is_meant = formats.size() == 1 ||
                              std::count(context.scope.topic.begin(), context.scope.topic.end(), which) > 0;
        if (is_meant) found.push_back({{parameter(formats, which)}, formats[which].place});
    }
    return found;
}

// Terms that change each referent of their last part by itself.
Referent changed(const Syntax& syntax, Referent member, const Context& context) {
    const std::string_view head = syntax.head;
    const bool is_array =
        member.value.is_path() && context.scope.format_of(member.value).kind == Format::Kind::Array;
    if (head == "joined") return concatenation(member, context);
    if (head == "each") {
        member.is_each = true;
    } else if (head == "together") {
        member.family = 0;
    } else if (head == "all-of") {
        if (is_array) return parts_of("element", member, context)[0];
    } else if (head == "abs" || head == "bars") {
        const bool has_size = member.value.is_path() && !context.scope.format_of(member.value).is_number();
        if (head == "bars" && has_size) return sizes({member}, context)[0];
        member.value = formula(Op::Abs, {as_number(member.value, context)});
    } else if (head == "diagonal") {
        member = parts_of("element", member, context)[0];
        require(is_array && context.scope.format_of(member.value).kind == Format::Kind::Text);
        member.value = character_of(member.value, index(member.loops.back().which));
    } else if (head == "border") {
        require(is_array && context.scope.format_of(member.value).parts[0].is_string());
        member = parts_of("character", member, context)[0];
        require(member.loops.size() == 2);
        member.guard = truth(false);
        for (const Loop& loop : member.loops) {
            for (const Formula& end : {constant(0), formula(Op::Subtract, {loop.count, constant(1)})})
                member.guard = either(std::move(member.guard), formula(Op::Equal, {index(loop.which), end}));
        }
    } else if (head == "step" || head == "gap") {
        require(!member.loops.empty());
        const Term other = head == "gap" ? others_of(member) : Term{beside(member.value, Op::Add)};
        member.value =
            formula(Op::Abs, {formula(Op::Subtract, {other.value, as_number(member.value, context)})});
        member.loops.insert(member.loops.end(), other.loops.begin(), other.loops.end());
        member.guard = both(std::move(member.guard), other.guard);
    } else {
        require(!member.loops.empty());
        const Formula is_early =
            formula(Op::Less, {index(member.loops.back().which), amount(syntax[0], context)});
        member.guard = both(std::move(member.guard), head == "leading" ? is_early : negated(is_early));
    }
    return member;
}

Referents referents_or_none(const Syntax& syntax, const Context& context) {
    const std::string_view head = syntax.head;
    if (head == "number") return just(constant(syntax.token.number));
    if (head == "text") return just(quotation(syntax.token.spelling));
    if (head == "name") return named(syntax.token, context);
    if (head == "whole") return context.whole;
    if (head == "origin") return just(constant(context.scope.origin));
    if (head == "set-size") return just(constant(characters(syntax[0]).count()));
    if (head == "previous" || head == "next") {
        require(!context.it.empty());
        return just(beside(context.it[0].value, head == "next" ? Op::Add : Op::Subtract));
    }
    if (head == "it" || head == "topic") return topic(context);
    for (const auto& [sign, op] : operators) {
        if (head == sign) return just(calculated(op, syntax, context));
    }
    if (head == "twice") return just(said_twice(syntax, context));
    if (head == "list" || head == "either") {
        Referents members = referents(syntax[0], context);
        for (Referent& member : referents(syntax[1], context)) members.push_back(std::move(member));
        return members;
    }
    if (head == "input") {
        Referents all;
        for (const Format& format : context.scope.book.formats)
            all.push_back({all_at(context.scope.book.formats, format.place), format.place});
        return all;
    }
    if (head == "parts") return parts(syntax[0], syntax[1], context);
    if (head == "parts-like") return parts_like(syntax[0], syntax[1], context, Nouns::Known);
    if (head == "things-like") return parts_like(syntax[0], syntax[1], context, Nouns::AnyPlural);
    if (head == "nth") return nth(syntax[0], syntax[1], syntax[2], context);
    if (head == "at") return nth({"part"}, syntax[1], syntax[0], context);
    if (head == "tuple" || head == "unordered") return tuple(syntax, context);
    if (head == "points") return points(syntax[0], syntax[1], context);
    if (head == "edges") return edges(syntax[0], context);
    if (head == "series") return series(syntax[0], context);
    if (head == "several") return several(syntax[0], syntax[1], context);
    if (head == "letter-count") return {letter_count(syntax[0], syntax[1], context)};
    if (head == "other") return others(syntax[0], context);
    if (head == "such") return selected(referents(syntax[0], context), syntax[1], context);
    if (syntax.parts.empty()) return {};

    const Syntax& inner = syntax.parts.back();
    Referents members = head == "each" && inner.head == "parts"
                            ? parts(inner[0], inner[1], context, Nouns::Any)
                            : referents(inner, context);
    if (head == "count" || head == "total") return counted(members, head == "total");
    if (head == "variety")
        return members.size() == 1 ? just(formula(Op::Variety, {collection(members)})) : Referents();
    if (head == "sum") return summed(members, context);
    if (head == "size") return sizes(std::move(members), context);
    if (head == "total-size") return total_size(members, context);
    if (head == "side-by-side") return side_by_side(std::move(members));
    for (const auto& [name, op] : folds) {
        if (head == name) return folded(op, std::move(members), context);
    }
    if (head == "gcd-of" && members.size() == 2)
        return just(
            formula(Op::Gcd, {as_number(members[0].value, context), as_number(members[1].value, context)}));
    require(is_among(head, "joined/each/together/all-of/abs/bars/diagonal/border/step/gap/leading/trailing"));
    for (Referent& member : members) member = changed(syntax, std::move(member), context);
    return members;
}

}  // namespace

Referents referents(const Syntax& syntax, const Context& context) {
    Referents members = referents_or_none(syntax, context);
    require(!members.empty());
    return members;
}

Formula single(const Syntax& syntax, const Context& context) {
    Referents members = referents(syntax, context);
    require(members.size() == 1 && (members[0].loops.empty() || members[0].is_field) &&
            members[0].guard == truth(true));
    return std::move(members[0].value);
}

Formula amount(const Syntax& syntax, const Context& context) {
    return as_number(single(syntax, context), context);
}

Formula collection(const Referents& members) {
    std::vector<Formula> collections;
    for (const Referent& member : members) collections.push_back(gathered(member, member.value));
    return formula(Op::Join, std::move(collections));
}

}  // namespace tckit::grammar

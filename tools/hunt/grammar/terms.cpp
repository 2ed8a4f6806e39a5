// Terms: what a subject or an amount refers to.

#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

Referents written_value(const Syntax& syntax, const Context&) {
    return {{{syntax.head == "number" ? constant(syntax.token.number) : quotation(syntax.token.spelling)}}};
}

Referents side_by_side(const Syntax& syntax, const Context& context) {
    Referents members = referents(syntax[0], context);
    for (Referent& member : referents(syntax[1], context)) members.push_back(std::move(member));
    return members;
}

Referents whole_input(const Syntax&, const Context& context) {
    Referents all;
    for (std::size_t which = 0; which < context.formats().size(); ++which)
        all.push_back(whole_parameter(which, context.scope));
    return all;
}

Referent selected(const Syntax& syntax, Referent member, const Context& context) {
    const Context about = context.about(member).supposing();
    member.guard = both(std::move(member.guard), predicate(syntax[0], about.it, about));
    return member;
}

// (parts-like (like NOUN PREDICATE) SOURCE), as in "the number of 'x' characters". A digit without quotes is
// a character too.
Referents parts_like(const Syntax& syntax, const Context& context) {
    const Syntax &noun = syntax[0][0], &said = syntax[0][1], &source = syntax[1];
    const Nouns nouns = syntax.head == "things-like" ? Nouns::AnyPlural : Nouns::Known;
    Referents members;
    if (!context.scope.attempt([&] { members = parts(noun, source, context, nouns); })) {
        require(said.head == "among" && (characters(said[0]) & ~characters_from('0', '9')).none());
        members = parts({"digit"}, source, context);
    }
    const Formula& first = members[0].value;
    if (noun.head == "member" && is_among(said[0].head, "number/name") && first.is_path() &&
        first.op != Op::Character && context.format_of(first).kind == Format::Kind::Text)
        members = parts({"character"}, source, context);
    for (Referent& member : members) member = selected({"such", {said}}, std::move(member), context);
    return members;
}

Referents each_of(const Syntax& syntax, const Context& context) {
    const Syntax& inner = syntax[0];
    Referents members =
        inner.head == "parts" ? parts(inner[0], inner[1], context, Nouns::Any) : referents(inner, context);
    for (Referent& member : members) member.is_each = true;
    return members;
}

Referents tuple(const Syntax& syntax, const Context& context) {
    Referent whole{{{.op = Op::Tuple, .text = syntax.head == "unordered" ? "unordered" : ""}}};
    for (const Referent& member : referents(syntax[0], context)) {
        require(member.loops.empty() || member.is_field);
        require(!member.value.is_path() || context.format_of(member.value).kind != Format::Kind::Array);
        whole.value.operands.push_back(member.value);
    }
    return {whole};
}

// "another element" than the one in hand, or "no other character" than the one that was last spoken of.
Referents others(const Syntax& syntax, const Context& context) {
    const Syntax& group = syntax[0];
    Formula pinned = context.it.empty() ? context.scope.known.pinned : context.it[0].value;
    require(pinned.is_path() && group.head == "parts");
    const Term all = all_at(context.formats(), pinned.place);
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
        if (!is_letter) is_pinned = both(std::move(is_pinned), equal(mine, at));
    }
    rest.guard = both(std::move(rest.guard), negated(std::move(is_pinned)));
    return {rest};
}

// The element or character after the one in hand, or before it.
Referents neighbour(const Syntax& syntax, const Context& context) {
    require(!context.it.empty());
    Formula value = context.it[0].value;
    require(value.op == Op::Item || value.op == Op::Character);
    value.operands[1] = syntax.head == "next" ? value[1] + 1 : value[1] - 1;
    return {{{std::move(value)}}};
}

// (shifted NAME STEP), as u_(i+1): the same column, in another row.
Referents in_other_row(const Syntax& syntax, const Context& context) {
    Referents columns = referents(syntax[0], context);
    for (Referent& column : columns) {
        require(column.value.op == Op::Item && column.value[0].op == Op::Item);
        Formula& row = column.value.operands[0].operands[1];
        row = row + amount(syntax[1], context).constant;
    }
    return columns;
}

// Which cells of a grid are neighbours, only the story knows.
Referent in_a_line(const Syntax&, Referent member, const Context&) {
    require(member.loops.size() == 1 && member.guard == truth(true));
    return member;
}

Referents topic(const Syntax&, const Context& context) {
    if (!context.it.empty()) return context.it[0].value.op == Op::Length ? context.whole : context.it;
    if (!context.scope.known.subject.empty()) return context.scope.known.subject;
    const Formats& formats = context.formats();
    Referents found;
    for (std::size_t which = 0; which < formats.size(); ++which) {
        const bool is_meant = formats.size() == 1 || has_item(context.scope.topic, which);
        if (is_meant) found.push_back(whole_parameter(which, context.scope));
    }
    return found;
}

// "each x", where x may be the array itself
Referent all_members(const Syntax&, Referent member, const Context& context) {
    if (member = over_letters(std::move(member)); !member.loops.empty()) return member;
    const bool is_array =
        member.value.is_path() && context.format_of(member.value).kind == Format::Kind::Array;
    return is_array ? parts_of("element", member, context)[0] : std::move(member);
}

// (matches CLAIM) is the number of places at which it holds.
Referents matches(const Syntax& syntax, const Context& context) {
    Referent places = over_letters({{claim(syntax[0], context.supposing())}});
    require(!places.loops.empty());
    places.guard = places.value;
    return {{{formula(Op::Sum, {gathered(places, constant(1))})}}};
}

// The diagonal or the border of a grid.
Referent cells_on(const Syntax& syntax, Referent grid, const Context& context) {
    Referents cells = parts_of("character", grid, context);
    require(cells.size() == 1 && cells[0].loops.size() == 2);
    grid = std::move(cells[0]);
    if (syntax.head == "diagonal") {
        grid.loops.pop_back();
        grid.value.operands[1] = index(grid.loops[0].which);
        return grid;
    }
    grid.guard = truth(false);
    for (const Loop& loop : grid.loops) {
        for (const Formula& end : {constant(0), loop.count - 1})
            grid.guard = either(std::move(grid.guard), equal(index(loop.which), end));
    }
    return grid;
}

// (placed PREDICATE MEMBERS) is those whose position has the predicate.
Referent placed(const Syntax& syntax, Referent member, const Context& context) {
    require(!member.loops.empty());
    member.guard =
        both(std::move(member.guard), predicate(syntax[0], {{{index(member.loops.back().which)}}}, context));
    return member;
}

constexpr Head term_table[] = {
    {"number text", written_value},
    {"name", [](const Syntax& syntax, const Context& context) { return named(syntax.token, context); }},
    {"it topic", topic},
    {"whole", [](const Syntax&, const Context& context) { return context.whole; }},
    {"origin",
     [](const Syntax&, const Context& context) { return Referents{{{constant(context.scope.origin)}}}; }},
    {"input", whole_input},
    {"list either", side_by_side},
    {"parts",
     [](const Syntax& syntax, const Context& context) { return parts(syntax[0], syntax[1], context); }},
    {"parts-like things-like", parts_like},
    {"each", each_of},
    {"nth", nth},
    {"tuple unordered", tuple},
    {"series", series},
    {"letter-count", letter_count},
    {"several", several},
    {"other", others},
    {"previous next", neighbour},
    {"shifted", in_other_row},
    {"matches", matches},
    {"such", selected},
    {"placed", placed},
    {"in-a-line", in_a_line},
    {"all-of", all_members},
    {"diagonal border", cells_on},
    {"joined", [](const Syntax&, Referent member,
                  const Context& context) { return member = concatenation(member, context); }},
    {"together", [](const Syntax&, Referent member, const Context&) { return member.family = 0, member; }},
    {"some any last same-place noun part member element character digit string row column vertex"},
};

}  // namespace

const std::span<const Head> term_heads = term_table;

Referents referents(const Syntax& syntax, const Context& context) {
    return with_in_hand(syntax, context, [&] {
        const AsChange change = role_of<AsChange>(syntax);
        Referents members =
            change == nullptr ? dispatch<AsTerm>(syntax, context) : referents(syntax.parts.back(), context);
        for (std::size_t at = 0; change != nullptr && at < members.size(); ++at)
            members[at] = change(syntax, std::move(members[at]), context);
        require(!members.empty(), "it names nothing in this input");
        return members;
    });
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

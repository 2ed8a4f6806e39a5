// Predicates that are said of each member of the subject by itself.
#include "base/strings.h"
#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

Format::Kind kind_of(const Formula& value, const Context& context) {
    return value.is_path() ? context.format_of(value).kind : Format::Kind::Integer;
}

// (that CLAIM), in which `it` and `whole` are the subject.
Formula such_that(const Syntax& said, const Referent&, const Context& context) {
    Context inner = context;
    inner.whole = context.it;
    return claim(said[0], inner);
}

Formula denial(const Syntax& said, const Referent& one, const Context& context) {
    return negated(predicate(said[0], {one}, context.denying()));
}

// "S will contain 'a'" may give its alphabet, but "will not contain" is plain.
Formula if_denied(const Syntax& said, const Referent& one, const Context& context) {
    require(context.is_denied);
    return predicate(said[0], {one}, context);
}

// A text may turn out to be a numeral, but it is no `bare-number`.
Formula of_number(const Syntax& said, const Referent& one, const Context& context) {
    require(said.head != "bare-number" || kind_of(one.value, context) == Format::Kind::Integer);
    const Formula value = as_number(one.value, context);
    if (said.head == "prime") return formula(Op::Prime, {value});
    if (said.head == "power-of-two") return formula(Op::PowerOfTwo, {value});
    require(!one.value.is_character() &&
            (said.head != "integer" || kind_of(value, context) != Format::Kind::Real));
    return truth(true);
}

Formula divisibility(const Syntax& said, const Referent& one, const Context& context) {
    std::vector<Formula> operands = {as_number(one.value, context), amount(said[0], context)};
    if (said.head == "divides") std::swap(operands[0], operands[1]);
    return equal(formula(Op::Remainder, std::move(operands)), constant(0));
}

Formula has_digits(const Syntax& said, const Referent& one, const Context& context) {
    const Formula value = as_number(one.value, context);
    require(kind_of(value, context) == Format::Kind::Numeral);
    return both(equal(length_of(value), amount(said[0], context)), at_most(constant(0), value));
}

Formula of_strings(const Referent& one, const Context& context,
                   const std::function<Formula(const Formula&)>& test) {
    const Referents strings = strings_in(one, context.scope);
    require(!strings.empty());
    return every(strings, [&](const Referent& text) { return for_each(text, test(text.value)); });
}

// (among SET) is said of a character or of all the characters, and (single SET) of the only one.
Formula has_alphabet(const Syntax& said, const Referent& one, const Context& context) {
    const CharSet set = characters(said[0]);
    if (one.value.is_character()) return among(one.value, set);
    const bool is_single = said.head == "single";
    if (!is_single && one.value.is_path() && kind_of(one.value, context) == Format::Kind::Integer) {
        require(set == characters_from('0', '9'));
        return formula(Op::Between, {one.value, constant(0), constant(9)});
    }
    require(!is_single || kind_of(one.value, context) == Format::Kind::Text);
    return of_strings(one, context, [&](const Formula& text) {
        const Term each = characters_of({text});
        return both(is_single ? equal(each.loops[0].count, constant(1)) : truth(true),
                    for_each(each, among(each.value, set)));
    });
}

// "A binary array" has numbers, and "a binary string" characters.
Formula has_bits(const Syntax&, const Referent& one, const Context& context) {
    const Syntax zero{"number"}, unit{"number", {}, {.number = 1}};
    require(context.is_asserted && one.value.is_path() && !context.format_of(one.value).type.is_linked());
    const bool is_text = !strings_in(one, context.scope).empty();
    return predicate({"between", {zero, unit}}, parts({is_text ? "character" : "integer"}, {"it"}, context),
                     context);
}

// (filled SET QUANTITY). "5 letters" are all that a string has, but "one letter" and "5 'x's" are counted
// among others.
Formula filled(const Syntax& said, const Referent& one, const Context& context) {
    const Syntax& quantity = said[1];
    const bool is_few = is_among(quantity.head, "=/<=") && quantity[0].head == "number" &&
                        quantity[0].token.number < 2 &&
                        (quantity[0].token.number == 0 || !quantity[0].token.spelling.empty() ||
                         context.scope.book.known.empty());
    require(characters(said[0]).count() > 1 && !is_few && !is_among(quantity.head, ">=/>"));
    require(kind_of(one.value, context) >= Format::Kind::Text);
    return has_alphabet(said, one, context);
}

Formula is_padded(const Syntax&, const Referent& one, const Context& context) {
    require(one.value.is_path() && one.value.op != Op::Character);
    const Format& format = context.format_of(one.value);
    // The digits of a number. A linked list may have them in either order.
    if (format.type.is_integers(1) || format.type == Type{Scalar::ListNode}) {
        const Formula size = size_of(one.value, format);
        const bool is_reversed = format.type.is_linked() && contains(context.scope.story, "in reverse order");
        return both(less(constant(1), size),
                    equal(item_of(one.value, format, is_reversed ? size - 1 : constant(0)), constant(0)));
    }
    if (strings_in(one, context.scope).empty()) return require(format.is_number()), truth(false);
    return negated(
        of_strings(one, context, [](const Formula& text) { return negated(formula(Op::Padded, {text})); }));
}

Formula is_spaced(const Syntax& said, const Referent& one, const Context& context) {
    return of_strings(one, context, [&](const Formula& text) {
        // An empty text has no first character to test, and must count all the same.
        const Formula is_empty = equal(length_of(text), constant(0));
        return either(context.is_asserted ? truth(false) : is_empty,
                      spacing(characters(said[0]), said[1], text));
    });
}

// (has prefix TEXT). A single character is counted instead.
Formula has_text(const Syntax& said, const Referent& one, const Context& context) {
    require(said[1].head != "text" || said[1].token.spelling.size() > 1);
    return compared(said[0].head, single(said[1], context), one.value, context);
}

constexpr Head predicate_table[] = {
    {"true absent", [](const Syntax&, const Referent&, const Context&) { return truth(true); }},
    {"that", such_that},
    {"not not-any", denial},
    {"denied", if_denied},
    {"= != < <= > >= prefix suffix substring", comparison},
    {"between", within},
    {"integer numeric bare-number prime power-of-two", of_number},
    {"multiple divides", divisibility},
    {"digits", has_digits},
    {"among single", has_alphabet},
    {"bits", has_bits},
    {"filled", filled},
    {"padded", is_padded},
    {"spacing", is_spaced},
    {"has", has_text},
};

}  // namespace

const std::span<const Head> predicate_heads = predicate_table;

Formula predicate(const Syntax& said, const Referents& subject, const Context& context) {
    if (said.head == "and") {
        Formula first = predicate(said[0], subject, context);
        return both(std::move(first), predicate(said[1], subject, context));
    }
    // Of a column, one can only say what it contains, and that it is sorted.
    for (const Referent& member : subject)
        require(member.down.empty() || is_among(said.head, "ascending/descending") ||
                (is_among(said.head, "that/tally/not/not-any/denied/or") && !is_collective(said)));
    if (is_collective(said))
        return with_in_hand(said, context, [&] { return dispatch<AsCollective>(said, subject, context); });
    return every(subject, [&](const Referent& member) {
        const Context about =
            member.guard == truth(true) ? context.about(member) : context.about(member).supposing();
        Formula kept =
            with_in_hand(said, context, [&] { return dispatch<AsPredicate>(said, about.it[0], about); });
        return member.is_field && !member.is_each ? std::move(kept) : for_each(member, std::move(kept));
    });
}

}  // namespace tckit::grammar

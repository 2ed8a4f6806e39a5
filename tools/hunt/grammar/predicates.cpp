// Predicates that are said of each member of the subject by itself.
#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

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
    require(!subject.is_character() &&
            (head == "numeric" || (head == "integer" && kind != Format::Kind::Real)));
    return truth(true);
}

// "5 letters" are all that a string has, but "one letter" and "5 'x's" are counted among others.
Formula filled(const Syntax& quantity, const CharSet& set, const Context& context) {
    const bool is_few = is_among(quantity.head, "=/<=") && quantity[0].head == "number" &&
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
    if (value.is_character() && head == "early") {
        const CharSet set = characters(said[0]);
        const Formula end = formula(Op::Add, {amount(said[1], context), constant(code_of(text_of(set)[0]))});
        return both(among(value, set), formula(Op::Less, {value, end}));
    }
    if (value.is_character()) {
        require(head == "among" || head == "single");
        return among(value, characters(head == "among" ? said[0] : said[0][0]));
    }
    require(value.is_path() && head != "early");
    if (head == "has") {
        require(said[1].head != "text" || said[1].token.spelling.size() > 1);
        return compared(said[0].head, single(said[1], context), value, context);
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
                                           : negated(formula(Op::Padded, {text.value}));
        all = both(std::move(all), for_each(text, std::move(kept)));
    }
    return head == "padded" ? negated(std::move(all)) : all;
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
    if (head == "denied") {
        require(context.is_denied);  // "S will contain 'a'" may give its alphabet
        return of_one(said[0], context);
    }
    if (is_among(head, "=/!=/</<=/>/>=/prefix/suffix/substring"))
        return comparison(head, subject.value, said[0], context);
    if (head == "compare") return comparison(said[0].head, subject.value, said[1], context);
    if (head == "between") return within(subject.value, said, context);
    if (is_among(head, "among/single/early/filled/format/padded/spacing/has"))
        return of_text(said, subject, context);
    if (is_among(head, "integer/numeric/prime/power-of-two/multiple/divides/digits"))
        return of_number(said, subject.value, context);
    require(subject.value.is_path() && subject.value.op != Op::Character);
    return counting(said, context);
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

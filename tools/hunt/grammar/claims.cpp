// Claims: is, none, chain; and, or, not, if, iff, where; for, every, in; apart.
#include <algorithm>

#include "hunt/grammar/asides.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

void list_conjuncts(const Syntax& syntax, bool is_aside, std::vector<std::pair<const Syntax*, bool>>& found) {
    if (syntax.head != "and" && syntax.head != "where") return found.emplace_back(&syntax, is_aside), void();
    list_conjuncts(syntax[0], is_aside, found);
    list_conjuncts(syntax[1], is_aside || syntax.head == "where", found);
}

// "where i and j are different" says which indexes are meant, and nothing of the input.
bool is_about_indexes(const Formula& formula) {
    if (formula.op == Op::Size || formula.op == Op::Length) return false;
    if (formula.op == Op::Index) return formula.which < first_own_index;
    return !formula.is_path() && !formula.binds_index() &&
           std::any_of(formula.operands.begin(), formula.operands.end(), is_about_indexes);
}

// One clause may define what another needs, whichever comes first.
Formula conjunction(const Syntax& syntax, const Context& context) {
    std::vector<std::pair<const Syntax*, bool>> waiting;
    list_conjuncts(syntax, false, waiting);
    Formula all = truth(true), condition = truth(true);
    while (!waiting.empty()) {
        const auto is_read = [&](const std::pair<const Syntax*, bool>& clause) {
            return context.scope.attempt([&] {
                Formula part = claim(*clause.first, context);
                Formula& whole = clause.second && is_about_indexes(part) ? condition : all;
                whole = both(std::move(whole), std::move(part));
            });
        };
        require(std::erase_if(waiting, is_read) > 0);
    }
    return either(negated(std::move(condition)), std::move(all));
}

// "N is the number of elements in A". If it is said of each element, they must all agree.
bool defines_name(const Syntax& subject, const Syntax& said, const Context& context) {
    const bool is_equation = said.head == "=" || (said.head == "compare" && said[0].head == "=");
    const Token* name = is_equation && context.is_asserted ? unknown_in(subject, context) : nullptr;
    if (name == nullptr) return false;
    const Referents values = referents(said.parts.back(), context);
    Formula first = values[0].value;
    for (const Format* format : formats_by_place(context.scope.book.formats)) {
        if (format->has_items())
            first = substituted(std::move(first), first_own_index + 2 * format->place, constant(0));
    }
    require(!first.is_path() && first.op != Op::Constant && first.op != Op::Text);
    for (const Referent& value : values)
        context.scope.known.implied.push_back(formula(Op::Equal, {value.value, first}));
    define(*name, subject, first, context);
    context.scope.known.implied.push_back(formula(Op::Equal, {first, amount(subject, context)}));
    return true;
}

Formula predication(const Syntax& subject, const Syntax& said, const Context& context) {
    if (defines_name(subject, said, context)) return truth(true);
    const Referents members = referents(subject, context);
    require(members[0].value.op != Op::Text &&
            (members[0].value.op != Op::Constant || said.head == "compare" || !context.it.empty()));
    Formula result = truth(false);
    const bool is_either = subject.head == "either" && said.head != "not-any";
    if (!is_either) result = predicate(said, members, context);
    for (std::size_t at = 0; is_either && at < members.size(); ++at)
        result = either(std::move(result), predicate(said, {members[at]}, context.supposing()));
    if (members[0].value.is_path() && members[0].value.op != Op::Character)
        context.scope.known.subject = members;
    if (is_among(subject.head, "at/nth") && members.size() == 1)
        context.scope.known.pinned = members[0].value;
    return result;
}

// 1 <= a < b <= 9
Formula chained(const Syntax& left, const Syntax& sign, const Syntax& right, const Syntax& onward,
                const Context& context) {
    Formula all = truth(true);
    for (const Referent& a : referents(left, context)) {
        for (const Referent& b : referents(right, context)) {
            require((a.loops.empty() || a.is_field) && (b.loops.empty() || b.is_field));
            all = both(std::move(all), compared(sign.head, a.value, b.value, context));
        }
    }
    return onward.is_absent()
               ? all
               : both(std::move(all), chained(right, onward[0], onward[1], onward[2], context));
}

// "In each road, ...": the noun may be the story's, and the fields then say what is meant.
Formula in_each(const Syntax& group, const Syntax& body, const Context& context) {
    Referents wholes;
    if (!context.scope.attempt([&] { wholes = referents(group, context); })) {
        require(group.head == "parts" && group[1].is_absent());
        Formula said = claim(body, context);
        require(mentions(said, [](const Formula& part) { return part.op == Op::Field; }));
        return said;
    }
    Formula all = truth(true);
    for (const Referent& whole : wholes)
        all = both(std::move(all), for_each(whole, claim(body, context.about(whole))));
    return all;
}

Formula implication(const Syntax& condition, const Syntax& consequence, const Context& context) {
    Formula unless = negated(claim(condition, context.supposing()));
    return either(std::move(unless), claim(consequence, context.supposing()));
}

// A[i] <= A[i+1] for all i is an order, which can be made by sorting.
Formula with_orders(Formula rule) {
    if (rule.op == Op::And) {
        Formula all = truth(true);
        for (Formula& part : rule.operands) all = both(std::move(all), with_orders(std::move(part)));
        return all;
    }
    if (rule.op != Op::All || (rule[1].op != Op::Less && rule[1].op != Op::AtMost)) return rule;
    for (const std::size_t side : {0U, 1U}) {
        const Formula& item = rule[1][side];
        if (item.op != Op::Item || item[1] != index(rule.which) || has_free_index(item[0], rule.which))
            continue;
        for (const Op step : {Op::Add, Op::Subtract}) {
            if (rule[1][1 - side] != substituted(item, rule.which, formula(step, {item[1], constant(1)})))
                continue;
            const Formula all = over(rule.which, rule[0], item);
            return both(shaped((side == 0) == (step == Op::Add) ? ascending : descending, {all}),
                        rule[1].op == Op::Less ? shaped(distinct, {all}) : truth(true));
        }
    }
    return rule;
}

}  // namespace

Formula claim(const Syntax& syntax, const Context& context) {
    const std::string_view head = syntax.head;
    if (head == "true") return truth(true);
    if (head == "is") return predication(syntax[0], syntax[1], context);
    if (head == "maybe")
        return syntax[1].is_absent() ? truth(true) : predication(syntax[0], syntax[1], context);
    if (head == "none") return predication(syntax[0], {"not-any", {syntax[1]}}, context);
    if (head == "chain") return chained(syntax[0], syntax[1], syntax[2], syntax[3], context);
    if (head == "and" || head == "where") return conjunction(syntax, context);
    if (head == "not") return negated(claim(syntax[0], context.supposing()));
    if (head == "or") return implication({"not", {syntax[0]}}, syntax[1], context);
    if (head == "if") return implication(syntax[0], syntax[1], context);
    if (head == "iff") {
        Formula forward = implication(syntax[0], syntax[1], context);
        return both(std::move(forward), implication(syntax[1], syntax[0], context));
    }
    if (head == "for") return quantified(syntax[0], syntax[1], context);
    if (head == "every") return quantified({"letters", {syntax[0], {"true"}}}, syntax[1], context);
    if (head == "apart") return apart(syntax[0], syntax[1].head == "touching", context);
    if (head == "in") return in_each(syntax[0], syntax[1], context);
    return claim_beside_prose(syntax, context);
}

Formula sentence_meaning(const Syntax& sentence, Scope& scope) {
    scope.known.implied.clear();
    scope.known.subject.clear();
    scope.known.pinned = {};
    Formula said = claim(sentence, {scope, implicit_letters(sentence, scope)});
    for (std::size_t at = scope.known.implied.size(); at-- > 0;)
        said = both(scope.known.implied[at], std::move(said));
    return with_orders(closed(std::move(said), [](std::size_t) { return true; }));
}

}  // namespace tckit::grammar

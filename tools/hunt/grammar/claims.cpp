// Claims: that a subject has a predicate, and what is made of such.

#include "hunt/grammar/heads.h"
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
    return !formula.is_path() && !formula.binds_index() && any_item(formula.operands, is_about_indexes);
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
bool defines_name(const Syntax& subject, const Syntax& object, const Context& context) {
    const Token* name = context.is_asserted ? unknown_in(subject, context) : nullptr;
    if (name == nullptr) return false;
    const Referents values = referents(object, context);
    const Formula& first = values[0].value;
    if (first.op == Op::Item && subject.head == "name")
        return define_column(name->spelling, first, context), true;
    require(!first.is_path() && first.op != Op::Constant && first.op != Op::Text);
    define(*name, subject, first, context);
    for (const Referent& value : values)
        context.scope.known.implied.push_back(equal(value.value, amount(subject, context)));
    return true;
}

// (is SUBJECT PREDICATE). Only a formula, as a `relation`, may have a constant for its subject.
Formula predication(const Syntax& syntax, const Context& context) {
    const Syntax &subject = syntax[0], &said = syntax[1];
    if (said.head == "=" && (defines_name(subject, said[0], context) ||
                             (syntax.head == "relation" && defines_name(said[0], subject, context))))
        return truth(true);
    const Referents members = referents(subject, context);
    const Formula& first = members[0].value;
    require(syntax.head == "relation" ||
            (first.op != Op::Text && (first.op != Op::Constant || !context.it.empty())));
    const bool is_either = subject.head == "either" && said.head != "not-any";
    Formula result = is_either ? truth(false) : predicate(said, members, context);
    for (std::size_t at = 0; is_either && at < members.size(); ++at)
        result = either(std::move(result), predicate(said, {members[at]}, context.supposing()));
    if (first.is_path() && first.op != Op::Character) context.scope.known.subject = members;
    if (subject.head == "nth" && members.size() == 1) context.scope.known.pinned = first;
    return result;
}

// 1 <= a < b is (chain 1 (<= a (< b absent))). In a == b == 2, each is tied to the number or name among them.
Formula chained(const Syntax& syntax, const Context& context) {
    std::vector<const Syntax*> sides = {&syntax[0]};
    std::vector<std::string_view> signs;
    for (const Syntax* link = &syntax[1]; !link->is_absent(); link = &(*link)[1])
        signs.push_back(link->head), sides.push_back(&(*link)[0]);
    Syntax links{"true"};
    const auto relate = [&](std::size_t left, std::string_view sign, std::size_t right) {
        links = {"and", {std::move(links), {"relation", {*sides[left], {sign, {*sides[right]}}}}}};
    };
    for (std::size_t first = 0, last = 0; first < sides.size(); first = ++last) {
        std::size_t anchor = first;
        while (last < signs.size() && signs[last] == "=") {
            if (is_among(sides[++last]->head, "number/text/name") || last == first + 1) anchor = last;
        }
        if (sides[first]->head == "name" && sides[anchor]->head != "number") anchor = first;
        for (std::size_t at = first; at <= last; ++at) {
            if (at != anchor) relate(at, "=", anchor);
        }
        if (last < signs.size()) relate(last, signs[last], last + 1);
    }
    return conjunction(links, context);
}

// "In each road, ...": the noun may be the story's, and the fields then say what is meant.
Formula in_each(const Syntax& syntax, const Context& context) {
    const Syntax &group = syntax[0], &body = syntax[1];
    Referents wholes;
    if (!context.scope.attempt([&] { wholes = referents(group, context); })) {
        require(group.head == "parts" && group[1].is_absent());
        Formula said = claim(body, context);
        require(mentions(said, Op::Field));
        return said;
    }
    return every(wholes,
                 [&](const Referent& whole) { return for_each(whole, claim(body, context.about(whole))); });
}

Formula implication(const Syntax& syntax, const Context& context) {
    Formula unless = negated(claim(syntax[0], context.supposing()));
    return either(std::move(unless), claim(syntax[1], context.supposing()));
}

// A[i] <= A[i+1] for all i is an order, which can be made by sorting.
std::optional<Formula> as_order(const Formula& rule) {
    if (rule[1].op != Op::Less && rule[1].op != Op::AtMost) return std::nullopt;
    for (const std::size_t side : {0U, 1U}) {
        const Formula& item = rule[1][side];
        if (item.op != Op::Item || !has_free_index(item, rule.which)) continue;
        const Formula& row = item[1].op == Op::Constant ? item[0] : item;  // as A[i] of A[i][0]
        if (row.op != Op::Item || row[1] != index(rule.which) || has_free_index(row[0], rule.which)) continue;
        for (const Op step : {Op::Add, Op::Subtract}) {
            if (rule[1][1 - side] != substituted(item, rule.which, formula(step, {row[1], constant(1)})))
                continue;
            const Formula all = over(rule.which, rule[0], item);
            return both(shaped((side == 0) == (step == Op::Add) ? ascending : descending, {all}),
                        rule[1].op == Op::Less ? shaped(distinct, {all}) : truth(true));
        }
    }
    return std::nullopt;
}

// Each A[i] equals some B[j], which need not take a search for each.
std::optional<Formula> as_inclusion(const Formula& rule, const Scope& scope) {
    if (rule[1].op != Op::Not || rule[1][0].op != Op::All) return std::nullopt;
    const Formula& search = rule[1][0];
    if (search[1].op != Op::Not || search[1][0].op != Op::Equal) return std::nullopt;
    std::vector<Formula> sides;
    for (const Formula* loop : {&rule, &search}) {
        const Formula& item = search[1][0][sides.size()];
        if (item.op != Op::Item || item[0].op != Op::Parameter || item[1] != index(loop->which) ||
            scope.format_of(item).kind != Format::Kind::Integer || has_free_index(search[0], rule.which))
            return std::nullopt;
        sides.push_back(over(loop->which, (*loop)[0], formula(Op::Tuple, {item, constant(sides.size())})));
    }
    return shaped(included, {formula(Op::Join, std::move(sides))});
}

Formula with_shapes(const Formula& rule, const Scope& scope) {
    if (rule.op == Op::And)
        return every(rule.operands, [&](const Formula& part) { return with_shapes(part, scope); });
    if (rule.op != Op::All) return rule;
    return as_order(rule).value_or(as_inclusion(rule, scope).value_or(rule));
}

constexpr Head claim_table[] = {
    {"is relation", predication},
    {"chain", chained},
    {"and where", conjunction},
    {"if", implication},
    {"for", quantified},
    {"in", in_each},
    {"not", [](const Syntax& syntax,
               const Context& context) { return negated(claim(syntax[0], context.supposing())); }},
    {"true", [](const Syntax&, const Context&) { return truth(true); }},
    {"letters pair"},
};

}  // namespace

const std::span<const Head> claim_heads = claim_table;

Formula claim(const Syntax& syntax, const Context& context) {
    return with_in_hand(syntax, context, [&] { return dispatch<AsClaim>(syntax, context); });
}

Formula sentence_meaning(const Syntax& sentence, Scope& scope) {
    scope.known.implied.clear();
    scope.known.subject.clear();
    scope.known.pinned = {};
    scope.known.answer = {};
    Formula said = claim(sentence, {scope, implicit_letters(sentence, scope)});
    for (std::size_t at = scope.known.implied.size(); at-- > 0;)
        said = both(scope.known.implied[at], std::move(said));
    return with_shapes(closed(std::move(said), [](std::size_t) { return true; }), scope);
}

}  // namespace tckit::grammar

// What is promised of a whole list, tree or run of calls, as the shapes that keep it.
#include "base/strings.h"
#include "hunt/grammar/heads.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

// What a method does is known by the first word of its name.
constexpr std::string_view adding_verbs = "push/add/insert/inc/enqueue/append/put/offer";
constexpr std::string_view removing_verbs = "pop/remove/delete/dec/dequeue/poll/erase/next";
constexpr std::string_view looking_verbs = "top/peek/front/back";

// A generator chooses sizes first, so it must be told which of them the shape can have.
Formula sizes_for(const Shape& shape, const Formula& size, const std::vector<Formula>& labels) {
    const auto remainder = [](Formula a, Formula b) {
        return formula(Op::Remainder, {std::move(a), std::move(b)});
    };
    if (&shape == &mountain) return at_most(constant(3), size);
    if (&shape == &one_pair) return at_most(constant(2), size);
    if (&shape == &few_repeats) return at_most(labels[0] + labels[0], size);
    if (&shape == &postfix || &shape == &full_tree) return equal(remainder(size, constant(2)), constant(1));
    if (&shape == &grouped) return equal(remainder(size, labels[0]), remainder(labels[1], labels[0]));
    if (&shape == &shallow_tree && labels[1].op == Op::Constant && labels[1].constant < 30)
        return less(size, formula(Op::Power, {constant(2), labels[1]}));
    return truth(true);
}

Formula with_sizes(const Syntax& said, const Referent& list, const Context& context) {
    const Shape& shape = *shape_named(said.head);
    std::vector<Formula> operands =
        mapped(said.parts, [&](const Syntax& part) { return amount(part, context); });
    const Formula sizes = sizes_for(shape, formula(Op::Sum, {gathered(list, constant(1))}), operands);
    operands.insert(operands.begin(), collection({list}));
    return both(sizes, shaped(shape, std::move(operands)));
}

// The head is the name of a shape, and any parts are its labels.
Formula of_each_list(const Syntax& said, const Referents& subject, const Context& context) {
    require(context.is_asserted, "this cannot be denied, nor be one of several ways");
    return every(subject, [&](const Referent& member) {
        const bool is_list_of_lists = member.is_each && member.value.is_path() &&
                                      !member.value.is_character() &&
                                      context.format_of(member.value).kind == Kind::Array;
        const Referent list = spread(is_list_of_lists ? context.about(member).it[0] : member, context);
        require(list.value.is_path());
        const bool is_character = list.value.is_character();
        const Format& format = context.format_of(list.value);
        require(is_among(said.head, "infix/encoded") ? is_character && list.loops.size() == 1
                : said.head == "postfix"             ? !is_character && format.kind == Kind::Text
                : is_among(said.head, "rotated/mountain/one-pair") ? format.kind == Kind::Integer
                                                                   : format.kind != Kind::Array);
        const Formula kept = with_sizes(said, list, context);
        return is_list_of_lists ? for_each(member, kept) : kept;
    });
}

Formula of_a_tree(const Syntax& said, const Referent& tree, const Context& context) {
    require(context.is_asserted && tree.value.is_path() && context.format_of(tree.value).is_tree(),
            "this is said only of a binary tree");
    Referent depths{items_of({tree.value}, context.format_of(tree.value))};
    depths.value = formula(Op::Depth, {depths.value});
    return with_sizes(said, depths, context);
}

// (arithmetic GREATEST). Only where the statement speaks of it may a minus be unary.
Formula arithmetic(const Syntax& said, const Referents& subject, const Context& context) {
    const CharSet alphabet = context.format_of(spread(subject[0], context).value).alphabet;
    require((alphabet & ~characters_in("0123456789+-*/() ")).none() || context.scope.may_guess);
    const Syntax zero{"number"},
        least = contains(context.scope.bullets, "unary") ? Syntax{"-", {zero, said[0]}} : zero;
    return of_each_list({"infix", {least, said[0]}}, subject, context);
}

// Closed intervals, unless an example shows two that touch.
Formula non_overlapping(const Syntax&, const Referent& table, const Context& context) {
    require(context.is_asserted && table.value.op == Op::Parameter &&
            context.format_of(table.value).type.is_integers(2));
    const Term rows = items_of({table.value}, context.format_of(table.value));
    const Format& row = context.format_of(rows.value);
    require(width_of(row, context.scope.book) == 2, "an interval is a row of two numbers");
    const Formula start = item_of(rows.value, row, constant(0)), end = item_of(rows.value, row, constant(1));
    const auto apart_by = [&](Wide gap) {
        return shaped(disjoint_intervals,
                      {gathered(rows, formula(Op::Tuple, {start, end})), constant(gap), constant(gap)});
    };
    return both(for_each(rows, at_most(start, end)),
                apart_by(context.scope.book.known_keep(apart_by(1)) ? 1 : 0));
}

// Of the two parameters that are named after their orders.
Formula traversals(const Syntax&, const Context& context) {
    std::vector<Term> lists;
    std::string names;
    for (const std::string_view order : {"pre", "post", "in"}) {
        for (const Referent& list : named({.spelling = std::string(order) + "order"}, context)) {
            require(context.format_of(list.value).type.is_integers(1));
            lists.push_back(items_of(list, context.format_of(list.value)));
            names += order;
        }
    }
    require(lists.size() == 2, "two parameters must be named preorder, inorder or postorder");
    const Loop &loop = lists[0].loops[0], &other = lists[1].loops[0];
    const Formula pairs =
        formula(Op::Tuple, {lists[0].value, substituted(lists[1].value, other.which, index(loop.which))});
    const Shape& shape = names == "prein"    ? pre_and_inorder
                         : names == "postin" ? post_and_inorder
                                             : pre_and_postorder;
    return both(both(equal(other.count, loop.count), shaped(distinct, {gathered(lists[0], lists[0].value)})),
                shaped(shape, {gathered(lists[0], pairs)}));
}

// "pop" of popFront.
bool has_verb(const Method& method, std::string_view verbs) {
    const std::string& name = method.name;
    return is_among(name.substr(0, name.find_first_not_of("abcdefghijklmnopqrstuvwxyz")), verbs);
}

// Nothing for a method that leaves the stock alone, and needs none.
std::optional<Effect> effect_in(const Syntax& syntax, const Method& method, const Scope& scope) {
    const bool is_named =
        any_item(syntax[0].leaves(), [&](const Token& name) { return name.spelling == method.name; });
    if (has_verb(method, adding_verbs)) {
        require(!is_named, "a method that adds needs nothing");
        const bool is_set = method.returns == Type{Scalar::Boolean} && !contains(scope.story, "multiset");
        return is_set ? Effect::AddsOnce : Effect::Adds;
    }
    if (has_verb(method, removing_verbs)) return is_named ? Effect::Takes : Effect::Discards;
    require(method.returns != Type{Scalar::Void}, "what a method adds or removes is not plain from its name");
    if (!is_named) return std::nullopt;
    require(syntax.head != "valid" || has_verb(method, looking_verbs),
            "what makes such a call valid is not plain");
    return syntax.head == "keyed" ? Effect::NeedsKey : Effect::NeedsAny;
}

// An iterator is given all its items at once.
Formula items_at_first(const Formats& formats) {
    require(formats.size() == 2 && formats[0].kind == Kind::Array, "no method adds anything, by its name");
    return formula(Op::Size, {parameter(formats, 0)});
}

// (stocked METHODS): they are called only when there is an item. (keyed METHODS): when their argument is
// there. (valid METHODS) is the first, where the methods' names leave no doubt. Items have keys if one is
// removed by key.
Formula calls_are_valid(const Syntax& syntax, const Context& context) {
    const Formats& formats = context.formats();
    require(context.is_asserted && !formats.empty() && formats.back().is_calls(),
            "this is said only of a design's calls");
    const std::vector<Method> methods(context.scope.book.signature.methods.begin() + 1,
                                      context.scope.book.signature.methods.end());
    for (const Token& name : syntax[0].leaves())
        require(position_of(methods, name.spelling) < methods.size(), "there is no such method");
    const bool has_keys = syntax.head == "keyed" || any_item(methods, [](const Method& method) {
                              return has_verb(method, removing_verbs) && !method.params.empty();
                          });
    const Format& call = formats.back().parts[0];
    const Term each = all_at(formats, call.place);
    std::vector<Formula> rows;
    std::optional<std::size_t> adder, idler;
    for (std::size_t at = 0; at < methods.size(); ++at) {
        const std::optional<Effect> effect = effect_in(syntax, methods[at], context.scope);
        if (!effect || effect <= Effect::AddsOnce) (effect ? adder : idler) = at;
        if (!effect) continue;
        const Formula made = field_of(each.value, call, at);
        const bool needs_key = has_keys && effect != Effect::NeedsAny;
        require(needs_key ? methods[at].params.size() == 1 : effect != Effect::AddsOnce,
                "the key is not plain");
        const Formula row =
            formula(Op::Tuple, {formula(Op::Method, {each.value}), constant(static_cast<int>(*effect)),
                                needs_key ? field_of(made, call.parts[at], 0) : constant(0)});
        rows.push_back(formula(Op::When, {formula(Op::Fits, {made}), row}));
    }
    require(adder || idler);
    return shaped(valid_calls,
                  {gathered(each, formula(Op::Join, std::move(rows))), constant(adder ? *adder : *idler),
                   adder ? constant(0) : items_at_first(formats)});
}

// (told WORD CLAIM) needs the story to have the word: "an operator" says little, unless it speaks of Polish.
Formula if_told(const Syntax& syntax, const Context& context) {
    require(contains(context.scope.story, syntax[0].token.spelling));
    return claim(syntax[1], context);
}

constexpr Head promise_table[] = {
    {"rotated mountain majority grouped few-repeats rare one-pair postfix encoded", of_each_list},
    {"complete full shallow", of_a_tree},
    {"arithmetic", arithmetic},
    {"non-overlapping", non_overlapping},
    {"traversals", traversals},
    {"stocked keyed valid", calls_are_valid},
    {"told", if_told},
};

}  // namespace

const std::span<const Head> promise_heads = promise_table;

}  // namespace tckit::grammar

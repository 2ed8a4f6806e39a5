// Comparing two values, whatever their types: a character with a digit, a numeral with a number, two points.
#include <algorithm>

#include "base/scan.h"
#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

using Kind = Format::Kind;

enum class Sort : std::uint8_t { Number, Character, Quotation, String, Array, Tuple };

Sort sort_of(const Formula& value, const Scope& scope) {
    if (value.is_character()) return Sort::Character;
    if (value.op == Op::Text) return Sort::Quotation;
    if (value.op == Op::Tuple) return Sort::Tuple;
    if (!value.is_path() || scope.format_of(value).is_number()) return Sort::Number;
    return scope.format_of(value).kind == Kind::Array ? Sort::Array : Sort::String;
}

bool is_field(const Formula& path) {
    return path.op == Op::Field || (path.op == Op::Item && path[0].op != Op::Parameter);
}

bool looks_numeric(const Formula& path, const Scope& scope) {
    if (!path.is_path() || scope.format_of(path).kind != Kind::Text) return false;
    const std::vector<std::string> texts = scope.samples(path.place);
    return (!texts.empty() || is_field(path)) &&
           every_item(texts, [](const std::string& text) { return Number::from_digits(text).has_value(); });
}

// Then no call has both.
bool are_of_two_methods(const Formula& a, const Formula& b, const Scope& scope) {
    const auto is_method = [&](const Formula& part) {
        return part.op == Op::Field && scope.format_of(part[0]).kind == Kind::Variant;
    };
    return mentions(a, [&](const Formula& mine) {
        return is_method(mine) && mentions(b, [&](const Formula& other) {
                   return is_method(other) && other.which != mine.which;
               });
    });
}

Formula signed_claim(std::string_view sign, Formula a, Formula b) {
    if (sign.starts_with('>')) std::swap(a, b);
    if (sign == "=" || sign == "!=") {
        if (a.op == Op::Constant || a.op == Op::Text) std::swap(a, b);
        return sign == "=" ? equal(a, b) : negated(equal(a, b));
    }
    return formula(sign.size() == 1 ? Op::Less : Op::AtMost, {std::move(a), std::move(b)});
}

// Beside a character, 'a' is its code and so is 7.
Formula as_code(const Formula& value, const Context& context) {
    if (value.is_character()) return value;
    if (value.op == Op::Text) {
        require(value.text.size() == 1);
        return constant(code_of(value.text[0]));
    }
    if (sort_of(value, context.scope) == Sort::String) {
        require(context.format_of(value).lengths == Span{1, 1});
        return character_of(value, constant(0));
    }
    require(sort_of(value, context.scope) == Sort::Number &&
            (value.op != Op::Constant || Span{0, 9}.contains(floor_of(value.constant))));
    return value + constant('0');
}

Formula character_claim(std::string_view sign, const Formula& character, const Formula& other) {
    if (other.op != Op::Constant) return signed_claim(sign, character, other);
    CharSet set;
    for (std::size_t code = 0; code < set.size(); ++code)
        set[code] = signed_claim(sign, constant(code), other) == truth(true);
    return among(character, set);
}

Formula equal_throughout(const Formula& a, const Formula& b, const Context& context) {
    Formula all = truth(true);
    if (a.op == Op::Tuple) {
        require(a.operands.size() == b.operands.size());
        for (std::size_t at = 0; at < a.operands.size(); ++at)
            all = both(std::move(all), compared("=", a[at], b[at], context));
        return all;
    }
    const Term each = items_of({a}, context.format_of(a));
    const Formula twin = item_of(b, context.format_of(b), index(each.loops[0].which));
    return both(equal(each.loops[0].count, formula(Op::Size, {b})),
                for_each(each, compared("=", each.value, twin, context)));
}

}  // namespace

Formula as_number(Formula value, const Context& context) {
    Scope& scope = context.scope;
    const Sort sort = sort_of(value, scope);
    if (sort == Sort::Number) return value;
    if (value.op == Op::Digit) return std::move(value) - constant('0');
    if (sort == Sort::Quotation) {
        const std::optional<Number> number = Number::from_digits(value.text);
        require(number.has_value());
        return constant(*number);
    }
    require(sort == Sort::String && scope.format_of(value).kind == Kind::Text &&
                (looks_numeric(value, scope) || scope.samples(value.place).empty()),
            "it needs a number");
    scope.book.reform(value.place, {Kind::Numeral});
    const Term all = all_at(scope.book.formats, value.place);
    if (!is_field(value)) scope.known.implied.push_back(for_each(all, formula(Op::Fits, {all.value})));
    return value;
}

Formula compared(std::string_view sign, const Formula& a, const Formula& b, const Context& context) {
    const Scope& scope = context.scope;
    const Sort left = sort_of(a, scope), right = sort_of(b, scope);
    const bool is_equation = sign == "=" || sign == "!=";
    if (is_among(sign, "prefix/suffix/substring")) {
        require((left == Sort::String || left == Sort::Quotation) && right == Sort::String);
        return part_of_text(sign, a, b);
    }
    // A number may have several digits, so only a single one is a character.
    for (const Formula* side : {&a, &b}) {
        const Formula& other = side == &a ? b : a;
        require(side->op != Op::Character || other.op == Op::Constant ||
                sort_of(other, scope) != Sort::Number);
    }
    for (const Formula* side : {&a, &b}) {
        if (is_equation || !side->is_path() || side->op == Op::Character ||
            scope.format_of(*side).type != Type{Scalar::Char})
            continue;
        const Term each = characters_of({*side});
        return for_each(each, side == &a ? compared(sign, each.value, b, context)
                                         : compared(sign, a, each.value, context));
    }
    if (left == Sort::Character) return character_claim(sign, a, as_code(b, context));
    if (right == Sort::Character) {
        const std::string turned =
            is_equation ? std::string(sign) : (sign[0] == '<' ? ">" : "<") + std::string(sign.substr(1));
        return character_claim(turned, b, as_code(a, context));
    }
    if (left >= Sort::Array || right >= Sort::Array) {
        if (left == Sort::Array && right == Sort::Tuple) {
            Formula row{Op::Tuple};
            for (std::size_t at = 0; at < b.operands.size(); ++at)
                row.operands.push_back(item_of(a, scope.format_of(a), constant(at)));
            require(width_of(scope.format_of(a), scope.book) == b.operands.size());
            return compared(sign, row, b, context);
        }
        // In "root is a binary search tree", the tree is no other value.
        require(left == right && is_equation && a != b,
                "a whole array can only equal another; speak of its elements or its length");
        return sign == "=" ? equal_throughout(a, b, context) : negated(equal_throughout(a, b, context));
    }
    // "up" is no value of "DIR X", so some part of that is meant.
    require(left != Sort::String || right != Sort::Quotation || node_from(scope.format_of(a), b.text).fits);
    const bool are_texts = left != Sort::Number && right != Sort::Number;
    if (are_texts && (is_equation || !looks_numeric(a, scope))) return signed_claim(sign, a, b);
    for (const Formula* side : {&a, &b})
        require(sort_of(*side, scope) != Sort::String || looks_numeric(*side, scope));
    Formula first = as_number(a, context);
    return signed_claim(sign, std::move(first), as_number(b, context));
}

Formula comparison(const Syntax& said, const Referent& one, const Context& context) {
    const std::string_view sign = said.head;
    const Syntax& object = said[0];
    const Formula& subject = one.value;
    if (sign == "=" && (subject.op == Op::Size || subject.op == Op::Length))
        define_if_open(object, subject, context);
    const bool is_quantified = object.head == "some" || object.head == "any";
    const bool is_some = object.head == "some" || (object.head == "any" && context.is_denied && sign != "!=");
    Referents others = referents(is_quantified ? object[0] : object, context);
    // A letter "appears in" a grid as one of its characters.
    if (is_quantified && subject.op == Op::Character &&
        sort_of(others[0].value, context.scope) == Sort::String)
        for (Referent& text : others) static_cast<Term&>(text) = characters_of(text);
    require(!is_quantified || !others[0].loops.empty());
    Formula all = truth(true);
    for (Referent& other : others) {
        // In "each character of G[0] is in G[j]", the two run over their texts independently.
        if (is_quantified && has_free_index(subject, other.loops.back().which) && other.value != subject) {
            const Term apart = others_of(other);
            other.value = apart.value;
            other.guard = substituted(other.guard, other.loops.back().which, index(apart.loops[0].which));
            other.loops.back() = apart.loops[0];
        }
        if (are_of_two_methods(subject, other.value, context.scope) && other.is_field) continue;
        // In "n will be a prime number", the number is no other value.
        require(is_quantified || !is_among(object.head, "parts/such/each") ||
                (other.value != subject && other.guard == truth(true)));
        // "in both A and B" is not said of the elements of A.
        require(!is_quantified || other.value != subject);
        Formula kept = compared(sign, subject, other.value, context);
        if (is_some) kept = negated(std::move(kept));
        const bool is_same_row = other.is_field && !is_quantified;
        // "equal to the elements of B" is no comparison of one with all.
        require(other.loops.empty() || is_same_row || is_some || sign != "=");
        all = both(std::move(all), is_same_row ? std::move(kept) : for_each(other, std::move(kept)));
    }
    return is_some ? negated(std::move(all)) : all;
}

Formula within(const Syntax& span, const Referent& one, const Context& context) {
    const Formula& subject = one.value;
    Scope& scope = context.scope;
    const Formula low = single(span[0], context), high = single(span[1], context);
    if (subject.is_character()) {
        const Formula first = as_code(low, context), last = as_code(high, context);
        if (first.op == Op::Constant && last.op == Op::Constant)
            return both(character_claim(">=", subject, first), character_claim("<=", subject, last));
        return formula(Op::Between, {subject, first, last});
    }
    require(sort_of(subject, scope) == Sort::Number || looks_numeric(subject, scope));
    Formula value = as_number(subject, context);
    Formula least = as_number(low, context);
    Formula kept = formula(Op::Between, {value, std::move(least), as_number(high, context)});
    // "between 00 and 59" also gives the width.
    const std::string& written = span[0].token.spelling;
    if (written.size() > 1 && written[0] == '0' && scan::is_digit(written[1]) && value.is_path() &&
        scope.format_of(value).is_string())
        kept = both(std::move(kept), equal(length_of(value), constant(written.size())));
    return kept;
}

}  // namespace tckit::grammar

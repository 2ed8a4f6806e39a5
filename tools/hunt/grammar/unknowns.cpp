// A size can define a name: "A will contain N(N-1)/2 elements" says what N is.

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

Formula whole_part(Formula value, const Number& divisor) {
    return divisor == 1 ? value
                        : formula(Op::Floor, {formula(Op::Divide, {std::move(value), constant(divisor)})});
}

// The greatest N at which a line or a parabola does not pass the value, given it at N = 0 to 4.
Formula inverse(const std::vector<Number>& at, Formula value) {
    const auto rise = [&](std::size_t n) { return at[n + 1] - at[n]; };
    const Number bend = rise(1) - rise(0);
    require(rise(2) - rise(1) == bend && rise(3) - rise(2) == bend && 0 < rise(3) && !(bend < 0));
    value = std::move(value) - at[0];
    if (bend == 0) return whole_part(std::move(value), rise(0));
    const Number slope = 2 * rise(0) - bend;  // twice the value is bend * N^2 + slope * N
    const Formula scaled = formula(Op::Multiply, {std::move(value), constant(8 * bend)});
    return whole_part(formula(Op::Root, {scaled + slope * slope}) - slope, 2 * bend);
}

}  // namespace

const Token* unknown_in(const Syntax& expression, const Context& context) {
    if (expression.head == "name")
        return named(expression.token, context).empty() ? &expression.token : nullptr;
    if (expression.head != "/" && !is_among(expression.head, "+/-/*/^")) return nullptr;
    const Token* left = unknown_in(expression[0], context);
    return left != nullptr ? left : unknown_in(expression[1], context);
}

void define(const Token& name, const Syntax& expression, Formula value, const Context& context) {
    for (const Format* format : formats_by_place(context.formats()))
        value = substituted(std::move(value), first_own_index + 2 * format->place, constant(0));
    for (const std::string& letter : context.letters)
        value = substituted(std::move(value), index_for(letter), constant(0));
    std::vector<Name>& names = context.scope.known.names;
    const std::size_t mine = names.size();
    names.push_back({name.spelling, {}});
    std::vector<Number> samples;
    for (int n = 0; n <= 4; ++n) {
        names[mine].meant.value = constant(n);
        const Formula sample = amount(expression, context);
        require(sample.op == Op::Constant && sample.constant.is_exact());
        samples.push_back(sample.constant);
    }
    names[mine].meant.value = inverse(samples, std::move(value));
}

void define_if_open(const Syntax& expression, Formula value, const Context& context) {
    const Token* name = context.is_asserted ? unknown_in(expression, context) : nullptr;
    const std::vector<std::string>& open = context.scope.open_names;
    if (name != nullptr && has_item(open, name->spelling))
        define(*name, expression, std::move(value), context);
}

}  // namespace tckit::grammar

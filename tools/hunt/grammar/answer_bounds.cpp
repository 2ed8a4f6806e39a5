#include "hunt/grammar/answer_bounds.h"

#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

bool holds_only(Span numbers, const Value& value) {
    if (value.type().is_nested())
        return every_item(value.values(), [&](const Value& item) { return holds_only(numbers, item); });
    if (value.type().is_double())
        return every_item(value.doubles(),
                          [&](double item) { return numbers.contains(ceiling_of(Number::real(item))); });
    return !value.type().is_integer() ||
           every_item(value.integers(), [&](Wide item) { return numbers.contains(item); });
}

// (answer LEAST GREATEST) and (answer-length GREATEST)
Formula of_the_answer(const Syntax& syntax, const Context& context) {
    const auto bound = [&](std::size_t at) {
        const Formula value = amount(syntax[at], context);
        require(context.is_asserted && value.op == Op::Constant, "an answer's bound must be a number");
        return floor_of(value.constant);
    };
    const Type result = context.scope.book.signature.result();
    AnswerBounds& bounds = context.scope.known.answer;
    if (syntax.head == "answer") {
        require(!result.is_text() && !result.is_linked(), "the answer is no number");
        bounds.numbers = {bound(0), bound(1)};
    } else {
        require(result.is_text() || result.is_array(), "the answer has no length");
        bounds.longest = bound(0);
    }
    return truth(true);
}

constexpr Head answer_table[] = {{"answer answer-length", of_the_answer}};

}  // namespace

const std::span<const Head> answer_heads = answer_table;

bool AnswerBounds::allow(const Value& answer) const {
    const bool is_one_text = answer.type() == Type{Scalar::String};
    return (!numbers || holds_only(*numbers, answer)) &&
           (!longest || (is_one_text ? answer.strings()[0].size() : answer.size()) <= *longest);
}

std::string AnswerBounds::in_words() const {
    return "only in a hunt, by the reference: its answer is " +
           (numbers ? "between " + digits_of(numbers->low) + " and " + digits_of(numbers->high)
                    : "at most " + digits_of(*longest) + " long");
}

}  // namespace tckit::grammar

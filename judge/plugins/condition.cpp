#include "plugins/condition.h"

#include "plugins/code_literal.h"

namespace tckit {
namespace {

constexpr std::size_t max_condition_tokens = 1000;

struct ConditionOperator {
    std::string_view mark;
    double (*apply)(double, double);
};

constexpr double truth_of(bool holds) {
    return holds ? 1 : 0;
}

// The loosest first. The lexer gives || and && as two marks each.
constexpr ConditionOperator condition_operators[] = {
    {"|", [](double a, double b) { return truth_of(a != 0 || b != 0); }},
    {"&", [](double a, double b) { return truth_of(a != 0 && b != 0); }},
    {"==", [](double a, double b) { return truth_of(a == b); }},
    {"!=", [](double a, double b) { return truth_of(a != b); }},
    {"<=", [](double a, double b) { return truth_of(a <= b); }},
    {">=", [](double a, double b) { return truth_of(a >= b); }},
    {"<", [](double a, double b) { return truth_of(a < b); }},
    {">", [](double a, double b) { return truth_of(a > b); }},
    {"+", [](double a, double b) { return a + b; }},
    {"*", [](double a, double b) { return a * b; }},
};

double condition_value(Tokens tokens) {
    for (const auto& [mark, apply] : condition_operators) {
        const std::size_t at = find_token(tokens, mark);
        if (at == tokens.size()) continue;
        const Tokens right = tokens.subspan(at + (token_at(tokens, at + 1) == mark ? 2 : 1));
        return apply(condition_value(tokens.first(at)), condition_value(right));
    }
    const Token& first = token_at(tokens, 0);
    if (first == "!" || first == "not") return truth_of(condition_value(tokens.subspan(1)) == 0);
    if (first == "(" && first.extent > 1 && first.extent == tokens.size())
        return condition_value(tokens.subspan(1, tokens.size() - 2));
    const std::optional<Value> number = code_literal(tokens, {Scalar::Long});
    return number ? static_cast<double>(number->integers()[0]) : truth_of(first == "true");
}

}  // namespace

bool condition_holds(Tokens expression) {
    return expression.size() <= max_condition_tokens && condition_value(expression) != 0;
}

}  // namespace tckit

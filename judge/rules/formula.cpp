#include "rules/formula.h"

#include <algorithm>
#include <utility>

namespace tckit::rules {
namespace {

Range truth(bool certain, bool possible) {
    return {certain ? 1 : 0, possible ? 1 : 0};
}

Range anything() {
    return {Number::real(-1e150), Number::real(1e150)};
}

Range hull(std::initializer_list<Number> corners) {
    return {std::min(corners), std::max(corners)};
}

Range quotient(const Range& a, const Range& b) {
    if (!(0 < b.low) && !(b.high < 0)) return anything();
    return hull({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high});
}

Range raised(const Range& a, const Range& b) {
    if (!b.low.is_exact() || !b.high.is_exact()) return anything();
    if (a.low < 0 && !(a.is_point() && b.is_point())) return anything();
    const Wide low = b.low.integer();
    const Wide high = b.high.integer();
    return hull({power(a.low, low), power(a.low, high), power(a.high, low), power(a.high, high)});
}

Range multiple_of(const Range& a, const Range& b) {
    if (!b.is_point() || !a.low.is_exact() || !a.high.is_exact()) return truth(false, true);
    if (!b.low.is_exact() || b.low.integer() <= 0) return truth(false, true);
    const Wide step = b.low.integer();
    const Wide largest = a.high.integer() - (a.high.integer() % step + step) % step;
    const bool possible = largest >= a.low.integer();
    return truth(possible && a.is_point(), possible);
}

Range common_divisor(const Range& a, const Range& b) {
    if (!a.is_point() || !b.is_point() || !a.low.is_exact() || !b.low.is_exact()) return {0, anything().high};
    Wide divisor = a.low.integer();
    for (Wide rest = b.low.integer(); rest != 0;) divisor = std::exchange(rest, divisor % rest);
    return {std::max(divisor, -divisor), std::max(divisor, -divisor)};
}

Range power_of_two(const Range& a) {
    Number least = 1;
    while (least < a.low) least = least * 2;
    const bool possible = !(a.high < least);
    return truth(possible && a.is_point(), possible);
}

Range apply(Op op, const Range& a) {
    if (op == Op::PowerOfTwo) return power_of_two(a);
    if (op == Op::Not) return {1 - a.high, 1 - a.low};
    if (op == Op::Abs) return {std::max({Number(0), a.low, 0 - a.high}), std::max(a.high, 0 - a.low)};
    if (!a.is_point()) return truth(false, 1 < a.high);
    const bool prime = a.low.is_exact() && is_prime(a.low.integer());
    return truth(prime, prime);
}

Range apply(Op op, const Range& a, const Range& b) {
    switch (op) {
        case Op::Add: return {a.low + b.low, a.high + b.high};
        case Op::Subtract: return {a.low - b.high, a.high - b.low};
        case Op::Multiply: return hull({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
        case Op::Divide: return quotient(a, b);
        case Op::Power: return raised(a, b);
        case Op::Gcd: return common_divisor(a, b);
        case Op::Min:
        case Op::And: return {std::min(a.low, b.low), std::min(a.high, b.high)};
        case Op::Max:
        case Op::Or: return {std::max(a.low, b.low), std::max(a.high, b.high)};
        case Op::Less: return truth(a.high < b.low, a.low < b.high);
        case Op::AtMost: return truth(!(b.low < a.high), !(b.high < a.low));
        case Op::MultipleOf: return multiple_of(a, b);
        default: break;
    }
    const bool overlap = !(a.high < b.low) && !(b.high < a.low);
    return truth(overlap && a.is_point() && b.is_point(), overlap);
}

}  // namespace

CharSet characters_in(std::string_view text) {
    CharSet set;
    for (const char character : text) set[static_cast<unsigned char>(character)] = true;
    return set;
}

CharSet characters_from(char first, char last) {
    CharSet set;
    for (std::size_t code = static_cast<unsigned char>(first); code <= static_cast<unsigned char>(last);
         ++code) {
        set[code] = true;
    }
    return set;
}

std::string text_of(const CharSet& set) {
    std::string text;
    for (std::size_t code = 0; code < set.size(); ++code) {
        if (set[code]) text += static_cast<char>(code);
    }
    return text;
}

bool selects(Position position, std::size_t index, std::size_t size) {
    if (position == at_last) return index + 1 == size;
    return position < 0 || static_cast<std::size_t>(position) == index;
}

Formula constant(Number number) {
    return {.constant = number};
}

Formula measured(const Quantity& quantity) {
    return {.op = Op::Quantity, .quantity = quantity};
}

Formula blank() {
    return {.op = Op::Blank};
}

Formula formula(Op op, Formula operand) {
    Formula result{.op = op};
    result.operands.push_back(std::move(operand));
    return result;
}

Formula formula(Op op, Formula left, Formula right) {
    Formula result = formula(op, std::move(left));
    result.operands.push_back(std::move(right));
    return result;
}

Formula between(Formula low, Formula high) {
    return formula(Op::And, formula(Op::AtMost, std::move(low), blank()),
                   formula(Op::AtMost, blank(), std::move(high)));
}

Formula filled(Formula pattern, const Formula& subject) {
    if (pattern.op == Op::Blank) return subject;
    for (Formula& operand : pattern.operands) operand = filled(std::move(operand), subject);
    return pattern;
}

bool mentions(const Formula& formula, Op op) {
    for (const Formula& operand : formula.operands) {
        if (mentions(operand, op)) return true;
    }
    return formula.op == op;
}

std::vector<Quantity> quantities_in(const Formula& formula) {
    std::vector<Quantity> found;
    if (formula.op == Op::Quantity) found.push_back(formula.quantity);
    for (const Formula& operand : formula.operands) {
        for (const Quantity& quantity : quantities_in(operand)) found.push_back(quantity);
    }
    return found;
}

std::size_t size_of(const Formula& formula) {
    std::size_t size = 1;
    for (const Formula& operand : formula.operands) size += size_of(operand);
    return size;
}

Range evaluate(const Formula& formula, const std::vector<Range>& ranges) {
    if (formula.op == Op::Quantity) return ranges[formula.slot];
    if (formula.operands.empty()) return {formula.constant, formula.constant};
    const Range first = evaluate(formula.operands[0], ranges);
    if (formula.operands.size() == 1) return apply(formula.op, first);
    return apply(formula.op, first, evaluate(formula.operands[1], ranges));
}

}  // namespace tckit::rules

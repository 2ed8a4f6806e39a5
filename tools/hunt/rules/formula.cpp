#include "hunt/rules/formula.h"

#include <algorithm>

#include "hunt/rules/evaluator.h"

namespace tckit::rules {
namespace {

bool is_constant(const Formula& formula) {
    return formula.op == Op::Constant;
}

bool is_exactly(const Formula& formula, Wide number) {
    return is_constant(formula) && formula.constant == number;
}

// "No member of the collection is counted", if it counts rather than adds.
std::optional<Formula> none_counted(const Formula& collection) {
    if (is_exactly(collection, 1)) return truth(false);
    if (collection.op != Op::Over && collection.op != Op::When && collection.op != Op::Join)
        return std::nullopt;
    Formula claim = truth(true);
    for (std::size_t at = collection.op == Op::Join ? 0 : 1; at < collection.operands.size(); ++at) {
        std::optional<Formula> inner = none_counted(collection[at]);
        if (!inner) return std::nullopt;
        claim = both(std::move(claim), std::move(*inner));
    }
    if (collection.op == Op::When) return either(negated(collection[0]), std::move(claim));
    return collection.op == Op::Over ? for_all(collection.which, collection[0], std::move(claim)) : claim;
}

// A count of 0 becomes a claim about each member, which can narrow an alphabet or a range.
std::optional<Formula> simpler_comparison(const Formula& claim) {
    if (claim[0] == claim[1]) return truth(claim.op != Op::Less);
    if (claim.op == Op::Equal && claim[0].op == Op::Sum && is_exactly(claim[1], 0))
        return none_counted(claim[0][0]);
    if (claim.op != Op::AtMost || !is_exactly(claim[0], 1) || claim[1].op != Op::Sum) return std::nullopt;
    const std::optional<Formula> none = none_counted(claim[1][0]);
    return none ? std::optional(negated(*none)) : std::nullopt;
}

// (x + 1) - 1 is x.
std::optional<Formula> simpler_offset(const Formula& sum) {
    if (!is_constant(sum[1])) return std::nullopt;
    if (is_exactly(sum[1], 0)) return sum[0];
    const Formula& inner = sum[0];
    if ((inner.op != Op::Add && inner.op != Op::Subtract) || !is_constant(inner[1])) return std::nullopt;
    const auto offset = [](const Formula& part) { return part[1].constant * (part.op == Op::Add ? 1 : -1); };
    return inner[0] + (offset(sum) + offset(inner));
}

std::optional<Formula> simpler(const Formula& given) {
    const std::vector<Formula>& operands = given.operands;
    if (given.op >= Op::Add && given.op < Op::Fits && every_item(operands, is_constant)) {
        const Input nothing;
        if (const std::optional<Number> value = Evaluator(nothing).number(given)) return constant(*value);
    }
    switch (given.op) {
        case Op::Less:
        case Op::AtMost:
        case Op::Equal: return simpler_comparison(given);
        case Op::Add:
        case Op::Subtract: return simpler_offset(given);
        case Op::Multiply: return is_exactly(given[1], 1) ? std::optional(given[0]) : std::nullopt;
        case Op::Sum:
            return given[0].op == Op::Over && is_exactly(given[0][1], 1) ? std::optional(given[0][0])
                                                                         : std::nullopt;
        case Op::When: return is_exactly(given[0], 1) ? std::optional(given[1]) : std::nullopt;
        case Op::Join:
        case Op::Tuple: return operands.size() == 1 ? std::optional(given[0]) : std::nullopt;
        default: return std::nullopt;
    }
}

Formula connected_by(Op op, Formula a, Formula b) {
    const Wide neutral = op == Op::And ? 1 : 0;
    if (is_exactly(a, neutral) || is_exactly(b, 1 - neutral) || a == b) return b;
    if (is_exactly(b, neutral) || is_exactly(a, 1 - neutral)) return a;
    if (a.op == Op::Among && b.op == Op::Among && a[0] == b[0])
        return among(a[0], op == Op::And ? a.set & b.set : a.set | b.set);
    Formula whole{.op = op};
    for (Formula* side : {&a, &b}) {
        if (side->op != op) whole.operands.push_back(*side);
        if (side->op == op)
            whole.operands.insert(whole.operands.end(), side->operands.begin(), side->operands.end());
    }
    return whole;
}

bool renumber(Formula& formula, std::vector<std::size_t>& bound) {
    if (formula.op == Op::Index) {
        const auto found = std::find(bound.rbegin(), bound.rend(), formula.which);
        formula.which = static_cast<std::size_t>(bound.rend() - found) - 1;
        return found != bound.rend();
    }
    if (!formula.binds_index()) {
        return std::all_of(formula.operands.begin(), formula.operands.end(),
                           [&](Formula& operand) { return renumber(operand, bound); });
    }
    if (bound.size() == most_indexes || !renumber(formula.operands[0], bound)) return false;
    bound.push_back(formula.which);
    formula.which = bound.size() - 1;
    const bool is_closed = renumber(formula.operands[1], bound);
    bound.pop_back();
    return is_closed;
}

}  // namespace

// Spelled out, as clang 14 crashes on the default for a type that holds itself.
bool Formula::operator==(const Formula& other) const {
    return op == other.op && which == other.which && place == other.place && constant == other.constant &&
           text == other.text && set == other.set && shape == other.shape && operands == other.operands;
}

Formula constant(Number number) {
    return {.constant = number};
}

Formula quotation(std::string text) {
    return {.op = Op::Text, .text = std::move(text)};
}

Formula index(std::size_t which) {
    return {.op = Op::Index, .which = which};
}

Formula formula(Op op, std::vector<Formula> operands) {
    Formula plain{op, std::move(operands)};
    std::optional<Formula> better = simpler(plain);
    return better ? std::move(*better) : std::move(plain);
}

Formula operator+(Formula a, Formula b) {
    return formula(Op::Add, {std::move(a), std::move(b)});
}

Formula operator-(Formula a, Formula b) {
    return formula(Op::Subtract, {std::move(a), std::move(b)});
}

Formula equal(Formula a, Formula b) {
    return formula(Op::Equal, {std::move(a), std::move(b)});
}

Formula less(Formula a, Formula b) {
    return formula(Op::Less, {std::move(a), std::move(b)});
}

Formula at_most(Formula a, Formula b) {
    return formula(Op::AtMost, {std::move(a), std::move(b)});
}

Formula operator+(Formula value, const Number& offset) {
    return offset < 0 ? std::move(value) - constant(0 - offset) : std::move(value) + constant(offset);
}

Formula operator-(Formula value, const Number& offset) {
    return std::move(value) + (0 - offset);
}

Formula length_of(Formula text) {
    return formula(Op::Length, {std::move(text)});
}

Formula truth(bool value) {
    return constant(value ? 1 : 0);
}

Formula negated(Formula claim) {
    switch (claim.op) {
        case Op::Constant: return truth(claim.constant == 0);
        case Op::Not: return claim[0];
        case Op::Among: return among(claim[0], ~claim.set);
        case Op::Less: return at_most(claim[1], claim[0]);
        case Op::AtMost: return less(claim[1], claim[0]);
        case Op::Or: return every(claim.operands, negated);
        default: return {Op::Not, {std::move(claim)}};
    }
}

Formula both(Formula a, Formula b) {
    return connected_by(Op::And, std::move(a), std::move(b));
}

Formula either(Formula a, Formula b) {
    return connected_by(Op::Or, std::move(a), std::move(b));
}

Formula among(Formula character, const CharSet& set) {
    return {.op = Op::Among, .operands = {std::move(character)}, .set = set};
}

Formula for_all(std::size_t which, Formula count, Formula claim) {
    if (is_exactly(claim, 1)) return claim;
    if (claim.op != Op::And) return {Op::All, {std::move(count), std::move(claim)}, which};
    return every(claim.operands, [&](const Formula& part) { return for_all(which, count, part); });
}

Formula over(std::size_t which, Formula count, Formula collection) {
    return {Op::Over, {std::move(count), std::move(collection)}, which};
}

Formula shaped(const Shape& shape, std::vector<Formula> operands) {
    return {.op = Op::Shaped, .operands = std::move(operands), .shape = &shape};
}

Formula parameter(const Formats& formats, std::size_t which) {
    return {Op::Parameter, {}, which, formats[which].place};
}

Formula item_of(Formula whole, const Format& format, Formula at) {
    return {Op::Item, {std::move(whole), std::move(at)}, 0, format.parts[0].place};
}

Formula field_of(Formula whole, const Format& format, std::size_t which) {
    return {Op::Field, {std::move(whole)}, which, format.parts[format.is_concatenated() ? 1 : which].place};
}

Formula character_of(Formula text, Formula at) {
    const Place place = text.place;
    return {Op::Character, {std::move(text), std::move(at)}, 0, place};
}

bool mentions(const Formula& formula, const std::function<bool(const Formula&)>& test) {
    return test(formula) ||
           any_item(formula.operands, [&](const Formula& operand) { return mentions(operand, test); });
}

bool mentions(const Formula& formula, Op op) {
    return mentions(formula, [op](const Formula& part) { return part.op == op; });
}

bool has_free_index(const Formula& formula, std::size_t which) {
    if (formula.op == Op::Index) return formula.which == which;
    if (formula.binds_index() && formula.which == which) return has_free_index(formula[0], which);
    return any_item(formula.operands, [&](const Formula& operand) { return has_free_index(operand, which); });
}

Formula substituted(Formula formula, std::size_t which, const Formula& value) {
    if (formula.op == Op::Index && formula.which == which) return value;
    const bool is_hidden = formula.binds_index() && formula.which == which;
    for (std::size_t at = 0; at < (is_hidden ? 1 : formula.operands.size()); ++at)
        formula.operands[at] = substituted(std::move(formula.operands[at]), which, value);
    return formula;
}

std::optional<std::vector<Formula>> finished_rules(const Formula& claim) {
    Formula numbered = claim;
    std::vector<std::size_t> bound;
    if (!renumber(numbered, bound)) return std::nullopt;
    if (numbered.op == Op::And) return std::move(numbered.operands);
    return is_exactly(numbered, 1) ? std::vector<Formula>() : std::vector<Formula>{numbered};
}

const Formula& core_of(const Formula& rule) {
    return rule.op == Op::All ? core_of(rule[1]) : rule;
}

bool covers_place(const Formula& path) {
    if (path.op == Op::Parameter) return true;
    if (!path.is_path() || !covers_place(path[0])) return false;
    return path.op == Op::Field || (path[1].op == Op::Index && !has_free_index(path[0], path[1].which));
}

}  // namespace tckit::rules

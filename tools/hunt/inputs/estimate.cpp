#include "hunt/inputs/estimate.h"

#include <algorithm>

#include "hunt/rules/evaluator.h"

namespace tckit::inputs {
namespace {

Range verdict(bool certain, bool possible) {
    return {certain ? 1 : 0, possible ? 1 : 0};
}

Range anything() {
    return {Number::real(-1e150), Number::real(1e150)};
}

Range hull(std::initializer_list<Number> corners) {
    return {std::min(corners), std::max(corners)};
}

Range product(const Range& a, const Range& b) {
    return hull({a.low * b.low, a.low * b.high, a.high * b.low, a.high * b.high});
}

bool is_whole(const Range& a) {
    return a.is_point() && a.low.is_exact();
}

Range raised(const Range& a, const Range& b) {
    if (!b.low.is_exact() || !b.high.is_exact() || (a.low < 0 && !(a.is_point() && b.is_point())))
        return anything();
    const Wide low = b.low.integer(), high = b.high.integer();
    return hull({power(a.low, low), power(a.low, high), power(a.high, low), power(a.high, high)});
}

Range remainders(const Range& a, const Range& b) {
    if (!is_whole(b) || !(0 < b.low) || !a.low.is_exact() || !a.high.is_exact()) return {0, anything().high};
    const Wide modulus = b.low.integer();
    const Wide first = (a.low.integer() % modulus + modulus) % modulus;
    const Wide last = first + a.high.integer() - a.low.integer();
    return last < modulus ? Range{first, last} : Range{0, modulus - 1};
}

Range unary(Op op, const Range& a) {
    Number power_of_two = 1;
    switch (op) {
        case Op::Not: return {1 - a.high, 1 - a.low};
        case Op::Abs: return {std::max({Number(0), a.low, 0 - a.high}), std::max(a.high, 0 - a.low)};
        case Op::Floor: return {floor_of(a.low), floor_of(a.high)};
        case Op::Root: return {root_of(a.low), root_of(a.high)};
        case Op::Prime:
            return is_whole(a) ? verdict(is_prime(a.low.integer()), is_prime(a.low.integer()))
                               : verdict(false, 1 < a.high);
        case Op::PowerOfTwo:
            while (power_of_two < a.low) power_of_two = power_of_two * 2;
            return verdict(a.is_point() && a.low == power_of_two, !(a.high < power_of_two));
        case Op::Variety: return {std::min<Number>(1, a.low), a.high};
        case Op::Tuple: return {0, a.high - a.low + 1};
        default: return a;
    }
}

Range binary(Op op, const Range& a, const Range& b) {
    const bool overlap = !(a.high < b.low) && !(b.high < a.low);
    switch (op) {
        case Op::Join:
        case Op::Add: return {a.low + b.low, a.high + b.high};
        case Op::Subtract: return {a.low - b.high, a.high - b.low};
        case Op::When:
        case Op::Multiply: return product(a, b);
        case Op::Divide:
            return 0 < b.low || b.high < 0
                       ? hull({a.low / b.low, a.low / b.high, a.high / b.low, a.high / b.high})
                       : anything();
        case Op::Remainder: return remainders(a, b);
        case Op::Power: return raised(a, b);
        case Op::Log:
            return b.low < 2
                       ? anything()
                       : Range{logarithm_of(a.low, floor_of(b.high)), logarithm_of(a.high, floor_of(b.low))};
        case Op::Digit: return {'0', '9'};
        case Op::Gcd:
            return is_whole(a) && is_whole(b) ? hull({gcd_of(a.low.integer(), b.low.integer())})
                                              : Range{0, anything().high};
        case Op::Min:
        case Op::And: return {std::min(a.low, b.low), std::min(a.high, b.high)};
        case Op::Max:
        case Op::Or: return {std::max(a.low, b.low), std::max(a.high, b.high)};
        case Op::Less: return verdict(a.high < b.low, a.low < b.high);
        case Op::AtMost: return verdict(!(b.low < a.high), !(b.high < a.low));
        default: return verdict(overlap && a.is_point() && b.is_point(), overlap);
    }
}

bool has_index(const Formula& path) {
    return mentions(path, Op::Item);
}

}  // namespace

struct Estimate::Builder {
    Estimate& estimate;
    const std::vector<const Format*>& formats;
    const std::vector<bool>& is_uniform;
    std::size_t outer_loops;  // which run over whole lists

    Part of(const Formula& formula) {
        if (const std::optional<Slot> slot = slot_of(formula)) return measure(formula, *slot);
        if (formula.op == Op::Shaped) return room_for(formula);
        if (formula.op == Op::Variety) return {.op = Op::Variety, .operands = {count_of(formula[0])}};
        if (formula.is_fold() && formula.op != Op::Sum) return fold(formula);
        if (formula.op == Op::Among || formula.op == Op::Fits || formula.op == Op::Padded)
            return {Op::Shaped};
        if (formula.op == Op::Character || formula.op == Op::Text) return {};
        Part part{formula.op, formula.constant, formula.which};
        for (const Formula& operand : formula.operands) part.operands.push_back(of(operand));
        if (formula.op != Op::Between) return part;
        const std::vector<Part>& sides = part.operands;
        return {.op = Op::And,
                .operands = {{.op = Op::AtMost, .operands = {sides[1], sides[0]}},
                             {.op = Op::AtMost, .operands = {sides[0], sides[2]}}}};
    }

    Part measure(const Formula& formula, Slot slot) {
        const Formula& path = formula.is_path() ? formula : formula[0];
        if (formula.is_path() && !formats[path.place]->is_number()) return {};
        const bool is_inner = mentions(
            path, [&](const Formula& part) { return part.op == Op::Index && part.which >= outer_loops; });
        const bool is_covered = is_uniform[slot] || (covers_place(path) && !is_inner);
        estimate.read.push_back(slot);
        if (is_covered) estimate.covered.push_back(slot);
        if (is_covered && has_index(path)) estimate.of_items_.push_back(slot);
        return {Op::Parameter, {}, slot, is_covered};
    }

    // The least and the greatest lie where every member does.
    Part fold(const Formula& formula) {
        const Formula* member = &formula[0];
        while (member->op == Op::Over || member->op == Op::When) member = &(*member)[1];
        if (!member->is_path()) return {};
        return formula.op == Op::Product
                   ? Part{.op = Op::Power, .operands = {of(*member), count_of(formula[0])}}
                   : of(*member);
    }

    Part count_of(const Formula& collection) {
        if (collection.op < Op::Over || collection.op == Op::Tuple) return {Op::Constant, 1};
        Part part{collection.op, {}, collection.which};
        for (const Formula& operand : collection.operands)
            part.operands.push_back(part.operands.empty() && collection.op != Op::Join ? of(operand)
                                                                                       : count_of(operand));
        return part;
    }

    Part choices_of(const Formula& value) {
        if (!value.is_path())
            return {.op = Op::Tuple, .operands = {value.op == Op::Length ? of(value) : Part()}};
        const Format& format = *formats[value.place];
        Part letters{Op::Constant, format.alphabet.count()};
        if (value.op == Op::Character) return letters;
        if (format.is_number())
            return {.op = Op::Tuple, .operands = {format.kind == Format::Kind::Real ? Part() : of(value)}};
        const Part length = measure(length_of(value), length_slot(value.place));
        return {.op = Op::Multiply,
                .operands = {{.op = Op::Power, .operands = {letters, length}},
                             {.op = Op::Tuple, .operands = {length}}}};
    }

    // Distinct members need as many values to choose from. Of other shapes nothing is known.
    Part room_for(const Formula& claim) {
        const Formula* member = &claim[0];
        while (member->op == Op::Over) member = &(*member)[1];
        if ((claim.shape != &distinct && claim.shape != &distinct_unordered) || member->op == Op::Join ||
            member->op == Op::When)
            return {Op::Shaped};
        Part choices{.op = Op::Multiply, .operands = {{Op::Constant, 1}}};
        for (const Formula& value : values_in(*member)) choices.operands.push_back(choices_of(value));
        return {.op = Op::And,
                .operands = {{Op::Shaped}, {.op = Op::AtMost, .operands = {count_of(claim[0]), choices}}}};
    }
};

struct Estimate::Calculator {
    const std::vector<Range>& ranges;
    Slot slot;
    Range probe;
    bool assumes_items;  // the probe is of items, so there are some
    std::array<Number, most_indexes> last_index = {};

    Range of(const Part& part, bool is_outer = false) {
        switch (part.op) {
            case Op::Constant: return {part.constant, part.constant};
            case Op::Text: return anything();
            case Op::Shaped: return verdict(false, true);
            case Op::Index: return {0, last_index[part.which]};
            case Op::Parameter: return part.is_covered && part.which == slot ? probe : ranges[part.which];
            case Op::All:
            case Op::Over: return looped(part, is_outer);
            default: break;
        }
        Range result = of(part.operands[0]);
        if (part.operands.size() == 1) return unary(part.op, result);
        for (std::size_t at = 1; at < part.operands.size(); ++at)
            result = binary(part.op, result, of(part.operands[at]));
        return result;
    }

    Range looped(const Part& part, bool is_outer) {
        const Range count = binary(Op::Max, of(part.operands[0]), {0, 0});
        last_index[part.which] = std::max<Number>(count.high - 1, 0);
        const Range each = of(part.operands[1], is_outer && part.op == Op::All);
        if (part.op == Op::Over) return product(count, each);
        const bool may_be_empty = count.low < 1 && !(is_outer && assumes_items);
        return verdict(count.high < 1 || 0 < each.low, may_be_empty || count.high < 1 || 0 < each.high);
    }
};

Estimate::Estimate(const Formula& rule, const std::vector<const Format*>& formats,
                   const std::vector<bool>& is_uniform) {
    // In A[i] < A[i+1], some i are spared.
    const bool has_gaps =
        mentions(rule, [](const Formula& part) { return part.op == Op::Item && part[1].op > Op::Index; });
    std::size_t outer_loops = 0;
    for (const Formula* loop = &rule;
         !has_gaps && loop->op == Op::All && slot_of((*loop)[0]) && !(*loop)[0].is_path(); loop = &(*loop)[1])
        ++outer_loops;
    whole_ = Builder{*this, formats, is_uniform, outer_loops}.of(rule);
    for (std::vector<Slot>* slots : {&covered, &read}) {
        std::sort(slots->begin(), slots->end());
        slots->erase(std::unique(slots->begin(), slots->end()), slots->end());
    }
}

bool Estimate::may_hold(const std::vector<Range>& ranges, Slot slot, const Range& probe) const {
    const bool is_of_items = has_item(of_items_, slot);
    return 0 < Calculator{ranges, slot, probe, is_of_items}.of(whole_, true).high;
}

bool Estimate::may_hold(const std::vector<Range>& ranges) const {
    return may_hold(ranges, ranges.size(), {});
}

}  // namespace tckit::inputs

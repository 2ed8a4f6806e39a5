#include "hunt/rules/extremes.h"

namespace tckit::rules {
namespace {

// Of all the values that a formula takes, whatever its indexes are.
struct Extremes {
    Number least;
    Number most;
};

void widen(std::optional<Extremes>& extremes, const Number& least, const Number& most) {
    extremes = extremes ? Extremes{std::min(extremes->least, least), std::max(extremes->most, most)}
                        : Extremes{least, most};
}

// Takes in the integers of each array at that depth below the value, or else its size.
void take_in(const Value& value, std::size_t depth, bool of_sizes, std::optional<Extremes>& extremes) {
    if (depth > 0) {
        for (const Value& row : value.values()) take_in(row, depth - 1, of_sizes, extremes);
    } else if (of_sizes) {
        widen(extremes, value.size(), value.size());
    } else if (value.size() > 0) {
        const auto [least, most] = std::minmax_element(value.integers().begin(), value.integers().end());
        widen(extremes, *least, *most);
    }
}

std::optional<Extremes> extremes_of(const Formula& formula, const Arguments& args) {
    if (formula.op == Op::Constant) return Extremes{formula.constant, formula.constant};
    const bool is_size = formula.op == Op::Size;
    const Formula* path = is_size ? &formula[0] : &formula;
    std::size_t depth = 0;
    for (; path->op == Op::Item; path = &(*path)[0]) ++depth;
    if (path->op != Op::Parameter) return std::nullopt;
    const Value& value = args[path->which];
    if (!value.type().is_integer() || (is_size ? depth >= value.type().depth : depth != value.type().depth))
        return std::nullopt;
    std::optional<Extremes> extremes;
    take_in(value, is_size || depth == 0 ? depth : depth - 1, is_size, extremes);
    return extremes;
}

bool is_always_below(const Formula& small, const Formula& large, bool may_equal, const Arguments& args) {
    const std::optional<Extremes> low = extremes_of(small, args);
    const std::optional<Extremes> high = low ? extremes_of(large, args) : std::nullopt;
    return high && (may_equal ? !(high->least < low->most) : low->most < high->least);
}

}  // namespace

bool holds_at_extremes(const Formula& claim, const Arguments& args) {
    switch (claim.op) {
        case Op::All: return holds_at_extremes(claim[1], args);
        case Op::And:
            return every_item(claim.operands,
                              [&](const Formula& one) { return holds_at_extremes(one, args); });
        case Op::Less: return is_always_below(claim[0], claim[1], false, args);
        case Op::AtMost: return is_always_below(claim[0], claim[1], true, args);
        case Op::Equal:
            return is_always_below(claim[0], claim[1], true, args) &&
                   is_always_below(claim[1], claim[0], true, args);
        case Op::Between:
            return is_always_below(claim[1], claim[0], true, args) &&
                   is_always_below(claim[0], claim[2], true, args);
        default: return false;
    }
}

}  // namespace tckit::rules

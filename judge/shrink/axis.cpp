#include "shrink/axis.h"

#include <algorithm>

#include "rules/partition.h"
#include "shrink/mend.h"

namespace tckit::rules {
namespace {

template <class Items>
void erase_places(Items& items, std::size_t first, std::size_t last) {
    // An array of N - 1 beside one of N loses as many, from its end if need be.
    const std::size_t count = std::min(last - first, items.size());
    const auto start = items.begin() + static_cast<std::ptrdiff_t>(std::min(first, items.size() - count));
    items.erase(start, start + static_cast<std::ptrdiff_t>(count));
}

// The slot that stands for the quantity on an axis, if it can be on one.
std::optional<std::size_t> axis_slot(const Plan& plan, const Quantity& quantity) {
    if (quantity.variable >= plan.book.parameters) return std::nullopt;
    const Recipe& recipe = plan.recipes[quantity.variable];
    if (quantity.measure == Measure::Count || quantity.measure == Measure::Index) return recipe.count;
    if (quantity.measure == Measure::Length) return recipe.length;
    return recipe.type.is_integer() && !recipe.type.is_array ? std::optional(recipe.value) : std::nullopt;
}

Partition tied_by_size(const Plan& plan) {
    Partition tied(plan.book.quantities.size());
    for (const Link& link : plan.network.links) {
        // Nothing moves in step in "N * M elements".
        if (link.condition.formula.op != Op::Equal || mentions(link.condition.formula, Op::Multiply))
            continue;
        std::optional<std::size_t> first;
        for (const std::size_t slot : link.condition.slots) {
            const auto size = axis_slot(plan, plan.book.quantities[slot]);
            if (size && first) tied.join(*size, *first);
            if (size) first = size;
        }
    }
    return tied;
}

bool is_bounded_by(const Plan& plan, const Recipe& recipe, const Partition& tied, std::size_t leader) {
    for (const std::size_t index : plan.network.links_of[recipe.value]) {
        if (plan.network.links[index].is_loose) continue;
        for (const std::size_t slot : plan.network.links[index].condition.slots) {
            const auto size = axis_slot(plan, plan.book.quantities[slot]);
            if (size && tied.leader(*size) == leader) return true;
        }
    }
    return false;
}

}  // namespace

std::size_t Axis::size_in(const Arguments& args) const {
    std::size_t size = 0;
    for (const std::size_t array : arrays) size = std::max(size, args[array].size());
    for (const std::size_t parameter : strings) {
        for (const std::string& text : args[parameter].strings()) size = std::max(size, text.size());
    }
    return size;
}

std::vector<Axis> axes_of(const Plan& plan) {
    const Partition tied = tied_by_size(plan);
    std::vector<Axis> axes;
    for (std::size_t leader = 0; leader < plan.book.quantities.size(); ++leader) {
        Axis axis;
        for (std::size_t at = 0; at < plan.book.parameters; ++at) {
            const Recipe& recipe = plan.recipes[at];
            const bool is_string = recipe.type.scalar == Scalar::String && recipe.way == Recipe::Way::Painted;
            if (recipe.type.is_array && tied.leader(recipe.count) == leader) axis.arrays.push_back(at);
            if (is_string && tied.leader(recipe.length) == leader) axis.strings.push_back(at);
            if (!recipe.type.is_integer()) continue;
            if (tied.leader(recipe.value) == leader) {
                axis.scalars.push_back(at);
            } else if (is_bounded_by(plan, recipe, tied, leader)) {
                axis.indexes.push_back(at);
            }
        }
        if (!axis.arrays.empty() || !axis.strings.empty()) axes.push_back(axis);
    }
    return axes;
}

Arguments cut(const Axis& axis, Arguments args, std::size_t first, std::size_t last) {
    for (const std::size_t array : axis.arrays) {
        Value& value = args[array];
        if (value.type().is_integer()) erase_places(value.integers(), first, last);
        if (value.type().is_double()) erase_places(value.doubles(), first, last);
        if (value.type().is_text()) erase_places(value.strings(), first, last);
    }
    const std::size_t longest = axis.size_in(args);
    for (const std::size_t parameter : axis.strings) {
        for (std::string& text : args[parameter].strings()) {
            const bool is_ragged = text.size() + 1 < longest;
            erase_places(text, first, is_ragged ? std::max(first, std::min(last, text.size())) : last);
        }
    }
    for (const std::size_t scalar : axis.scalars)
        set_number(args[scalar], 0, number_at(args[scalar], 0) - (last - first));
    const auto start = static_cast<std::int64_t>(first);
    for (const std::size_t parameter : axis.indexes) {
        for (std::int64_t& index : args[parameter].integers()) {
            if (index > start) index = std::max(start, index - static_cast<std::int64_t>(last - first));
        }
    }
    return args;
}

}  // namespace tckit::rules

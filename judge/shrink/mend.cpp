#include "shrink/mend.h"

#include <algorithm>

#include "inputs/draw.h"
#include "rules/input.h"
#include "rules/items.h"
#include "rules/tree.h"

namespace tckit::rules {
namespace {

// The rules that look at all of an array at once.
void mend_whole_array(const Plan& plan, Domain& domain, const Recipe& recipe, std::vector<Value>& values) {
    Value& value = values[recipe.variable];
    const Span span = domain[recipe.value];
    if (recipe.is_distinct && span.width() < static_cast<Wide>(value.size()))
        rank_from(span.low, value.integers());
    for (const Rule* rule : recipe.rules) {
        if (rule->kind != Rule::Kind::Tree) continue;
        const Wide least = std::min(span.low, domain[plan.recipes[rule->others[0]].value].low);
        mend_tree(value.integers(), values[rule->others[0]].integers(), static_cast<std::int64_t>(least));
    }
    for (const std::size_t slot : recipe.totals) {
        const Quantity& quantity = plan.book.quantities[slot];
        if (quantity.measure != Measure::Sum) continue;
        const auto total = domain.nearest(slot, measure(quantity, value, 0).value_or(0).integer());
        if (!total) continue;
        std::vector<Wide> items(value.integers().begin(), value.integers().end());
        Random fixed(0);
        fit_total(fixed, items, span, *total);
        for (std::size_t item = 0; item < items.size(); ++item) set_number(value, item, items[item]);
    }
}

// False once past the last row.
bool mend_row(const Plan& plan, Domain here, const std::vector<std::size_t>& table, std::size_t row,
              std::vector<Value>& values) {
    bool exists = false;
    for (const std::size_t variable : table) {
        const auto index = plan.book.find_slot({variable, Measure::Index, at_each});
        if (index) here.set(*index, {row, row});
    }
    for (const std::size_t variable : table) {
        const Recipe& recipe = plan.recipes[variable];
        if (row >= values[variable].size()) continue;
        exists = true;
        if (recipe.way == Recipe::Way::Formatted && row < values[recipe.layout->others[0]].size()) {
            values[variable].strings()[row] = joined_fields(*recipe.layout, values, row);
        }
        if (!recipe.has_numbers()) continue;
        const auto number = here.nearest(recipe.value, number_at(values[variable], row));
        if (!number) return false;
        here.set(recipe.value, {*number, *number});
        set_number(values[variable], row, *number);
    }
    return exists;
}

void mend_list(Span allowed, std::string& text) {
    std::string mended;
    for (const std::string& word : words_of(text)) {
        const Number number = Number::from_digits(word).value_or(0);
        const bool stays = !number.is_exact() || allowed.contains(number.integer());
        mended += (mended.empty() ? "" : " ") + (stays ? word : digits_of(allowed.clamp(number.integer())));
    }
    text = mended;
}

}  // namespace

void mend(const Plan& plan, Domain domain, Arguments& args, std::optional<std::size_t> kept) {
    const auto keep = [&](std::size_t slot) {
        const Quantity& quantity = plan.book.quantities[slot];
        const auto size = measure(quantity, args[quantity.variable], 0);
        if (size && size->is_exact()) domain.restrict(slot, {size->integer(), size->integer()});
    };
    for (const std::size_t slot : plan.sizes) {
        if (plan.book.quantities[slot].is_size()) keep(slot);
    }
    if (kept) keep(plan.recipes[*kept].value);

    std::vector<Value> values;
    const Input input(plan.book, args);
    for (const Recipe& recipe : plan.recipes) values.push_back(input[recipe.variable]);
    for (std::size_t at = 0; at < args.size(); ++at) {
        const Recipe& recipe = plan.recipes[at];
        if (recipe.way != Recipe::Way::Number || recipe.type.is_array) continue;
        if (!domain.decide(recipe.value, number_at(args[at], 0))) return;
    }
    for (const Recipe& recipe : plan.recipes) {
        if (recipe.type.is_integer() && recipe.type.is_array) mend_whole_array(plan, domain, recipe, values);
        if (recipe.way != Recipe::Way::Listed) continue;
        const Span allowed = domain[plan.recipes[recipe.layout->others[0]].value];
        for (std::string& text : values[recipe.variable].strings()) mend_list(allowed, text);
    }
    for (const std::vector<std::size_t>& table : plan.tables) {
        for (std::size_t row = 0; mend_row(plan, domain, table, row, values); ++row) continue;
    }
    for (std::size_t at = 0; at < args.size(); ++at) args[at] = std::move(values[at]);
}

void rank_from(Wide least, Value::Integers& items) {
    std::vector<Wide> sorted(items.begin(), items.end());
    std::sort(sorted.begin(), sorted.end());
    for (std::int64_t& item : items) {
        const auto rank = std::lower_bound(sorted.begin(), sorted.end(), item) - sorted.begin();
        item = static_cast<std::int64_t>(least + rank);
    }
}

Wide number_at(const Value& value, std::size_t item) {
    if (value.type().is_text()) return Number::from_digits(value.strings()[item]).value_or(0).integer();
    return value.type().is_double() ? to_parts(value.doubles()[item]) : value.integers()[item];
}

void set_number(Value& value, std::size_t item, Wide number) {
    if (number == number_at(value, item)) return;  // keeps a double's last digits, and leading zeros
    if (value.type().is_text()) value.strings()[item] = digits_of(number);
    if (value.type().is_double()) value.doubles()[item] = to_double(number);
    if (value.type().is_integer()) value.integers()[item] = static_cast<std::int64_t>(number);
}

}  // namespace tckit::rules

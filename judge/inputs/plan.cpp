#include "inputs/plan.h"

#include <algorithm>

#include "rules/input.h"
#include "rules/items.h"
#include "rules/partition.h"

namespace tckit::rules {
namespace {

constexpr Span modest_size = {1, 10};
constexpr Span modest_value = {1, 100};
constexpr Span modest_digits = {1, 3};

// An end this far out is still open, even if arithmetic has moved it a little.
constexpr Wide far_out = unbounded / 1000;

// Of a numeral, or of a double in parts. The largest array of them adds up without overflow.
constexpr Wide largest_number = far_out / 10;

Partition tied_by_rows(const Plan& plan) {
    const RuleBook& book = plan.book;
    Partition tied(book.variables.size());
    for (const Recipe& recipe : plan.recipes) {
        for (const Rule* rule : recipe.rules) {
            for (const std::size_t other : rule->others) tied.join(other, rule->variable);
        }
    }
    for (const Link& link : plan.network.links) {
        std::optional<std::size_t> first;
        for (const std::size_t slot : link.condition.slots) {
            const Quantity& quantity = book.quantities[slot];
            if (quantity.item != at_each) continue;
            if (first) tied.join(*first, quantity.variable);
            first = quantity.variable;
        }
    }
    return tied;
}

// Whether the rules give the quantity as some size: "board will contain N elements".
bool equals_a_size(const Plan& plan, std::size_t slot) {
    for (const std::size_t index : plan.network.links_of[slot]) {
        const Condition& condition = plan.network.links[index].condition;
        for (const std::size_t other : condition.slots) {
            if (condition.formula.op == Op::Equal && plan.book.quantities[other].is_size()) return true;
        }
    }
    return false;
}

// What the examples show, widened to the modest span.
Span usual_span(const Plan& plan, std::size_t slot) {
    const Quantity& quantity = plan.book.quantities[slot];
    const Recipe& recipe = plan.recipes[quantity.variable];
    const Wide unit = plan.book.is_real(slot) ? parts_of_one : 1;
    Span usual = quantity.is_size() ? modest_size : Span{modest_value.low * unit, modest_value.high * unit};
    if (slot == recipe.length && recipe.demands(Rule::Kind::Numeral)) usual = modest_digits;
    for (const std::size_t total : recipe.totals) {
        const Wide counted = plan.book.quantities[total].among.clamp(usual.low);
        if (slot == recipe.value && plan.book.quantities[total].measure == Measure::Occurrences)
            usual = {std::min(usual.low, counted), std::max(usual.high, counted)};
    }
    for (const Case& example : plan.book.examples) {
        const Input input(plan.book, example.args);
        const Value& value = input[quantity.variable];
        for (std::size_t item = 0; item < value.size(); ++item) {
            const Number seen = measure(quantity, value, item).value_or(1);
            const Wide parts = seen.is_exact() ? seen.integer() : to_parts(seen.approximate());
            usual = {std::min(usual.low, parts), std::max(usual.high, parts)};
        }
    }
    return usual;
}

// `span` is what the sentences say of the quantity.
void close_open_ends(const Plan& plan, Domain& domain, std::size_t slot, Span span) {
    if (-far_out < span.low && span.high < far_out) return;
    const Span usual = usual_span(plan, slot);
    const bool open_below = span.low <= -far_out || (span.low == 0 && plan.book.quantities[slot].is_size());
    Span closed = {open_below ? usual.low : span.low, span.high >= far_out ? usual.high : span.high};
    if (closed.width() < 2) {
        closed = open_below ? Span{span.high - usual.width(), span.high}
                            : Span{span.low, span.low + usual.width()};
    }
    // Another rule may need more room than that.
    while (!domain.restrict(slot, closed) && closed.width() < far_out / 100) {
        closed = {closed.low - closed.width() * 4, closed.high + closed.width() * 4};
    }
}

Span limits_of(Type integer_type) {
    return integer_type.scalar == Scalar::Int ? Span{INT32_MIN, INT32_MAX} : Span{INT64_MIN, INT64_MAX};
}

// The own quantities that the variable's way makes use of, with the limits of each.
std::vector<std::pair<std::size_t, Span>> limited_slots(const Plan& plan, const Recipe& recipe) {
    using Way = Recipe::Way;
    std::vector<std::pair<std::size_t, Span>> limits;
    if (recipe.type.is_array && recipe.variable < plan.book.parameters)
        limits.push_back({recipe.count, {0, largest_size}});
    if (recipe.way == Way::Listed) limits.push_back({recipe.words, {0, largest_size}});
    if (recipe.way == Way::Painted) limits.push_back({recipe.length, {0, largest_size}});
    if (recipe.type.is_integer()) limits.push_back({recipe.value, limits_of(recipe.type)});
    if (recipe.type.is_double() || recipe.way == Way::Numeral)
        limits.push_back({recipe.value, {-largest_number, largest_number}});
    return limits;
}

}  // namespace

Plan::Plan(const RuleBook& rule_book) : book(rule_book), network(rule_book, Network::Links::AlsoImplied) {
    for (std::size_t variable = 0; variable < book.variables.size(); ++variable)
        recipes.emplace_back(book, variable);
    for (std::size_t slot = 0; slot < book.quantities.size(); ++slot) {
        const Quantity& quantity = book.quantities[slot];
        const Recipe& recipe = recipes[quantity.variable];
        if (quantity.variable >= book.parameters) continue;
        const bool of_one_item = quantity.item >= at_last;
        const bool is_length =
            quantity.measure == Measure::Length && of_one_item && recipe.way == Recipe::Way::Painted;
        if (is_length || (quantity.measure == Measure::Count && recipe.type.is_array)) {
            sizes.push_back(slot);
        } else if (quantity.measure == Measure::Value && of_one_item && recipe.way == Recipe::Way::Number) {
            (equals_a_size(*this, slot) ? sizes : numbers).push_back(slot);
        }
    }
    const Partition tied = tied_by_rows(*this);
    for (std::size_t leader = 0; leader < recipes.size(); ++leader) {
        std::vector<std::size_t> table;
        for (std::size_t step = 0; step < recipes.size(); ++step) {
            const std::size_t variable = (book.parameters + step) % recipes.size();
            if (tied.leader(variable) == leader && !book.variables[variable].is_list)
                table.push_back(variable);
        }
        if (!table.empty()) tables.push_back(table);
    }
}

std::optional<Domain> opening_domain(const Plan& plan, Effort& effort) {
    Domain domain(plan.network, effort);
    for (const Recipe& recipe : plan.recipes) {
        if (recipe.type.scalar == Scalar::Char) domain.set(recipe.length, {1, 1});
    }
    const Network stated_links(plan.book, Network::Links::Stated);
    Domain stated(stated_links, effort);
    if (!stated.propagate() || !domain.propagate()) return std::nullopt;
    for (const Recipe& recipe : plan.recipes) {
        for (const auto& [slot, limit] : limited_slots(plan, recipe)) {
            // Distinct values up to a million cap an array's size too, but nobody meant that as its bound.
            close_open_ends(plan, domain, slot, (slot == recipe.count ? stated : domain)[slot]);
        }
    }
    for (const Recipe& recipe : plan.recipes) {
        for (const auto& [slot, limit] : limited_slots(plan, recipe)) {
            const std::vector<std::size_t>& links = plan.network.links_of[slot];
            if (!links.empty()) effort.culprit = plan.network.links[links[0]].sentence;
            if (!domain.restrict(slot, limit)) return std::nullopt;
        }
    }
    return domain;
}

}  // namespace tckit::rules

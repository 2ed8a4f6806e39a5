// The items of a table that are strings.
#include <algorithm>

#include "inputs/table.h"
#include "rules/items.h"

namespace tckit::rules {
namespace {

// The numbers that can be written in so many characters.
Span numbers_of_length(Span length, bool may_pad) {
    const auto ten_to = [](Wide exponent) { return power(10, Span{0, 36}.clamp(exponent)).integer(); };
    const Wide low = may_pad || length.low <= 1 ? 1 - ten_to(length.high - 1) : ten_to(length.low - 1);
    return {low, ten_to(length.high) - 1};
}

std::string padded(Wide number, Wide length) {
    return digits_of(number, static_cast<std::size_t>(std::min(length, largest_size)));
}

}  // namespace

std::optional<std::string> Table::make_text(Column& column) {
    const Recipe& recipe = column.recipe;
    const std::vector<std::string>& earlier = draft_.values[recipe.variable].strings();
    if (tries_ == 2) column.painter.loosen();
    switch (recipe.way) {
        case Recipe::Way::Listed: return make_list(column);
        case Recipe::Way::Formatted: return joined_fields(*recipe.layout, draft_.values, row_);
        case Recipe::Way::Numeral: return make_numeral(column);
        case Recipe::Way::Painted: {
            const auto length = choose(column);
            if (!length) return std::nullopt;
            return column.painter.paint(earlier, static_cast<std::size_t>(*length));
        }
        default: break;
    }
    if (recipe.way == Recipe::Way::Choice || tries_ < 16) return draft_.random.among(recipe.choices);
    // No example's string fits here.
    const auto length =
        here_.nearest(recipe.length, static_cast<Wide>(draft_.random.among(recipe.choices).size()));
    if (!length || *length > largest_size) return std::nullopt;
    return column.painter.paint(earlier, static_cast<std::size_t>(*length));
}

// With the leading zeros that the least length calls for and, now and then, as many as there is room for.
std::optional<std::string> Table::make_numeral(Column& column) {
    const Recipe& recipe = column.recipe;
    const bool may_pad = !recipe.demands(Rule::Kind::NoLeadingZeros);
    const Span length = {here_[recipe.length].low, here_.nearest(recipe.length, unbounded).value_or(1)};
    here_.set(recipe.value, here_[recipe.value].shared_with(numbers_of_length(length, may_pad)));
    const auto number = choose(column);
    if (!number) return std::nullopt;
    const bool fills = may_pad && draft_.ambition.is_largest && draft_.plan.book.is_complete() &&
                       length.high <= largest_size && draft_.random.one_in(8);
    return padded(*number, fills ? length.high : length.low);
}

// As many words as wished for, or as there is room for. Each leaves room for those that must follow.
std::optional<std::string> Table::make_list(Column& column) {
    const Recipe& recipe = column.recipe;
    const Recipe& word = draft_.plan.recipes[recipe.layout->others[0]];
    const Span allowed_count = here_[recipe.words];
    const auto count = choose(column);
    if (!count) return std::nullopt;
    here_.set(recipe.words, allowed_count);
    const Wide needed = here_.nearest(recipe.words, 0).value_or(0);
    here_.set(word.count, {1, 1});  // brings the links on words into force
    const Span values = here_[word.value];
    const bool distinct = recipe.demands(Rule::Kind::DistinctWords);
    const Wide wanted = distinct ? std::min(*count, values.width() + 1) : *count;
    std::string text;
    Wide written = 0;
    for (const Wide wish : draw_items(draft_.random, {values, 1, static_cast<std::size_t>(wanted), distinct},
                                      draft_.ambition)) {
        const std::string space = text.empty() ? "" : " ";
        const Wide used = Wide{text.size()} + space.size();
        const Wide room = here_[recipe.length].high - used - 2 * std::max<Wide>(needed - written - 1, 0);
        here_.set(word.value, values.shared_with(numbers_of_length({1, room}, true)));
        const auto number = room > 0 ? here_.nearest(word.value, wish) : std::nullopt;
        if (!number) break;
        if (distinct && *number != wish) continue;
        text += space + padded(*number, here_[word.length].low);
        ++written;
    }
    return text;
}

// Brings each count of characters, in this row or else in all rows, to one that is allowed.
bool Table::settle_tallies(Column& column, bool of_row) {
    const Recipe& recipe = column.recipe;
    Value& value = draft_.values[recipe.variable];
    Domain& domain = of_row ? here_ : draft_.domain;
    std::vector<CharSet> settled;
    for (const std::size_t slot : of_row ? recipe.of_items : recipe.totals) {
        const Quantity& quantity = draft_.plan.book.quantities[slot];
        if (quantity.measure != Measure::Occurrences || !selects(quantity.item, row_, column.rows)) continue;
        const auto count_now = [&] { return measure(quantity, value, row_).value_or(0).integer(); };
        const Wide present = count_now();
        if (domain.assign(slot, present)) {
            settled.push_back(quantity.counted);
            continue;
        }
        const Span span = domain[slot];
        const Wide wish =
            present > span.high && draft_.random.one_in(2) ? draft_.random.within(span) : present;
        const auto target = domain.nearest(slot, wish);
        if (!target || recipe.way != Recipe::Way::Painted) return false;
        const std::size_t first = of_row ? row_ : 0;
        column.painter.adjust(value.strings(), {quantity.counted, *target - present, first, value.size()},
                              settled);
        if (!domain.assign(slot, count_now())) return false;
        settled.push_back(quantity.counted);
    }
    return true;
}

// Whether the row's string keeps the rules. Its measures then stand for the rest of the row.
bool Table::accept_text(const Column& column) {
    const Recipe& recipe = column.recipe;
    const Value& value = draft_.values[recipe.variable];
    const std::string& text = value.strings().back();
    draft_.effort.steps_left -= static_cast<std::int64_t>((text.size() + 1) * (recipe.rules.size() + 1));
    for (const Rule* rule : recipe.rules) {
        if (keeps(*rule, text) && !stray_character(*rule, text, row_, column.rows)) continue;
        draft_.effort.culprit = rule->sentence;
        return false;
    }
    for (const std::size_t slot : {recipe.length, recipe.words, recipe.value}) {
        if (draft_.plan.network.links_of[slot].empty()) continue;
        const auto number = measure(draft_.plan.book.quantities[slot], value, row_);
        if (number && number->is_exact() &&
            !here_.assign(slot, Span{-unbounded, unbounded}.clamp(number->integer()))) {
            return false;
        }
    }
    return true;
}

}  // namespace tckit::rules

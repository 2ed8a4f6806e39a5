#include "inputs/table.h"

#include <algorithm>

#include "rules/items.h"
#include "rules/tree.h"

namespace tckit::rules {
namespace {

// The last free cell of a full board takes about as many draws as the board has cells.
std::size_t most_tries(std::size_t row) {
    return 24 + 4 * row;
}

void keep_first(Value& value, std::size_t count) {
    if (value.size() <= count) return;
    if (value.type().is_integer()) value.integers().resize(count);
    if (value.type().is_double()) value.doubles().resize(count);
    if (value.type().is_text()) value.strings().resize(count);
}

int direction_of(const Recipe& recipe) {
    return recipe.demands(Rule::Kind::Ascending) ? 1 : recipe.demands(Rule::Kind::Descending) ? -1 : 0;
}

}  // namespace

Table::Table(Draft& draft, const std::vector<std::size_t>& variables) : draft_(draft), here_(draft.domain) {
    for (const std::size_t variable : variables) {
        const Recipe& recipe = draft.plan.recipes[variable];
        const auto rows = static_cast<std::size_t>(recipe.type.is_array ? draft.domain[recipe.count].low : 1);
        columns_.push_back({recipe, rows, Painter(recipe, rows, draft.random)});
    }
}

bool Table::fill() {
    std::size_t rows = 0;
    for (Column& column : columns_) {
        if (!make_wishes(column)) return false;
        rows = std::max(rows, column.rows);
    }
    wish_for_trees();
    for (row_ = 0; row_ < rows; ++row_) {
        for (tries_ = 0; !fill_row(); ++tries_) {
            if (tries_ == most_tries(row_) || draft_.effort.steps_left <= 0) return false;
            for (const Column& column : columns_) keep_first(draft_.values[column.recipe.variable], row_);
        }
    }
    if (!columns_[0].recipe.type.is_array) draft_.domain = here_;
    for (Column& column : columns_) {
        if (!finish(column)) return false;
    }
    return true;
}

bool Table::make_wishes(Column& column) {
    using Way = Recipe::Way;
    const Recipe& recipe = column.recipe;
    const bool of_values = recipe.has_numbers();
    if (!of_values && recipe.way != Way::Painted && recipe.way != Way::Listed) return true;
    column.wished = of_values ? recipe.value : recipe.way == Way::Listed ? recipe.words : recipe.length;
    Span span = draft_.domain[column.wished];
    if (of_values) {
        const Wide unit = recipe.type.is_double() ? parts_of_one : 1;
        column.wishes =
            draw_items(draft_.random, {span, unit, column.rows, recipe.is_distinct}, draft_.ambition);
        // The length of a numeral is a size too.
        if (recipe.way == Way::Numeral && draft_.ambition.all_at_top && column.rows > 0)
            column.wishes[0] = span.high;
    } else {
        span.high = span.clamp(most_characters / std::max<Wide>(column.rows, 1));
        if (span.low * column.rows > most_characters) return false;
        column.wishes = draw_sizes(draft_.random, span, column.rows, draft_.ambition);
    }
    if (!fit_totals(column, span)) return false;
    if (of_values && direction_of(recipe) != 0) std::sort(column.wishes.begin(), column.wishes.end());
    if (of_values && direction_of(recipe) < 0) std::reverse(column.wishes.begin(), column.wishes.end());
    return true;
}

// Decides each sum or tally near what the wishes come to, and bends the wishes to it.
bool Table::fit_totals(Column& column, Span span) {
    for (const std::size_t slot : column.recipe.totals) {
        const Quantity& quantity = draft_.plan.book.quantities[slot];
        const bool is_tally = quantity.measure == Measure::Occurrences;
        const bool is_wished =
            is_tally ? !column.recipe.type.is_text()
                     : quantity.measure == Measure::Sum || column.wished == column.recipe.length;
        if (!is_wished) continue;
        Wide total = 0;
        for (const Wide wish : column.wishes) {
            total += is_tally ? Wide{quantity.among.contains(wish)} : wish;
        }
        if (!draft_.domain.decide(slot, total)) return false;
        const Wide decided = draft_.domain[slot].low;
        if (is_tally) fit_tally(draft_.random, column.wishes, span, quantity.among, decided - total);
        if (!is_tally) fit_total(draft_.random, column.wishes, span, decided);
    }
    return true;
}

void Table::wish_for_trees() {
    for (Column& from : columns_) {
        for (const Rule* rule : from.recipe.rules) {
            for (Column& to : columns_) {
                if (rule->kind != Rule::Kind::Tree || to.recipe.variable != rule->others[0]) continue;
                const Wide least = std::min(draft_.domain[from.wished].low, draft_.domain[to.wished].low);
                draw_tree(draft_.random, from.wishes, to.wishes, least);
            }
        }
    }
}

bool Table::fill_row() {
    here_ = draft_.domain;
    draft_.effort.steps_left -= static_cast<std::int64_t>(draft_.plan.book.quantities.size());
    for (const Column& column : columns_) {
        for (const std::size_t slot : column.recipe.of_items) {
            const Quantity& quantity = draft_.plan.book.quantities[slot];
            const auto index = static_cast<Wide>(row_);
            if (quantity.measure == Measure::Index) {
                here_.set(slot, {index, index});
            } else if (quantity.measure != Measure::Occurrences &&
                       selects(quantity.item, row_, column.rows)) {
                const std::size_t each = draft_.plan.book.slot(quantity.variable, quantity.measure);
                here_.set(each, here_[each].shared_with(here_[slot]));
            }
        }
    }
    for (Column& column : columns_) {
        if (row_ < column.rows && !fill_item(column)) return false;
    }
    return is_new_row();
}

bool Table::fill_item(Column& column) {
    Value& value = draft_.values[column.recipe.variable];
    if (value.type().is_text()) {
        const auto text = make_text(column);
        if (text) value.strings().push_back(*text);
        return text && settle_tallies(column, true) && accept_text(column);
    }
    const auto number = choose(column);
    if (number && value.type().is_double()) value.doubles().push_back(to_double(*number));
    if (number && value.type().is_integer()) value.integers().push_back(static_cast<std::int64_t>(*number));
    return number.has_value();
}

// Settles the column's wish for this row.
std::optional<Wide> Table::choose(Column& column) {
    const Recipe& recipe = column.recipe;
    Span span = here_[column.wished];
    const int direction = recipe.way == Recipe::Way::Number ? direction_of(recipe) : 0;
    if (direction != 0 && row_ > 0) {
        const Wide limit = column.wishes[row_ - 1] + (recipe.is_distinct ? direction : 0);
        span = span.shared_with(direction > 0 ? Span{limit, span.high} : Span{span.low, limit});
    }
    if (span.is_empty()) return std::nullopt;
    Wide& wish = column.wishes[row_];
    if (tries_ > 0) {
        // Trading with a later row keeps a permutation whole, and a sum as it is.
        const bool trade =
            direction == 0 && tries_ % 4 != 0 && (recipe.is_distinct || !recipe.totals.empty());
        if (trade) std::swap(wish, column.wishes[row_ + draft_.random.below(column.rows - row_)]);
        const bool keep_size = draft_.ambition.is_largest && column.wished != recipe.value && tries_ < 8;
        const Wide radius = column.wished == recipe.value && direction == 0 ? span.width() : Wide{tries_};
        const Span near = span.shared_with({span.clamp(wish) - radius, span.clamp(wish) + radius});
        if (!trade && !keep_size) wish = draft_.random.within(near);
    }
    here_.set(column.wished, span);
    const auto chosen = here_.nearest(column.wished, wish);
    if (chosen) here_.set(column.wished, {wish = *chosen, *chosen});
    return chosen;
}

bool Table::is_new_row() {
    std::vector<std::string> keys;
    for (const Column& column : columns_) {
        for (const Rule* rule : column.recipe.rules) {
            if (row_ >= column.rows) continue;
            if (rule->kind == Rule::Kind::Unlike && item_key(draft_.values[rule->variable], row_) ==
                                                        item_key(draft_.values[rule->others[0]], row_)) {
                draft_.effort.culprit = rule->sentence;
                return false;
            }
            if (rule->kind != Rule::Kind::Distinct) continue;
            std::string key =
                std::to_string(keys.size()) + ":" + item_key(draft_.values[rule->variable], row_);
            for (const std::size_t other : rule->others) key += "," + item_key(draft_.values[other], row_);
            draft_.effort.steps_left -= static_cast<std::int64_t>(key.size()) + 20;
            if (seen_.contains(key)) {
                draft_.effort.culprit = rule->sentence;
                return false;
            }
            keys.push_back(key);
        }
    }
    for (const std::string& key : keys) seen_.emplace(key, row_);
    return true;
}

bool Table::finish(Column& column) {
    if (!column.recipe.type.is_text()) return true;
    std::vector<std::string>& texts = draft_.values[column.recipe.variable].strings();
    if (!settle_tallies(column, false)) return false;
    if (direction_of(column.recipe) != 0) std::sort(texts.begin(), texts.end());
    if (direction_of(column.recipe) < 0) std::reverse(texts.begin(), texts.end());
    return true;
}

}  // namespace tckit::rules

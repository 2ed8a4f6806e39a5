// Arrays of arrays, which are mostly grids or tables, though a statement seldom says so outright.
#pragma once

#include "hunt/rules/rule_book.h"

namespace tckit::rules {

// The size that every array or text of the format has in the known inputs, if they have any and agree.
std::optional<std::size_t> common_size(const Format& format, const RuleBook& book);

// The few items that each array or list of the format has by a rule, or else each row of the known inputs; or
// 0.
std::size_t width_of(const Format& format, const RuleBook& book);

// Where the known inputs have rows of one length, so must all: if no rule bounds the length, or only that of
// the first row, or if the story `has_grid`. The rule joins the first sentence that speaks of the rows; but
// unless the book `is_complete`, a width that only the known inputs show is not laid at any sentence's door.
void even_out_rows(RuleBook& book, bool has_grid, bool is_complete);

// Rows of a fixed size whose columns have rules of their own become Records, so that each column has its
// place.
void separate_columns(RuleBook& book);

}  // namespace tckit::rules

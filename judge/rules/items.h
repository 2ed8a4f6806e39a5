// The items of a value as the rules see them: their parts, their measures, and the rules on each.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rules/rule.h"

namespace tckit::rules {

using Words = std::vector<std::string>;

// What single spaces separate. A second space makes an empty word.
Words words_of(std::string_view text);

// The fields of a text, or none if it does not have the format; and the way back.
Words fields_of(std::string_view text, const Rule& format);
std::string joined_fields(const Rule& format, const std::vector<Value>& variables, std::size_t row);

// With `index` for i. Nothing if the value lacks that item, or it is text but no integer.
std::optional<Number> measure(const Quantity& quantity, const Value& value, std::size_t index);

// The item that the quantity speaks of, with `index` for i.
std::size_t item_at(const Quantity& quantity, const Value& value, std::size_t index);

// For the rules that judge each item by itself; true for the others.
bool keeps(const Rule& rule, const std::string& text);

// The first place in the item at `row` that an Alphabet rule objects to.
std::optional<std::size_t> stray_character(const Rule& rule, const std::string& text, std::size_t row,
                                           std::size_t rows);

// Equal for equal items. Empty if the value lacks the item.
std::string item_key(const Value& value, std::size_t item);

}  // namespace tckit::rules

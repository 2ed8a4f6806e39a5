// All that the rules say about one variable, gathered for the generator and the shrinker.
#pragma once

#include <string>
#include <vector>

#include "rules/rule.h"

namespace tckit::rules {

struct Recipe {
    enum class Way : std::uint8_t {
        Number,     // an int, long or double
        Numeral,    // a number, written as text
        Choice,     // one of `choices`
        Borrowed,   // from the examples, since its form is in a sentence that was not understood
        Painted,    // a character at a time
        Formatted,  // from the fields of `layout`
        Listed,     // from the words of `layout`
    };

    Recipe(const RuleBook& book, std::size_t index);

    // What may stand at one place of one item, by the alphabets alone.
    CharSet allowed_at(std::size_t row, std::size_t rows, std::size_t place, std::size_t size) const;

    bool has_numbers() const { return way == Way::Number || way == Way::Numeral; }
    bool demands(Rule::Kind kind) const { return (kinds >> static_cast<int>(kind) & 1) != 0; }

    std::size_t variable;
    Type type;
    Way way = Way::Number;
    std::vector<const Rule*> rules;
    unsigned kinds = 0;        // a bit for each kind of rule
    bool is_distinct = false;  // by itself, not only as part of a pair
    const Rule* layout = nullptr;
    CharSet alphabet;  // if the rules give none, that of the examples
    std::vector<std::string> choices;

    // Slots. The first four are the variable's own.
    std::size_t count, length, value, words;
    std::vector<std::size_t> of_items;  // the others that speak of each item or of one: A[0], its 'X's
    std::vector<std::size_t> totals;    // those that add up all items
};

}  // namespace tckit::rules

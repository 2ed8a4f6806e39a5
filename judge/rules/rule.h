// What the sentences mean: the one model that validation, generation and shrinking share.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "problem/problem.h"
#include "rules/formula.h"

namespace tckit::rules {

// A parameter, or a field of a formatted one. If each element of roads is "FROM TO", then FROM is
// a String[] of the same size, and every rule that applies to a parameter applies to it too.
struct Variable {
    std::string name;
    Type type;
    std::size_t owner = 0;  // the parameter: itself, unless it is a field
    bool is_list = false;   // a field that holds all the space-separated words of its owner
};

struct Condition {
    Formula formula;                      // holds at every index i; its at_each quantities all move together
    std::vector<std::size_t> slots = {};  // of its quantities, each once
};

struct Alphabet {
    enum class Cells : std::uint8_t { All, Diagonal, OffDiagonal };

    CharSet allowed;
    Position item = at_each;
    Position column = at_each;
    Cells cells = Cells::All;

    bool covers(std::size_t row, std::size_t rows, std::size_t place, std::size_t length) const;
    bool covers_all() const { return item == at_each && column == at_each && cells == Cells::All; }
};

// What one sentence demands of one variable, besides conditions.
struct Rule {
    enum class Kind : std::uint8_t {
        Alphabet,
        OneOf,               // each item is one of `texts`
        Without,             // no item contains texts[0]
        Numeral,             // each item is an integer
        NoLeadingZeros,      // in any run of digits
        Format,              // each item is texts[0], others[0], texts[1], ..., texts.back()
        List,                // each item is words of others[0], with single spaces between
        Distinct,            // no two items are equal, unless they differ in one of `others`
        DistinctCharacters,  // within each item
        DistinctWords,       // within each item
        Unlike,              // each item differs from the same item of others[0]
        Ascending,
        Descending,
        Symmetric,
        Tree,  // of edges from each item to the same item of others[0]
    };

    Kind kind;
    std::size_t variable;
    Alphabet alphabet = {};
    std::vector<std::string> texts = {};
    std::vector<std::size_t> others = {};
    std::size_t sentence = 0;
};

struct Meaning {
    bool understood = false;  // if not, the rest is empty
    std::vector<Condition> conditions;
    std::vector<Rule> rules;
};

struct RuleBook {
    std::size_t parameters = 0;
    std::vector<Variable> variables;   // the parameters, then the fields
    std::vector<Meaning> meanings;     // one a sentence
    std::vector<Quantity> quantities;  // all that conditions mention, and each variable's own
    std::vector<Case> examples;
    std::vector<std::string> refutations;  // one a sentence: how an example broke its reading, if one did

    // Fills in `quantities` and all slots, once the meanings are complete.
    void assign_slots();

    bool is_complete() const;  // every sentence is understood

    std::optional<std::size_t> find_slot(const Quantity& quantity) const;

    // Marks the formula's quantities, which must all be known, and adds each to `slots` once.
    void find_slots(Formula& formula, std::vector<std::size_t>& slots) const;

    // For a measure that the variable has by its type: of the scalar, or of each item.
    std::size_t slot(std::size_t variable, Measure measure) const;

    std::vector<const Rule*> rules_of(std::size_t variable, Rule::Kind kind) const;
    bool demands(std::size_t variable, Rule::Kind kind) const { return !rules_of(variable, kind).empty(); }

    // What the rules allow at every position of the variable, if any of them speaks of all.
    std::optional<CharSet> alphabet_of(std::size_t variable) const;

    // Whether the quantity belongs to some of an array's items, so that an empty array lacks it.
    bool is_of_items(const Quantity& quantity) const;

    bool is_real(std::size_t slot) const {
        const Quantity& quantity = quantities[slot];
        const bool is_amount = quantity.measure == Measure::Value || quantity.measure == Measure::Sum;
        return is_amount && variables[quantity.variable].type.is_double();
    }
};

}  // namespace tckit::rules

#include "inputs/recipe.h"

#include <algorithm>

namespace tckit::rules {
namespace {

CharSet alphabet_for(const RuleBook& book, const Recipe& recipe) {
    const std::size_t owner = book.variables[recipe.variable].owner;
    CharSet allowed = ~CharSet();
    CharSet named;  // by any rule, even one for a single place
    for (const std::size_t variable : {recipe.variable, owner}) {
        for (const Rule* rule : book.rules_of(variable, Rule::Kind::Alphabet)) {
            if (rule->alphabet.covers_all()) allowed &= rule->alphabet.allowed;
            if (!has(rule->alphabet.allowed, '\0')) named |= rule->alphabet.allowed;
        }
    }
    if (recipe.demands(Rule::Kind::Numeral)) allowed &= characters_from('0', '9');
    if (!has(allowed, '\0')) return allowed;
    for (const Quantity& quantity : book.quantities) {
        if (quantity.variable == recipe.variable) named |= quantity.counted;
    }
    CharSet seen;
    for (const Case& example : book.examples) {
        for (const std::string& text : example.args[owner].strings()) seen |= characters_in(text);
    }
    return allowed & (named | ((seen & allowed).any() ? seen : characters_from('a', 'z')));
}

// Whether a condition puts a ceiling that fits a long on the value. Longer numerals are painted.
bool has_ceiling(const RuleBook& book, std::size_t slot) {
    std::vector<Range> ranges(book.quantities.size(), {INT64_MIN, INT64_MAX});
    ranges[slot] = {power(10, 30), power(10, 31)};
    for (const Meaning& meaning : book.meanings) {
        for (const Condition& condition : meaning.conditions) {
            if (!evaluate(condition.formula, ranges).may_be_true()) return true;
        }
    }
    return false;
}

// Strings of one kind of character and a known length can be made up. Others have a form.
bool looks_plain(const RuleBook& book, const Recipe& recipe) {
    bool has_length = false;
    for (const Meaning& meaning : book.meanings) {
        for (const Condition& condition : meaning.conditions) {
            for (const std::size_t slot : condition.slots) has_length |= slot == recipe.length;
        }
    }
    const CharSet digits = characters_from('0', '9');
    const bool is_mixed = (recipe.alphabet & digits).any() && (recipe.alphabet & ~digits).any();
    return has_length && !is_mixed && (recipe.alphabet & characters_in(" ()")).none();
}

void choose_way(const RuleBook& book, Recipe& recipe) {
    using Way = Recipe::Way;
    recipe.way = Way::Painted;
    if (recipe.layout != nullptr) {
        recipe.way = recipe.layout->kind == Rule::Kind::List ? Way::Listed : Way::Formatted;
    } else if (recipe.demands(Rule::Kind::OneOf)) {
        recipe.way = Way::Choice;
        recipe.choices = book.rules_of(recipe.variable, Rule::Kind::OneOf)[0]->texts;
    } else if (recipe.demands(Rule::Kind::Numeral)) {
        if (book.variables[recipe.variable].is_list || has_ceiling(book, recipe.value))
            recipe.way = Way::Numeral;
    } else if (recipe.variable < book.parameters && !book.is_complete() &&
               !book.alphabet_of(recipe.variable)) {
        if (looks_plain(book, recipe)) return;
        for (const Case& example : book.examples) {
            for (const std::string& text : example.args[recipe.variable].strings())
                recipe.choices.push_back(text);
        }
        if (!recipe.choices.empty()) recipe.way = Way::Borrowed;
    }
}

}  // namespace

Recipe::Recipe(const RuleBook& book, std::size_t index)
    : variable(index),
      type(book.variables[index].type),
      count(book.slot(index, Measure::Count)),
      length(book.slot(index, Measure::Length)),
      value(book.slot(index, Measure::Value)),
      words(book.slot(index, Measure::Words)) {
    for (const Meaning& meaning : book.meanings) {
        for (const Rule& rule : meaning.rules) {
            const bool inherited =
                rule.kind == Rule::Kind::NoLeadingZeros && rule.variable == book.variables[index].owner;
            if (rule.variable != index && !inherited) continue;
            rules.push_back(&rule);
            kinds |= 1U << static_cast<int>(rule.kind);
            is_distinct |= rule.kind == Rule::Kind::Distinct && rule.others.empty();
            if (rule.kind == Rule::Kind::Format || rule.kind == Rule::Kind::List) layout = &rule;
        }
    }
    for (std::size_t slot = 0; slot < book.quantities.size(); ++slot) {
        const Quantity& quantity = book.quantities[slot];
        if (quantity.variable != index || slot == count || slot == length || slot == value || slot == words)
            continue;
        (quantity.item == at_whole ? totals : of_items).push_back(slot);
    }
    if (!type.is_text()) return;
    alphabet = alphabet_for(book, *this);
    choose_way(book, *this);
}

CharSet Recipe::allowed_at(std::size_t row, std::size_t rows, std::size_t place, std::size_t size) const {
    CharSet allowed = ~CharSet();
    for (const Rule* rule : rules) {
        if (rule->kind == Rule::Kind::Alphabet && rule->alphabet.covers(row, rows, place, size)) {
            allowed &= rule->alphabet.allowed;
        }
    }
    return allowed;
}

}  // namespace tckit::rules

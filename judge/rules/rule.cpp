#include "rules/rule.h"

#include <algorithm>
#include <cassert>

namespace tckit::rules {
namespace {

void add_slot(RuleBook& book, const Quantity& quantity) {
    if (!book.find_slot(quantity)) book.quantities.push_back(quantity);
}

Quantity own_quantity(const RuleBook& book, std::size_t index, Measure measure) {
    const Variable& variable = book.variables[index];
    if (measure == Measure::Count) return {variable.is_list ? index : variable.owner, measure, at_whole};
    return {index, measure, variable.type.is_array ? at_each : 0};
}

}  // namespace

bool Alphabet::covers(std::size_t row, std::size_t rows, std::size_t place, std::size_t length) const {
    if (cells != Cells::All) return (row == place) == (cells == Cells::Diagonal);
    return selects(item, row, rows) && selects(column, place, length);
}

void RuleBook::assign_slots() {
    quantities.clear();
    for (std::size_t index = 0; index < variables.size(); ++index) {
        for (const Measure measure : {Measure::Count, Measure::Length, Measure::Value, Measure::Words}) {
            add_slot(*this, own_quantity(*this, index, measure));
        }
    }
    for (std::size_t sentence = 0; sentence < meanings.size(); ++sentence) {
        for (Rule& rule : meanings[sentence].rules) rule.sentence = sentence;
        for (Condition& condition : meanings[sentence].conditions) {
            for (const Quantity& quantity : quantities_in(condition.formula)) add_slot(*this, quantity);
            find_slots(condition.formula, condition.slots);
        }
    }
}

void RuleBook::find_slots(Formula& formula, std::vector<std::size_t>& slots) const {
    for (Formula& operand : formula.operands) find_slots(operand, slots);
    if (formula.op != Op::Quantity) return;
    formula.slot = find_slot(formula.quantity).value_or(quantities.size());
    assert(formula.slot < quantities.size());
    if (std::find(slots.begin(), slots.end(), formula.slot) == slots.end()) slots.push_back(formula.slot);
}

bool RuleBook::is_complete() const {
    return std::all_of(meanings.begin(), meanings.end(),
                       [](const Meaning& meaning) { return meaning.understood; });
}

std::optional<std::size_t> RuleBook::find_slot(const Quantity& quantity) const {
    for (std::size_t index = 0; index < quantities.size(); ++index) {
        if (quantities[index] == quantity) return index;
    }
    return std::nullopt;
}

std::size_t RuleBook::slot(std::size_t variable, Measure measure) const {
    const std::size_t found = find_slot(own_quantity(*this, variable, measure)).value_or(quantities.size());
    assert(found < quantities.size());
    return found;
}

std::vector<const Rule*> RuleBook::rules_of(std::size_t variable, Rule::Kind kind) const {
    std::vector<const Rule*> found;
    for (const Meaning& meaning : meanings) {
        for (const Rule& rule : meaning.rules) {
            if (rule.variable == variable && rule.kind == kind) found.push_back(&rule);
        }
    }
    return found;
}

std::optional<CharSet> RuleBook::alphabet_of(std::size_t variable) const {
    CharSet allowed = ~CharSet();
    for (const Rule* rule : rules_of(variable, Rule::Kind::Alphabet)) {
        if (rule->alphabet.covers_all()) allowed &= rule->alphabet.allowed;
    }
    if (has(allowed, '\0')) return std::nullopt;  // at most some characters are ruled out
    return allowed;
}

bool RuleBook::is_of_items(const Quantity& quantity) const {
    return variables[quantity.variable].type.is_array && quantity.item != at_whole;
}

}  // namespace tckit::rules

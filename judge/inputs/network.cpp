// The sentences' conditions, and the conditions that their other rules imply. Without the latter,
// 50 distinct values between 1 and N would be tried with N = 3.
#include "inputs/domain.h"

namespace tckit::rules {
namespace {

Formula own(const RuleBook& book, std::size_t variable, Measure measure) {
    return measured(book.quantities[book.slot(variable, measure)]);
}

void add_link(Network& network, Formula formula, std::size_t sentence, bool is_loose = false) {
    const RuleBook& book = network.book;
    Link link{{std::move(formula)}, sentence, is_loose};
    book.find_slots(link.condition.formula, link.condition.slots);
    link.cost = size_of(link.condition.formula);
    for (const std::size_t slot : link.condition.slots) {
        const Quantity& quantity = book.quantities[slot];
        network.links_of[slot].push_back(network.links.size());
        if (!book.is_of_items(quantity) || (is_loose && quantity.item == at_each)) continue;
        const std::size_t count = book.slot(quantity.variable, Measure::Count);
        link.needs.push_back({count, quantity.item > 0 ? quantity.item + 1 : 1});
        network.links_of[count].push_back(network.links.size());
    }
    network.links.push_back(std::move(link));
}

// How many different items the variable can have, if that is easy to tell.
std::optional<Formula> variety_of(const RuleBook& book, std::size_t variable) {
    if (book.variables[variable].type.is_integer() || book.demands(variable, Rule::Kind::Numeral)) {
        const Formula item = own(book, variable, Measure::Value);  // loosely, item - item is the width
        return formula(Op::Add, formula(Op::Subtract, item, item), constant(1));
    }
    for (const Rule* rule : book.rules_of(variable, Rule::Kind::OneOf)) return constant(rule->texts.size());
    const auto alphabet = book.alphabet_of(variable);
    if (!alphabet) return std::nullopt;
    const Formula length = own(book, variable, Measure::Length);
    const Formula lengths = formula(Op::Add, formula(Op::Subtract, length, length), constant(1));
    return formula(Op::Multiply, formula(Op::Power, constant(alphabet->count()), length), lengths);
}

void link_distinct(Network& network, const Rule& rule, std::size_t sentence) {
    std::optional<Formula> variety = variety_of(network.book, rule.variable);
    for (const std::size_t other : rule.others) {
        const auto more = variety_of(network.book, other);
        variety = variety && more ? std::optional(formula(Op::Multiply, *variety, *more)) : std::nullopt;
    }
    const Formula count = own(network.book, rule.variable, Measure::Count);
    if (variety) add_link(network, formula(Op::AtMost, count, *variety), sentence, true);
}

void link_rule(Network& network, const Rule& rule, std::size_t sentence) {
    const RuleBook& book = network.book;
    const Formula length = own(book, rule.variable, Measure::Length);
    if (rule.kind == Rule::Kind::Distinct) {
        link_distinct(network, rule, sentence);
    } else if (rule.kind == Rule::Kind::DistinctCharacters) {
        const auto alphabet = book.alphabet_of(rule.variable);
        if (alphabet) add_link(network, formula(Op::AtMost, length, constant(alphabet->count())), sentence);
    } else if (rule.kind == Rule::Kind::Tree) {
        const Formula a = own(book, rule.variable, Measure::Value);
        const Formula b = own(book, rule.others[0], Measure::Value);
        const Formula width = formula(Op::Subtract, formula(Op::Max, a, b), formula(Op::Min, a, b));
        add_link(network, formula(Op::AtMost, own(book, rule.variable, Measure::Count), width), sentence,
                 true);
    } else if (rule.kind == Rule::Kind::Numeral) {
        add_link(network, formula(Op::Less, constant(0), length), sentence);
    } else if (rule.kind == Rule::Kind::List) {
        const Formula twice = formula(Op::Multiply, constant(2), own(book, rule.variable, Measure::Words));
        add_link(network, formula(Op::AtMost, formula(Op::Subtract, twice, constant(1)), length), sentence);
    } else if (rule.kind == Rule::Kind::Format) {
        Formula total = constant(rule.texts.back().size());
        for (std::size_t at = 0; at < rule.others.size(); ++at) {
            total = formula(Op::Add, total, constant(rule.texts[at].size()));
            total = formula(Op::Add, total, own(book, rule.others[at], Measure::Length));
        }
        add_link(network, formula(Op::Equal, length, total), sentence);
    }
}

// Ties a sum, a tally or one item to the variable's own quantities.
void link_quantity(Network& network, const Quantity& quantity, std::size_t sentence) {
    const RuleBook& book = network.book;
    if (quantity.measure == Measure::Count) return;
    const bool is_tally = quantity.measure == Measure::Occurrences;
    const Op op = is_tally ? Op::AtMost : Op::Equal;
    const Formula count = own(book, quantity.variable, Measure::Count);
    if (quantity.measure == Measure::Index) {
        return add_link(network, formula(Op::Less, measured(quantity), count), sentence);
    }
    if (is_tally && !book.variables[quantity.variable].type.is_text()) {
        return add_link(network, formula(Op::AtMost, measured(quantity), count), sentence);
    }
    const Measure of_item = quantity.measure == Measure::Sum ? Measure::Value : quantity.measure;
    const Formula item = own(book, quantity.variable, is_tally ? Measure::Length : of_item);
    if (quantity.item == at_whole) {
        add_link(network, formula(op, measured(quantity), formula(Op::Multiply, count, item)), sentence,
                 true);
    } else if (quantity != item.quantity) {
        add_link(network, formula(op, measured(quantity), item), sentence,
                 quantity.item != item.quantity.item);
    }
}

}  // namespace

Network::Network(const RuleBook& rule_book, Links wanted)
    : book(rule_book), links_of(rule_book.quantities.size()) {
    for (std::size_t sentence = 0; sentence < book.meanings.size(); ++sentence) {
        for (const Condition& condition : book.meanings[sentence].conditions) {
            add_link(*this, condition.formula, sentence);
        }
    }
    if (wanted == Links::Stated) return;
    for (std::size_t slot = 0; slot < links_of.size(); ++slot) {
        if (!links_of[slot].empty())
            link_quantity(*this, book.quantities[slot], links[links_of[slot][0]].sentence);
    }
    for (std::size_t sentence = 0; sentence < book.meanings.size(); ++sentence) {
        for (const Rule& rule : book.meanings[sentence].rules) link_rule(*this, rule, sentence);
    }
}

}  // namespace tckit::rules

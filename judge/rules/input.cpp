#include "rules/input.h"

#include <algorithm>
#include <map>

#include "base/escape.h"
#include "problem/literal_writer.h"
#include "rules/items.h"
#include "rules/tree.h"

namespace tckit::rules {
namespace {

using Kind = Rule::Kind;

std::string shown(const Value& value, std::size_t item) {
    constexpr std::size_t longest = 60;
    const std::string text = item_literal(value, item);
    return printable_line(text.size() <= longest ? text : text.substr(0, longest) + "...");
}

std::string shown(char character) {
    return "'" + printable_line(std::string(1, character)) + "'";
}

std::string shown(const Number& number) {
    const bool fits = number.is_exact() && !(number < INT64_MIN) && !(INT64_MAX < number);
    return fits ? std::to_string(static_cast<std::int64_t>(number.integer()))
                : double_literal(number.approximate());
}

std::string subscript(std::size_t index) {
    return "[" + std::to_string(index) + "]";
}

bool precedes(const Value& value, std::size_t a, std::size_t b) {
    if (value.type().is_integer()) return value.integers()[a] < value.integers()[b];
    if (value.type().is_double()) return value.doubles()[a] < value.doubles()[b];
    return value.strings()[a] < value.strings()[b];
}

}  // namespace

Input::Input(const RuleBook& book, const Arguments& args) : book_(book), args_(args) {
    if (book.variables.size() == book.parameters) return;
    for (std::size_t at = book.parameters; at < book.variables.size(); ++at)
        fields_.emplace_back(book.variables[at].type);
    for (std::size_t owner = 0; owner < book.parameters; ++owner) {
        for (const Rule* list : book.rules_of(owner, Kind::List)) {
            Words& all = fields_[list->others[0] - book.parameters].strings();
            for (const std::string& text : args[owner].strings()) {
                for (const std::string& word : words_of(text)) all.push_back(word);
            }
        }
        for (const Rule* format : book.rules_of(owner, Kind::Format)) {
            for (const std::string& text : args[owner].strings()) {
                const Words parts = fields_of(text, *format);
                if (parts.empty()) break;  // the format reports it, and the fields stay in step
                for (std::size_t at = 0; at < parts.size(); ++at) {
                    fields_[format->others[at] - book.parameters].strings().push_back(parts[at]);
                }
            }
        }
    }
}

const Value& Input::operator[](std::size_t variable) const {
    return variable < book_.parameters ? args_[variable] : fields_[variable - book_.parameters];
}

std::string Input::name(std::size_t variable, std::size_t item) const {
    const Variable& named = book_.variables[variable];
    if (named.is_list) return "one of " + named.name;
    if (named.owner != variable) return named.name + " in " + name(named.owner, item);
    return named.name + (named.type.is_array ? subscript(item) : "");
}

std::optional<std::string> Input::fault(const Meaning& meaning) const {
    for (const Rule& rule : meaning.rules) {
        if (auto found = fault(rule)) return found;
    }
    for (const Condition& condition : meaning.conditions) {
        if (auto found = fault(condition)) return found;
    }
    return std::nullopt;
}

std::optional<std::size_t> Input::first_broken() const {
    for (std::size_t sentence = 0; sentence < book_.meanings.size(); ++sentence) {
        if (fault(book_.meanings[sentence])) return sentence;
    }
    return std::nullopt;
}

std::optional<std::string> Input::fault(const Condition& condition) const {
    std::optional<std::size_t> rows;
    for (const std::size_t slot : condition.slots) {
        const Quantity& quantity = book_.quantities[slot];
        if (quantity.item == at_each)
            rows = std::min(rows.value_or(SIZE_MAX), (*this)[quantity.variable].size());
    }
    std::vector<Range> ranges(book_.quantities.size());
    for (std::size_t index = 0; index < rows.value_or(1); ++index) {
        bool complete = true;
        for (const std::size_t slot : condition.slots) {
            const Quantity& quantity = book_.quantities[slot];
            if (index > 0 && quantity.item != at_each) continue;
            const auto value = measure(quantity, (*this)[quantity.variable], index);
            if (!value && quantity.item != at_each) return std::nullopt;
            if (value) ranges[slot] = {*value, *value};
            complete = complete && value;
        }
        if (!complete || evaluate(condition.formula, ranges).may_be_true()) continue;
        std::string detail;
        for (const std::size_t slot : condition.slots) {
            if (book_.quantities[slot].measure == Measure::Index) continue;
            detail += (detail.empty() ? "" : ", ") + describe(book_.quantities[slot], index);
        }
        return detail;
    }
    return std::nullopt;
}

std::string Input::describe(const Quantity& quantity, std::size_t index) const {
    const Value& value = (*this)[quantity.variable];
    const Number number = measure(quantity, value, index).value_or(0);
    const std::string subject = quantity.item == at_whole
                                    ? book_.variables[quantity.variable].name
                                    : name(quantity.variable, item_at(quantity, value, index));
    const auto counting = [&](const char* noun) {
        return subject + " has " + shown(number) + noun + (number == 1 ? "" : "s");
    };
    switch (quantity.measure) {
        case Measure::Count: return counting(" element");
        case Measure::Length: return counting(" character");
        case Measure::Words: return counting(" integer");
        case Measure::Occurrences:
            return counting(value.type().is_text() ? " such character" : " such element");
        case Measure::Sum: return "the sum of " + subject + " is " + shown(number);
        default: return subject + " is " + shown(number);
    }
}

std::optional<std::string> Input::fault(const Rule& rule) const {
    if (rule.kind == Kind::Distinct) return duplicate(rule);
    if (rule.kind == Kind::Tree) {
        const auto edge =
            edge_outside_tree((*this)[rule.variable].integers(), (*this)[rule.others[0]].integers());
        if (!edge) return std::nullopt;
        return "the edge from " + name(rule.variable, *edge) + " to " + name(rule.others[0], *edge) +
               " fits no tree";
    }
    for (std::size_t item = 0; item < (*this)[rule.variable].size(); ++item) {
        if (const auto found = fault(rule, item)) return name(rule.variable, item) + *found;
    }
    return std::nullopt;
}

// The rest of a message that starts with the item's name.
std::optional<std::string> Input::fault(const Rule& rule, std::size_t item) const {
    const Value& value = (*this)[rule.variable];
    if (rule.kind == Kind::Ascending || rule.kind == Kind::Descending) {
        const bool up = rule.kind == Kind::Ascending;
        if (item == 0 || !precedes(value, up ? item : item - 1, up ? item - 1 : item)) return std::nullopt;
        return " is " + shown(value, item) + ", after " + shown(value, item - 1);
    }
    if (rule.kind == Kind::Unlike && item_key(value, item) == item_key((*this)[rule.others[0]], item)) {
        return " and " + name(rule.others[0], item) + " are both " + shown(value, item);
    }
    const Words& texts = value.strings();
    const std::string& text = texts[item];
    if (const auto at = stray_character(rule, text, item, texts.size())) {
        return (value.type().scalar == Scalar::Char ? "" : subscript(*at)) + " is " + shown(text[*at]);
    }
    for (std::size_t at = 0; rule.kind == Kind::Symmetric && at < text.size(); ++at) {
        if (at < texts.size() && item < texts[at].size() && texts[at][item] != text[at]) {
            return subscript(at) + " is " + shown(text[at]) + ", " + name(rule.variable, at) +
                   subscript(item) + " is " + shown(texts[at][item]);
        }
    }
    if (keeps(rule, text)) return std::nullopt;
    return " is " + shown(value, item);
}

std::optional<std::string> Input::duplicate(const Rule& rule) const {
    std::map<std::string, std::size_t> seen;
    for (std::size_t item = 0; item < (*this)[rule.variable].size(); ++item) {
        std::string key = item_literal((*this)[rule.variable], item);
        for (const std::size_t other : rule.others) {
            if (item >= (*this)[other].size()) return std::nullopt;
            key += ", " + item_literal((*this)[other], item);
        }
        const auto [earlier, is_new] = seen.emplace(key, item);
        if (is_new) continue;
        if (!rule.others.empty())
            return "(" + key + ") is at both " + subscript(earlier->second) + " and " + subscript(item);
        return name(rule.variable, earlier->second) + " and " + name(rule.variable, item) + " are both " +
               shown((*this)[rule.variable], item);
    }
    return std::nullopt;
}

}  // namespace tckit::rules

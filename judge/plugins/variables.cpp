#include "plugins/written_tests.h"

#include <algorithm>

namespace tckit {
namespace {

bool ends_type(const Token& token) {
    return (token.is_name() && token != "return") || token == ">" || token == "]";
}

std::optional<std::size_t> length_in(Tokens tokens) {
    const std::optional<Value> number = code_literal(tokens, {Scalar::Int});
    return number ? std::optional(static_cast<std::size_t>(number->integers()[0])) : std::nullopt;
}

}  // namespace

std::optional<Initialiser> Variables::named(std::string_view name) const {
    const auto found = held_.find(name);
    return found == held_.end() ? std::nullopt : std::optional(found->second);
}

// (a, a + sizeof a / sizeof a[0]), (a, a + 3) or (begin(a), end(a))
std::optional<Initialiser> Variables::range_of(Tokens first, Tokens last) const {
    const auto has = [](Tokens tokens, std::string_view text) { return count_of(tokens, text) > 0; };
    if (first.size() >= 4 && last.size() == first.size() && has(first, "begin") && has(last, "end"))
        return first.back() == ")" ? named(first[first.size() - 2].text) : std::nullopt;
    if (first.size() != 1 || last.size() < 3 || last[0] != first[0].text || last[1] != "+")
        return std::nullopt;
    std::optional<Initialiser> whole = named(first[0].text);
    const Tokens count = last.subspan(2);
    if (!whole || (has(count, first[0].text) && !has(count, "-") && !has(count, "+"))) return whole;
    whole->length = length_in(count);
    return whole->length ? whole : std::nullopt;
}

Initialiser Variables::value_of(Tokens expression) const {
    while (expression.size() > 1) {
        const std::size_t open = last_group(expression);
        const Tokens group = expression.subspan(open);
        const Token& before = token_at(expression, open - 1);
        const bool is_typed = open == 0 || (expression[0].is_name() && find_token(expression, "+") > open);
        if (is_typed && group[0] == "{") return {group};
        if (open == 2 && expression[0] == "new" && group.size() == 3 && group[1] == "0") return {};
        const bool is_conversion = open == 0 || before == ">" || before == "string" || before == "String";
        if (!is_typed || group[0] != "(" || !is_conversion) break;
        const std::vector<Tokens> parts = items_in(group);
        if (parts.empty()) return {};
        if (parts.size() == 2) return range_of(parts[0], parts[1]).value_or(Initialiser{expression});
        if (parts.size() > 2) break;
        expression = parts[0];
    }
    const Initialiser itself = {expression};
    return expression.size() == 1 ? named(expression[0].text).value_or(itself) : itself;
}

bool Variables::assign(Tokens part) {
    if (token_at(part, 1) == "." && (token_at(part, 2) == "assign" || token_at(part, 2) == "clear")) {
        held_[part[0].text] = value_of(part.subspan(3));
        return true;
    }
    const std::size_t equals = find_token(part, "=");
    Tokens target = part.first(equals);
    Tokens value = part.subspan(std::min(equals + 1, part.size()));
    if (target.empty() || (equals < part.size() && value.empty())) return false;
    const Tokens suffix = target.subspan(last_group(target));
    if (suffix.size() > 1) target = target.first(target.size() - suffix.size());
    const bool declares =
        ends_type(token_at(target, target.size() - 2)) && find_token(target, "(") == target.size();
    if (target.empty() || !target.back().is_name()) return false;
    if (!declares && (target.size() > 1 || suffix.size() > 2 || value.empty())) return false;

    if (suffix[0] == "(" || suffix[0] == "{") value = suffix;
    Initialiser initialiser = value_of(value);
    if (suffix[0] == "[" && suffix.size() > 2) {
        initialiser.length = length_in(suffix.subspan(1, suffix.size() - 2));
        if (!initialiser.length) return false;
    }
    held_[target.back().text] = initialiser;
    return true;
}

void Variables::follow(Tokens statement) {
    for (const Tokens part : comma_parts(statement)) {
        if (assign(part)) continue;
        for (const Token& token : part)
            if (const auto held = held_.find(token.text); held != held_.end()) held->second = {part};
    }
}

}  // namespace tckit

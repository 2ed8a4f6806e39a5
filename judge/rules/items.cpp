#include "rules/items.h"

#include <algorithm>

#include "base/scan.h"
#include "problem/literal_writer.h"

namespace tckit::rules {
namespace {

bool has_leading_zero(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool starts_number = at == 0 || !scan::is_digit(text[at - 1]);
        if (starts_number && text[at] == '0' && scan::is_digit(scan::at(text, at + 1))) return true;
    }
    return false;
}

}  // namespace

Words words_of(std::string_view text) {
    Words words;
    for (std::size_t start = 0; !text.empty() && start <= text.size(); start += words.back().size() + 1) {
        words.emplace_back(text.substr(start, text.find(' ', start) - start));
    }
    return words;
}

Words fields_of(std::string_view text, const Rule& format) {
    const Words& separators = format.texts;
    if (!text.starts_with(separators.front())) return {};
    text.remove_prefix(separators.front().size());
    if (!text.ends_with(separators.back())) return {};
    text.remove_suffix(separators.back().size());
    Words fields;
    for (std::size_t at = 1; at + 1 < separators.size(); ++at) {
        const std::size_t end = text.find(separators[at], separators[at] == "-" ? 1 : 0);  // past a sign
        if (end == std::string_view::npos) return {};
        fields.emplace_back(text.substr(0, end));
        text.remove_prefix(end + separators[at].size());
    }
    fields.emplace_back(text);
    return fields;
}

std::string joined_fields(const Rule& format, const std::vector<Value>& variables, std::size_t row) {
    std::string text = format.texts[0];
    for (std::size_t at = 0; at < format.others.size(); ++at) {
        text += variables[format.others[at]].strings()[row] + format.texts[at + 1];
    }
    return text;
}

std::size_t item_at(const Quantity& quantity, const Value& value, std::size_t index) {
    if (quantity.item == at_last) return value.size() - 1;
    return quantity.item >= 0 ? static_cast<std::size_t>(quantity.item) : index;
}

std::optional<Number> measure(const Quantity& quantity, const Value& value, std::size_t index) {
    if (quantity.measure == Measure::Count) return value.size();
    if (quantity.item == at_whole) {
        Quantity part = quantity;
        part.item = at_each;
        Number total;
        for (std::size_t at = 0; at < value.size(); ++at)
            total = total + measure(part, value, at).value_or(0);
        return total;
    }
    const std::size_t item = item_at(quantity, value, index);
    if (item >= value.size()) return std::nullopt;
    if (quantity.measure == Measure::Index) return item;
    if (value.type().is_integer()) {
        const Wide number = value.integers()[item];
        return quantity.measure == Measure::Occurrences ? Wide{quantity.among.contains(number)} : number;
    }
    if (value.type().is_double()) return Number::real(value.doubles()[item]);
    const std::string& text = value.strings()[item];
    switch (quantity.measure) {
        case Measure::Length: return text.size();
        case Measure::Words: return words_of(text).size();
        case Measure::Occurrences:
            return std::count_if(text.begin(), text.end(),
                                 [&](char one) { return has(quantity.counted, one); });
        default: return Number::from_digits(text);
    }
}

std::optional<std::size_t> stray_character(const Rule& rule, const std::string& text, std::size_t row,
                                           std::size_t rows) {
    if (rule.kind != Rule::Kind::Alphabet) return std::nullopt;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (!has(rule.alphabet.allowed, text[at]) && rule.alphabet.covers(row, rows, at, text.size()))
            return at;
    }
    return std::nullopt;
}

std::string item_key(const Value& value, std::size_t item) {
    return item < value.size() ? item_literal(value, item) : "";
}

bool keeps(const Rule& rule, const std::string& text) {
    switch (rule.kind) {
        case Rule::Kind::OneOf:
            return std::find(rule.texts.begin(), rule.texts.end(), text) != rule.texts.end();
        case Rule::Kind::Without: return text.find(rule.texts[0]) == std::string::npos;
        case Rule::Kind::Numeral: return Number::from_digits(text).has_value();
        case Rule::Kind::NoLeadingZeros: return !has_leading_zero(text);
        case Rule::Kind::Format: return !fields_of(text, rule).empty();
        case Rule::Kind::DistinctCharacters: return characters_in(text).count() == text.size();
        case Rule::Kind::DistinctWords: {
            Words words = words_of(text);
            std::sort(words.begin(), words.end());
            return std::adjacent_find(words.begin(), words.end()) == words.end();
        }
        default: return true;
    }
}

}  // namespace tckit::rules

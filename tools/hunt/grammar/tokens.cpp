#include "hunt/grammar/tokens.h"

#include <algorithm>
#include <utility>

#include "base/lists.h"
#include "base/scan.h"
#include "base/strings.h"
#include "hunt/grammar/vocabulary.h"

namespace tckit::grammar {
namespace {

using rules::Number;
using rules::Wide;
using scan::at;
using scan::is_digit;
using scan::take_digits;

constexpr std::size_t longest_quotation = 200;

bool starts_name(char character) {
    return scan::is_letter(character) || character == '_';
}

bool one_slip_apart(std::string_view a, std::string_view b) {
    return a.size() <= b.size() + 1 && b.size() <= a.size() + 1 && slips_between(a, b) <= 1;
}

std::string in_lower_case(std::string_view spelling) {
    std::string word(spelling);
    for (char& character : word) character = scan::to_lower(character);
    return word;
}

std::string plain_word(const std::string& spelling) {
    std::string word = spelling.starts_with('<') ? spelling : stem_of_word(spelling);
    for (const Rewrite& synonym : synonyms) {
        if (word == synonym.from) return std::string(synonym.to);
    }
    for (const std::string_view meant : often_mistyped) {
        if (one_slip_apart(word, meant)) return std::string(meant);
    }
    return word;
}

// N, x1, mm, maxWeight, <from>
bool looks_like_name(std::string_view spelling) {
    const auto is_unusual = [](char character) {
        return !scan::is_letter(character) || scan::is_upper(character);
    };
    if (spelling.size() == 2 && scan::is_upper(spelling[0]) && scan::is_one_of(spelling[1], "ijk"))
        return true;
    if (spelling.find_first_not_of(spelling[0]) == scan::npos) return spelling != "a";
    return std::any_of(spelling.begin() + 1, spelling.end(), is_unusual);
}

Token symbol(std::string_view spelling, std::string_view word) {
    return {Token::Kind::Symbol, std::string(spelling), std::string(word)};
}

// Each of these takes a token from the front of the text.

Token take_word(std::string_view& text, std::size_t length) {
    Token token{Token::Kind::Word, std::string(scan::take_front(text, length))};
    token.word = plain_word(token.spelling);
    token.may_be_name = looks_like_name(token.spelling);
    for (std::size_t value = 0; value < std::size(number_words); ++value) {
        if (token.word != number_words[value]) continue;
        token.kind = Token::Kind::Number;
        token.number = value;
    }
    return token;
}

// 50, 1,000,000, 1 000 000, 0.25, 1e-9; but [1,100] has two
Token take_number(std::string_view& text, bool opens_range) {
    const std::string_view start = text;
    std::string digits(take_digits(text));
    const auto sees_group = [&] {
        const bool is_group =
            is_digit(at(text, 1)) && is_digit(at(text, 2)) && is_digit(at(text, 3)) && !is_digit(at(text, 4));
        return is_group && scan::is_one_of(text[0], ", '") &&
               (digits.size() <= 3 || start.size() - text.size() > digits.size());
    };
    while (!opens_range && sees_group()) digits += scan::take_front(text, 4).substr(1);
    const bool has_point = text.starts_with('.') && is_digit(at(text, 1));
    text.remove_prefix(has_point ? 1 : 0);
    const std::string_view fraction = has_point ? take_digits(text) : "";
    Wide exponent = -static_cast<Wide>(fraction.size());
    const std::size_t sign = at(text, 1) == '-' || at(text, 1) == '+' ? 1 : 0;
    if (scan::to_lower(at(text)) == 'e' && is_digit(at(text, 1 + sign))) {
        const bool negative = text[1] == '-';
        text.remove_prefix(1 + sign);
        const Wide written =
            std::min(Number::from_digits(take_digits(text)).value_or(0), Number(999)).integer();
        exponent += negative ? -written : written;
    }
    Number number = Number::from_digits(digits.append(fraction)).value_or(0);
    number = exponent < 0 ? number / power(10, -exponent) : number * power(10, exponent);
    const std::string spelling(start.substr(0, start.size() - text.size()));
    if (text.starts_with('s') && !starts_name(at(text, 1))) text.remove_prefix(1);  // 0s
    return {Token::Kind::Number, spelling, spelling, number};
}

Token take_quoted(std::string_view& text, std::size_t start, std::size_t length) {
    Token token{Token::Kind::Quoted, std::string(text.substr(start, length))};
    text.remove_prefix(start + length + 1);
    if (text.starts_with('s') && !starts_name(at(text, 1))) text.remove_prefix(1);  // 'F's
    return token;
}

Token take_symbol(std::string_view& text) {
    for (const Rewrite& known : long_symbols) {
        if (scan::take_prefix(text, known.from)) return symbol(known.from, known.to);
    }
    const std::string_view single = scan::take_front(text, 1);
    return symbol(single, single);
}

Token take_token(std::string_view& text, bool after_word, bool after_bracket) {
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(at(text, 1)) && !after_word))
        return take_number(text, after_bracket && !contains(text.substr(0, text.find(']')), ", "));
    if (text[0] == '\'' && at(text, 1) == '\\' && at(text, 3) == '\'') return take_quoted(text, 2, 1);
    if (text[0] == '\'' && at(text, 2) == '\'') return take_quoted(text, 1, 1);
    const std::string_view near = text.substr(0, longest_quotation);
    const bool opens_quote = text[0] == '"' || (text[0] == '\'' && !after_word && at(text, 1) != 's');
    if (const std::size_t end = near.find(text[0], 1); opens_quote && end != scan::npos)
        return take_quoted(text, 1, end - 1);
    const bool angled = text[0] == '<' && starts_name(at(text, 1));  // <number of hits>
    std::size_t end = angled ? 1 : 0;
    while (scan::is_word_part(at(near, end)) || (angled && scan::is_one_of(at(near, end), " -"))) ++end;
    if (angled && at(near, end) == '>') return take_word(text, end + 1);
    return end > 0 && !angled ? take_word(text, end) : take_symbol(text);
}

std::string in_ascii(std::string_view text) {
    std::string plain;
    for (bool is_raised = false; !text.empty();) {
        // A page's subscript may have swallowed what follows it: u_(i,) v_i.
        const std::string_view lowered =
            text.starts_with("_(") ? text.substr(0, text.substr(0, 16).find(')') + 1) : "";
        if (lowered.find_first_of(", ") != scan::npos && lowered.find_first_of("+-") == scan::npos) {
            plain.append("_")
                .append(scan::take_front(text, lowered.size()).substr(2, lowered.size() - 3))
                .append(" ");
            continue;
        }
        Rewrite found{text.substr(0, 1), text.substr(0, 1)};
        const bool was_raised = std::exchange(is_raised, false);
        for (std::size_t digit = 0; !scan::is_ascii(text[0]) && digit < std::size(superscripts); ++digit) {
            if (!text.starts_with(superscripts[digit])) continue;
            found = {superscripts[digit], std::string_view("0123456789-").substr(digit, 1)};
            is_raised = true;
        }
        for (const Rewrite& spelling : plain_spellings) {
            if (text.starts_with(spelling.from)) found = spelling;
        }
        plain.append(is_raised && !was_raised ? "^" : "").append(found.to);
        text.remove_prefix(found.from.size());
    }
    return plain;
}

// Takes A_i as "A[i]" and x_1 as "x1", if there are such names. Otherwise takes nothing.
std::string without_subscript(std::string_view& text, const std::vector<std::string>& names) {
    std::string_view rest = text;
    const std::string word(scan::take_word(rest));
    const auto is_name = [&](const std::string& spelling) { return has_item(names, spelling); };
    const std::size_t bar = word.rfind('_');
    // Only a row has a length. A copy of the page has numsi for nums_i.
    if (const std::string list = word.substr(0, std::min(bar, word.size() - 1));
        word.ends_with('i') && list.size() + 2 >= word.size() && rest.starts_with(".length") &&
        is_name(list) && list.size() > 2) {
        text = rest;
        return list + "[i]";
    }
    if (bar == scan::npos || bar + 2 != word.size() || is_name(word)) return "";
    const std::string base = word.substr(0, bar);
    if (!is_name(base) && !is_name(base + word.back())) return "";
    text = rest;
    return is_name(base + word.back()) ? base + word.back() : base + "[" + word.back() + "]";
}

// 2N, N(N-1), (a)(b); but not min(a, b), 2nd or 1000(10^3).
bool is_product(const Token& left, const Token& right, std::string_view rest) {
    if (right.word != "(")
        return left.kind == Token::Kind::Number && right.may_be_name && right.spelling != "x";
    if (rest.starts_with("inclusive") || rest.starts_with("s)")) return false;
    if (left.kind == Token::Kind::Number) return !is_digit(at(rest));
    return left.word == ")" || (left.may_be_name && !is_among(left.word, function_names));
}

// Where the phrase ends if it matches at `position`, else 0.
std::size_t end_of_phrase(const std::vector<Token>& tokens, std::size_t position, std::string_view pattern) {
    while (!pattern.empty()) {
        std::size_t end = position;
        for (std::string_view phrase = split_off(pattern, "|"); end != scan::npos && !phrase.empty();) {
            std::string_view choices = split_off(phrase, " ");
            const bool optional = choices.ends_with('?');
            choices.remove_suffix(optional ? 1 : 0);
            const bool found = end < tokens.size() && is_among(tokens[end].word, choices);
            end = found ? end + 1 : optional ? end : scan::npos;
        }
        if (end != scan::npos) return end;
    }
    return 0;
}

std::vector<Token> rewritten(const std::vector<Token>& given) {
    const bool keeps_inclusive =
        any_item(given, [](const Token& token) { return token.word == "exclusive"; });
    std::vector<Token> tokens;
    for (std::size_t position = 0; position < given.size();) {
        std::size_t end = end_of_phrase(given, position, inclusive_phrases);
        if (end > 0 && keeps_inclusive) tokens.push_back({.word = "inclusive"});
        for (const Rewrite& term : glossary) {
            if (end > 0) break;
            end = end_of_phrase(given, position, term.from);
            if (end > 0) append_all(tokens, tokens_of(term.to));
        }
        for (const Rewrite& rewrite : phrase_rewrites) {
            if (end > 0) break;
            end = end_of_phrase(given, position, rewrite.from);
            if (end > 0 && !rewrite.to.empty()) tokens.push_back({.word = std::string(rewrite.to)});
        }
        if (end == 0) tokens.push_back(given[position]);
        position = std::max(end, position + 1);
    }
    return tokens;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text, const std::vector<std::string>& names) {
    const std::string plain = in_ascii(text);
    std::vector<Token> tokens;
    for (std::string_view rest = plain; !scan::trim_start(rest).empty();) {
        const bool touches = !tokens.empty() && !scan::is_space(rest[0]);
        rest = scan::trim_start(rest);
        if (const std::string plainer = without_subscript(rest, names); !plainer.empty()) {
            for (Token& part : tokens_of(plainer, names)) tokens.push_back(std::move(part));
            continue;
        }
        Token token = take_token(rest, touches && tokens.back().kind <= Token::Kind::Number,
                                 touches && tokens.back().word == "[");
        const bool is_known = token.kind != Token::Kind::Quoted && has_item(names, token.spelling);
        token.may_be_name |= is_known;
        // A parameter may be called "no", "must" or "one".
        if (is_known && scan::trim_start(rest).starts_with("will "))
            token = {Token::Kind::Word, token.spelling, "", {}, true};
        if (!is_known && is_among(token.spelling, "ith/jth/kth")) {
            tokens.push_back(
                {Token::Kind::Word, token.spelling.substr(0, 1), token.spelling.substr(0, 1), {}, true});
            token = {.word = "th"};
        }
        if (touches && is_product(tokens.back(), token, rest)) tokens.push_back(symbol("", "*"));
        tokens.push_back(std::move(token));
    }
    return rewritten(tokens);
}

std::string stem_of_word(std::string_view spelling) {
    std::string word =
        in_lower_case(spelling.starts_with('<') ? spelling.substr(1, spelling.size() - 2) : spelling);
    if (word.size() > 4 && word.ends_with("ies")) return word.substr(0, word.size() - 3) + "y";
    for (const std::string_view ending : {"shes", "ches", "xes", "oes", "sses"}) {
        if (word.ends_with(ending)) return word.substr(0, word.size() - 2);
    }
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us") &&
        word != "this")
        word.pop_back();
    return word;
}

bool is_slip_for(std::string_view word, std::string_view name) {
    const std::string written = in_lower_case(word);
    const std::string meant = in_lower_case(name);
    if (written == meant || (meant.size() > 2 && stem_of_word(word) == stem_of_word(name))) return true;
    return meant.size() > 5 && !is_digit(meant.back()) && one_slip_apart(written, meant);
}

bool is_among(std::string_view word, std::string_view choices) {
    for (std::size_t start = choices.find(word); !word.empty() && start != scan::npos;
         start = choices.find(word, start + 1)) {
        const std::size_t end = start + word.size();
        if ((start == 0 || choices[start - 1] == '/') && (end == choices.size() || choices[end] == '/'))
            return true;
    }
    return false;
}

std::string_view split_off(std::string_view& text, std::string_view separator) {
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(head.size() + separator.size(), text.size()));
    return head;
}

}  // namespace tckit::grammar

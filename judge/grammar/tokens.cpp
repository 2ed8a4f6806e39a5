#include "grammar/tokens.h"

#include <algorithm>
#include <utility>

#include "base/scan.h"
#include "grammar/vocabulary.h"

namespace tckit::rules {
namespace {

constexpr std::string_view decimal_digits = "0123456789";
constexpr std::size_t longest_quotation = 200;

using scan::is_digit;
using scan::take_digits;

bool starts_name(char character) {
    return scan::is_letter(character) || character == '_';
}

// Removes the text up to the first separator, and the separator, and returns that text.
std::string_view split_off(std::string_view& text, char separator) {
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(head.size() + 1, text.size()));
    return head;
}

bool one_slip_apart(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) a.remove_prefix(1), b.remove_prefix(1);
    while (!a.empty() && !b.empty() && a.back() == b.back()) a.remove_suffix(1), b.remove_suffix(1);
    const bool swapped = a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0];
    return swapped || (a.size() <= 1 && b.size() <= 1);
}

std::string in_lower_case(std::string word) {
    for (char& character : word) character = scan::to_lower(character);
    return word;
}

std::string plain_word(const std::string& spelling) {
    std::string word = in_lower_case(spelling);
    if (word.ends_with("shes") || word.ends_with("oes")) word.resize(word.size() - 2);
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us"))
        word.pop_back();
    for (const Rewrite& synonym : synonyms) {
        if (word == synonym.from) return std::string(synonym.to);
    }
    for (const std::string_view meant : often_mistyped) {
        if (one_slip_apart(word, meant)) return std::string(meant);
    }
    return word;
}

// Each of these takes a token from the front of the text.

Token take_word(std::string_view& text, std::size_t length) {
    Token token{Token::Kind::Word, std::string(text.substr(0, length))};
    text.remove_prefix(length);
    token.word = plain_word(token.spelling);
    for (std::size_t value = 0; value < std::size(number_words); ++value) {
        if (token.word != number_words[value]) continue;
        token.kind = Token::Kind::Number;
        token.number = value;
    }
    return token;
}

// 50, 1,000,000, 0.25, 1e-9
Token take_number(std::string_view& text) {
    const std::string_view start = text;
    std::string digits(take_digits(text));
    while (text.starts_with(',') && text.substr(1, 4).find_first_not_of(decimal_digits) >= 3 &&
           is_digit(scan::at(text, 3)) && !is_digit(scan::at(text, 4))) {
        text.remove_prefix(1);
        digits += take_digits(text);
    }
    const bool has_point = text.starts_with('.') && is_digit(scan::at(text, 1));
    text.remove_prefix(has_point ? 1 : 0);
    const std::string_view fraction = has_point ? take_digits(text) : "";
    Wide exponent = -static_cast<Wide>(fraction.size());
    const std::size_t sign = scan::at(text, 1) == '-' || scan::at(text, 1) == '+' ? 1 : 0;
    if ((text.starts_with('e') || text.starts_with('E')) && is_digit(scan::at(text, 1 + sign))) {
        const bool negative = text[1] == '-';
        text.remove_prefix(1 + sign);
        const Wide written =
            std::min(Number::from_digits(take_digits(text)).value_or(0), Number(999)).integer();
        exponent += negative ? -written : written;
    }
    Number number = Number::from_digits(digits.append(fraction)).value_or(0);
    number = exponent < 0 ? number / power(10, -exponent) : number * power(10, exponent);
    if (has_point) number = Number::real(number.approximate());
    const std::string spelling(start.substr(0, start.size() - text.size()));
    if (text.starts_with("'s")) text.remove_prefix(2);
    return {Token::Kind::Number, spelling, spelling, number};
}

Token take_quoted(std::string_view& text, std::size_t start, std::size_t length) {
    Token token{Token::Kind::Quoted, std::string(text.substr(start, length))};
    text.remove_prefix(start + length + 1);
    if (text.starts_with('s') && !starts_name(scan::at(text, 1))) text.remove_prefix(1);  // 'F's
    return token;
}

Token take_symbol(std::string_view& text) {
    Rewrite found{text.substr(0, 1), text.substr(0, 1)};
    for (const Rewrite& symbol : symbol_spellings) {
        if (symbol.from.size() > found.from.size() && text.starts_with(symbol.from)) found = symbol;
    }
    text.remove_prefix(found.from.size());
    return {Token::Kind::Symbol, std::string(found.from), std::string(found.to)};
}

Token take_token(std::string_view& text) {
    if (is_digit(text[0]) || (text[0] == '.' && is_digit(scan::at(text, 1)))) return take_number(text);
    if (text[0] == '\'' && scan::at(text, 1) == '\\' && scan::at(text, 3) == '\'')
        return take_quoted(text, 2, 1);
    if (text[0] == '\'' && scan::at(text, 2) == '\'') return take_quoted(text, 1, 1);
    const std::string_view near = text.substr(0, longest_quotation);
    if (const std::size_t end = near.find('"', 1); text[0] == '"' && end != std::string_view::npos) {
        return take_quoted(text, 1, end - 1);
    }
    const bool angled = text[0] == '<' && starts_name(scan::at(text, 1));  // <number of hits>
    std::size_t end = angled ? 1 : 0;
    while (starts_name(scan::at(near, end)) || is_digit(scan::at(near, end)) ||
           (angled && scan::at(near, end) == ' ')) {
        ++end;
    }
    if (angled && scan::at(near, end) == '>') return take_word(text, end + 1);
    return end > 0 && !angled ? take_word(text, end) : take_symbol(text);
}

std::string with_plain_quotes(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        Rewrite found{text.substr(0, 1), text.substr(0, 1)};
        for (const Rewrite& quote : quote_spellings) {
            if (text.starts_with(quote.from)) found = quote;
        }
        plain += found.to;
        text.remove_prefix(found.from.size());
    }
    return plain;
}

std::vector<Token> rewritten(Cursor cursor) {
    std::vector<Token> tokens;
    bool after_inclusive = false;
    while (!cursor.at_end()) {
        if (cursor.eat(inclusive_phrases)) {
            after_inclusive = true;
            if (cursor.at_end()) tokens.push_back({Token::Kind::Symbol, ".", ".", {}, false, true});
            continue;
        }
        const Rewrite* rewrite = std::begin(phrase_rewrites);
        while (rewrite != std::end(phrase_rewrites) && !cursor.eat(rewrite->from)) ++rewrite;
        if (rewrite != std::end(phrase_rewrites) && rewrite->to.empty()) continue;
        tokens.push_back(rewrite == std::end(phrase_rewrites)
                             ? cursor.take()
                             : Token{Token::Kind::Word, "", std::string(rewrite->to)});
        tokens.back().after_inclusive = std::exchange(after_inclusive, false);
    }
    return tokens;
}

}  // namespace

std::vector<Token> tokens_of(std::string_view text, const std::vector<std::string>& names) {
    const std::string plain = with_plain_quotes(text);
    std::vector<Token> tokens;
    for (std::string_view rest = plain; !rest.empty();) {
        const std::size_t spaces = rest.find_first_not_of(" \t\r\n");
        if (spaces == std::string_view::npos) break;
        rest.remove_prefix(spaces);
        tokens.push_back(take_token(rest));
        tokens.back().after_space = spaces > 0;
    }
    for (std::size_t at = 0; at + 1 < tokens.size(); ++at) {
        const bool is_name = std::find(names.begin(), names.end(), tokens[at].spelling) != names.end();
        if (is_name && tokens[at + 1].spelling == "will") tokens[at].word = "name";
    }
    return rewritten(Cursor(std::move(tokens)));
}

bool is_slip_for(std::string_view word, std::string_view name) {
    const std::string written = in_lower_case(std::string(word));
    const std::string meant = in_lower_case(std::string(name));
    if (written == meant || (meant.size() > 2 && (written == meant + "s" || written + "s" == meant)))
        return true;
    return meant.size() > 5 && !is_digit(meant.back()) && one_slip_apart(written, meant);
}

Cursor::Cursor(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

const Token& Cursor::peek(std::size_t ahead) const {
    static const Token end;
    return position + ahead < tokens_.size() ? tokens_[position + ahead] : end;
}

const Token& Cursor::take() {
    const Token& token = peek();
    if (!at_end()) ++position;
    return token;
}

bool Cursor::eat(std::string_view pattern) {
    const std::size_t start = position;
    while (!pattern.empty()) {
        if (eat_phrase(split_off(pattern, '|'))) return true;
        position = start;
    }
    return false;
}

bool Cursor::sees(std::string_view pattern) {
    const std::size_t start = position;
    const bool found = eat(pattern);
    position = start;
    return found;
}

bool Cursor::eat_phrase(std::string_view phrase) {
    while (!phrase.empty()) {
        std::string_view choices = split_off(phrase, ' ');
        const bool optional = choices.ends_with('?');
        choices.remove_suffix(optional ? 1 : 0);
        bool found = false;
        while (!found && !choices.empty()) found = split_off(choices, '/') == peek().word;
        if (!found && !optional) return false;
        if (found) ++position;
    }
    return true;
}

void Cursor::erase_back_to(std::size_t start) {
    tokens_.erase(tokens_.begin() + static_cast<std::ptrdiff_t>(start),
                  tokens_.begin() + static_cast<std::ptrdiff_t>(position));
    position = start;
}

}  // namespace tckit::rules

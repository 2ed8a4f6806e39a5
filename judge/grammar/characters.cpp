#include "grammar/characters.h"

namespace tckit::rules {
namespace {

struct NamedCharacters {
    std::string_view pattern;
    std::string_view ranges;  // first and last of each
};

constexpr NamedCharacters named_characters[] = {
    {"lowercase and/or uppercase english? letter|uppercase and/or lowercase english? letter", "azAZ"},
    {"english? lowercase/small english/latin/alphabetic/alphabetical? letter/character", "az"},
    {"english? uppercase english/latin/alphabetic/alphabetical? letter/character", "AZ"},
    {"english/latin? letter|alphabetic character", "azAZ"},
    {"alphanumeric", "azAZ09"},
    {"binary digit", "01"},
    {"nonzero digit", "19"},
    {"decimal/numeric/numerical? digit|numeric", "09"},
    {"blank? space|blank", "  "},
    {"period|dot|decimal point", ".."},
    {"comma", ",,"},
    {"dash|hyphen|- sign", "--"},
    {"+ sign", "++"},
    {"asterisk|star", "**"},
    {"question mark", "??"},
    {"exclamation mark/point", "!!"},
    {"underscore", "__"},
    {"colon", "::"},
    {"semicolon", ";;"},
    {"apostrophe", "''"},
    {"forward? slash", "//"},
    {"backslash", "\\\\"},
    {"number/pound/hash sign|hash", "##"},
    {"parenthese", "()"},
    {"zero", "00"},
    {"one", "11"},
};

bool starts_characters(Cursor& cursor) {
    bool found = cursor.peek().kind == Token::Kind::Quoted || cursor.sees("character");
    for (const NamedCharacters& named : named_characters) found = found || cursor.sees(named.pattern);
    return found;
}

std::optional<CharSet> read_name(Cursor& cursor) {
    for (const NamedCharacters& named : named_characters) {
        if (!cursor.eat(named.pattern)) continue;
        if (cursor.peek_back().kind == Token::Kind::Number && starts_characters(cursor)) {
            --cursor.position;  // the "one" of "one 'E'" is a count
            return std::nullopt;
        }
        cursor.eat("of/from/in english/latin alphabet");
        CharSet set;
        for (std::size_t at = 0; at < named.ranges.size(); at += 2) {
            set |= characters_from(named.ranges[at], named.ranges[at + 1]);
        }
        return set;
    }
    return std::nullopt;
}

bool is_one_character(const Token& token, bool quoted) {
    return token.spelling.size() == 1 && (token.kind == Token::Kind::Quoted) == quoted &&
           token.kind != Token::Kind::Symbol;
}

// 'x', 'a'-'z', between 'a' and 'z', a-z
std::optional<CharSet> read_literal(Cursor& cursor) {
    const std::size_t start = cursor.position;
    const bool is_between = cursor.eat("between");
    if (!is_between) cursor.eat("from|in range from?");
    const Token& first = cursor.take();
    const std::size_t after_first = cursor.position;
    const bool quoted = first.kind == Token::Kind::Quoted;
    if (is_one_character(first, quoted)) {
        if (cursor.eat(is_between ? "and" : "-|to|through|,? ... ,?") &&
            is_one_character(cursor.peek(), quoted)) {
            const Token& last = cursor.take();
            if (first.kind == last.kind && first.spelling < last.spelling) {
                return characters_from(first.spelling[0], last.spelling[0]);
            }
        }
        cursor.position = after_first;
        if (quoted && after_first == start + 1) return characters_in(first.spelling);
    }
    cursor.position = start;
    return std::nullopt;
}

// with ASCII values between 32 and 126
std::optional<CharSet> read_codes(Cursor& cursor) {
    const std::size_t start = cursor.position;
    if (cursor.eat("with/whose/have? a? ascii value/code/character? be? (? between/from?|between ascii")) {
        const Number first = cursor.take().number;
        const Number last = cursor.eat("and/to/- ascii?") ? cursor.take().number : 0;
        cursor.eat(")");
        if (first.is_exact() && last.is_exact() && 0 < first && first < last && last < 256) {
            return characters_from(static_cast<char>(first.integer()), static_cast<char>(last.integer()));
        }
    }
    cursor.position = start;
    return std::nullopt;
}

std::optional<CharSet> read_union(Cursor& cursor, bool in_brackets);

// The exact list after a name: digits ('1'-'6'). Or the name after a literal: '0' (zero).
std::optional<CharSet> read_bracketed(Cursor& cursor) {
    const std::size_t start = cursor.position;
    if (cursor.eat("(/[/{")) {
        const auto set = read_union(cursor, true);
        cursor.eat("oh/el/ell");
        if (set && cursor.eat(")/]/}")) return set;
    }
    cursor.position = start;
    return std::nullopt;
}

// characters in the string "ACGT"; one of "NSEW"
std::optional<CharSet> read_spelt_out(Cursor& cursor) {
    const std::size_t start = cursor.position;
    const bool is_choice = cursor.peek_back().word == "of" || cursor.peek_back().word == ":";
    if (cursor.eat("from/in string?") || is_choice) {
        const Token& text = cursor.take();
        const CharSet set = characters_in(text.spelling);
        const bool is_plain = set.count() == text.spelling.size() && !has(set, '-') && !has(set, ',');
        if (text.kind == Token::Kind::Quoted && set.count() > 1 && is_plain && cursor.sees_end()) return set;
    }
    cursor.position = start;
    return std::nullopt;
}

// What a character stands for: '#' (a wall).
void skip_gloss(Cursor& cursor) {
    const std::size_t start = cursor.position;
    if (!cursor.eat("(")) return;
    for (int words = 0; words < 5 && cursor.peek().kind == Token::Kind::Word; ++words) {
        if (cursor.sees("not/no/only/except/once/at/be/if/first/last/each/inclusive/exclusive")) break;
        cursor.take();
    }
    if (!cursor.eat(")")) cursor.position = start;
}

std::optional<CharSet> read_group(Cursor& cursor, bool in_brackets) {
    if (!cursor.sees("a -")) cursor.eat("either? one of|either? a?");
    cursor.eat("following? character :?|following :?");
    cursor.eat("from/in set|from/in following set/list :?");
    if (const auto codes = read_codes(cursor)) return codes;
    if (const auto spelt = read_spelt_out(cursor)) return spelt;
    const auto named = read_name(cursor);
    if (named) cursor.eat("character");
    const bool has_case = !named && cursor.eat("uppercase/lowercase");
    std::optional<CharSet> listed = read_literal(cursor);
    if (listed) cursor.eat("character");
    if (const auto bracketed = in_brackets ? std::nullopt : read_bracketed(cursor)) {
        if (listed && (*listed & ~*bracketed).any()) return std::nullopt;  // it says something else
        if (!listed) listed = bracketed;
    }
    if (listed && listed->count() == 1 && !in_brackets) skip_gloss(cursor);
    if (listed) cursor.eat(has_case ? "letter/character" : "character");
    return listed ? listed : named;
}

std::optional<CharSet> read_union(Cursor& cursor, bool in_brackets) {
    std::optional<CharSet> all;
    std::size_t end = cursor.position;
    do {
        const auto group = read_group(cursor, in_brackets);
        // In "'a' and digits will be ...", the last word starts another clause.
        if (!group || (all && cursor.sees("be/contain/have"))) break;
        all = all.value_or(CharSet()) | *group;
        end = cursor.position;
    } while (cursor.eat(",? or be|,? and/or/nor|,"));
    cursor.position = end;
    return all;
}

}  // namespace

std::optional<CharSet> read_characters(Cursor& cursor) {
    return read_union(cursor, false);
}

}  // namespace tckit::rules

// A sentence as plain words.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "hunt/rules/number.h"

namespace tckit::grammar {

struct Token {
    enum class Kind : std::uint8_t { Word, Number, Quoted, Symbol };

    Kind kind = Kind::Word;
    std::string spelling = {};  // as written, without quotes; names are matched by this
    std::string word = {};      // lower case, singular, one of its synonyms; empty if quoted
    rules::Number number = {};
    bool may_be_name = false;
};

// Words that add nothing ("the", "will", "inclusive") are left out, and a product gets its sign. Linear in
// the text. `names` are words that may be names although they look like English.
std::vector<Token> tokens_of(std::string_view text, const std::vector<std::string>& names = {});

// In lower case and singular, without angle brackets: "road" for <Roads>.
std::string stem_of_word(std::string_view spelling);

// Whether the word is the name but for its case, a plural's s or, in a long name, one keystroke.
bool is_slip_for(std::string_view word, std::string_view name);

// Whether the word is among the choices, which slashes separate.
bool is_among(std::string_view word, std::string_view choices);

// Removes the text up to the first separator, and the separator, and returns that text.
std::string_view split_off(std::string_view& text, std::string_view separator);

}  // namespace tckit::grammar

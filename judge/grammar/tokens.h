// A sentence as plain words, and a cursor that matches phrases against them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "rules/number.h"

namespace tckit::rules {

struct Token {
    enum class Kind : std::uint8_t { Word, Number, Quoted, Symbol, End };

    Kind kind = Kind::End;
    std::string spelling = {};  // as written, without quotes; names are matched by this
    std::string word = {};      // lower case, singular, one of its synonyms; empty if quoted
    Number number = {};
    bool after_space = true;
    bool after_inclusive = false;  // which is left out, but matters beside an "exclusive"
};

// Words that add nothing ("the", "will", "inclusive") are left out. Linear in the text.
// A parameter may be called "no" or "must": before "will", one of `names` is only a name.
std::vector<Token> tokens_of(std::string_view text, const std::vector<std::string>& names = {});

// Whether the word is the name but for its case, a plural's s or, in a long name, one keystroke.
bool is_slip_for(std::string_view word, std::string_view name);

class Cursor {
public:
    explicit Cursor(std::vector<Token> tokens);

    const Token& peek(std::size_t ahead = 0) const;
    const Token& peek_back() const { return position > 0 ? tokens_[position - 1] : peek(tokens_.size()); }
    const Token& take();
    bool at_end() const { return position >= tokens_.size(); }

    // Takes the first alternative that matches. In "at least|no/not less than?", a bar separates
    // whole phrases, a slash separates words, and a question mark makes a word optional.
    bool eat(std::string_view pattern);
    bool sees(std::string_view pattern);
    bool sees_end() { return at_end() || sees("."); }  // of a sentence

    void erase_back_to(std::size_t start);

    std::size_t position = 0;

private:
    bool eat_phrase(std::string_view phrase);

    std::vector<Token> tokens_;
};

}  // namespace tckit::rules

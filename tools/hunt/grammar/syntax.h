// A sentence as a tree, which knows nothing of any problem's parameters or types.
#pragma once

#include "hunt/grammar/phrasings.h"
#include "hunt/grammar/tokens.h"

namespace tckit::grammar {

// Of the sentence's tokens.
struct Stretch {
    std::size_t start = 0, end = 0;

    bool is_empty() const { return start == end; }
    bool holds(Stretch other) const { return start <= other.start && other.end <= end; }
};

// "A will not contain 0" is (is A (tally (= 0) (like member (= 0)))).
struct Syntax {
    std::string_view head;
    std::vector<Syntax> parts = {};
    Token token = {};  // of a name, number, text or word
    Stretch stretch = {};

    const Syntax& operator[](std::size_t at) const { return parts[at]; }
    bool is_absent() const { return head == "absent"; }
    std::vector<Token> leaves() const;  // a bare head counts as a word
};

// The readings of all the tokens as one sentence, likeliest first. There are at most 200,
// and none if it is too tangled to parse quickly.
std::vector<Syntax> parse(const Grammar& grammar, const std::vector<Token>& tokens);

// The first token that no row can take where it stands; past the last if the sentence only ends too soon.
std::size_t first_unplaced(const Grammar& grammar, const std::vector<Token>& tokens);

// The longest phrases of a category at each place in running prose, and after each any shorter ones.
std::vector<Syntax> find_phrases(const Grammar& grammar, const std::vector<Token>& tokens,
                                 std::string_view category, bool with_shorter = false);

}  // namespace tckit::grammar

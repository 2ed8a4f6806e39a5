// A sentence as a tree, which knows nothing of any problem's parameters or types.
#pragma once

#include "hunt/grammar/tokens.h"

namespace tckit::grammar {

// "A will not contain 0" is (is (name A) (that (none (parts (noun value) it) (= (number 0))))).
struct Syntax {
    std::string_view head;
    std::vector<Syntax> parts = {};
    Token token = {};  // of a name, number, text or word

    const Syntax& operator[](std::size_t at) const { return parts[at]; }
    bool is_absent() const { return head == "absent"; }
};

std::string printed(const Syntax& syntax);

// The readings of all the tokens as one phrase of that category, likeliest first. There are fewer than a
// hundred, and none if the phrase is too tangled to parse quickly.
std::vector<Syntax> parse(const std::vector<Token>& tokens, std::string_view category = "sentence");

// The longest such phrases at each place in running prose.
std::vector<Syntax> find_phrases(const std::vector<Token>& tokens, std::string_view category);

}  // namespace tckit::grammar

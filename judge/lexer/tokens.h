// A source's words, literals and marks, with their brackets paired.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "problem/value.h"

namespace tckit {

struct Token {
    std::string_view text;
    const char* place = nullptr;  // in the file; for a macro's token, where the macro is used
    std::size_t extent = 1;       // for an opening bracket, the tokens up to and with its partner

    bool operator==(std::string_view other) const { return text == other; }
    bool is_name() const;
};

using Tokens = std::span<const Token>;

// The token at `index`, or an empty one past either end.
const Token& token_at(Tokens tokens, std::size_t index);

// The token at `index`, and all up to its partner if it opens a bracket.
Tokens group_at(Tokens tokens, std::size_t index);

// The index of the first such token outside any brackets, or the size.
std::size_t find_token(Tokens tokens, std::string_view text);

// How many there are, at any depth.
std::size_t count_of(Tokens tokens, std::string_view text);

// Where the last token outside any brackets is.
std::size_t last_group(Tokens tokens);

// The parts between commas that are outside any brackets. A last comma starts no part.
std::vector<Tokens> comma_parts(Tokens tokens);

// The same for what a group's brackets hold.
std::vector<Tokens> items_in(Tokens group);

// With `to_the_end`, a brace that is never closed holds the rest.
void pair_brackets(std::vector<Token>& tokens, bool to_the_end);

// A literal as C++ and Java write it: 010 is eight, and \n is a line end. Nothing unless the tokens are one
// that fits the type. No tokens are an empty array or string.
std::optional<Value> code_literal(Tokens tokens, Type type);

}  // namespace tckit

// A source file as tokens: enough of C++, Java and Python to find classes and literals, with no compiler.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "markup/document.h"

namespace tckit {

constexpr std::size_t max_tokens = 8'000'000;

struct Token {
    std::string_view text;
    const char* place = nullptr;  // in the document; for a macro's token, where the macro is used
    std::size_t extent = 1;       // for an opening bracket, the tokens up to and with its partner

    bool operator==(std::string_view other) const { return text == other; }
    bool is_name() const;
};

using Tokens = std::span<const Token>;

// Comments, directives and `#if 0` blocks are left out, and short macros without parameters are expanded.
// Text that is no code gives tokens that mean nothing, and no error.
class Code {
public:
    // Throws Error if the bytes are binary or too many.
    Code(const std::string& name, std::string_view bytes);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    const Document& document() const { return document_; }
    Tokens tokens() const { return tokens_; }
    Tokens unexpanded() const { return unexpanded_; }  // the bodies of the other macros
    bool is_python() const { return is_python_; }

    // The stretches of text between the tokens that have these words, given in lower case.
    std::vector<std::string_view> comments_with(std::string_view phrase) const;

private:
    Document document_;
    std::vector<Token> unexpanded_;
    std::vector<Token> tokens_;
    bool is_python_ = false;
};

// The token at `index`, or an empty one past either end.
const Token& token_at(Tokens tokens, std::size_t index);

// The token at `index`, and all up to its partner if it opens a bracket.
Tokens group_at(Tokens tokens, std::size_t index);

// The index of the first such token outside any brackets, or the size.
std::size_t find_token(Tokens tokens, std::string_view text);

// The parts between commas that are outside any brackets. A last comma starts no part.
std::vector<Tokens> comma_parts(Tokens tokens);

// The same for what a group's brackets hold.
std::vector<Tokens> items_in(Tokens group);

}  // namespace tckit

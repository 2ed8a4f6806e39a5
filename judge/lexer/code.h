// A source file as tokens: enough to find its classes and literals, with no compiler.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "lexer/lexer.h"
#include "lexer/tokens.h"

namespace tckit {

constexpr std::size_t max_tokens = 8'000'000;

enum class Branches : std::uint8_t {
    Compiled,  // those of each #if that the compiler would take, with the -D flags of TCKIT_CXXFLAGS
    Possible,  // also those that it would take if other macros were defined
};

// Of a file with a tool's markers, only the marked parts give tokens. Comments and directives are left out,
// and short macros without parameters are expanded. Text that is no code gives tokens that mean nothing.
class Code {
public:
    // Throws Error if the bytes are binary or too many.
    Code(const std::string& name, std::string_view bytes, const Lexis& lexis,
         Branches branches = Branches::Compiled);
    Code(const Code&) = delete;
    Code& operator=(const Code&) = delete;

    const std::string& name() const { return name_; }
    std::string_view text() const { return text_; }
    const Lexis& lexis() const { return lexis_; }
    const Site* marked() const { return marked_; }

    Tokens tokens() const { return tokens_; }
    Tokens unexpanded() const { return unexpanded_; }                // the bodies of the other macros
    bool has_other_branches() const { return has_other_branches_; }  // possible ones that are not compiled

    std::size_t line_of(const char* place) const;  // from 1

    // "FILE:LINE: message"
    std::string note_at(const char* place, const std::string& message) const;

private:
    friend class Tokenizer;

    std::string name_;
    std::string text_;
    std::string predefined_;  // as #define lines
    const Lexis& lexis_;
    const Site* marked_ = nullptr;
    std::vector<const char*> line_starts_;
    std::vector<Token> tokens_;
    std::vector<Token> unexpanded_;
    bool has_other_branches_ = false;
};

}  // namespace tckit

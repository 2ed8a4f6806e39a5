// Text as values: the one reader of literals, for statements and case files alike.
//
// It reads by type, so it recurses no deeper than the type and never guesses what a value is. Beyond the
// sites' own forms it takes those of other languages and of word processors; docs/formats.md lists them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "problem/value.h"

namespace tckit {

enum class Dialect : std::uint8_t {
    CaseFile,          // # and // start a comment, and a string ends on its line
    Statement,         // a string may be wrapped over lines, which are joined as they are
    TrimmedStatement,  // the same, but the spaces that ended the lines have been removed
    Json,              // a string ends on its line, and has JSON's escapes
};

// Failing is cheap and no exception, because readers try a literal where there may be prose.
struct LiteralReading {
    std::optional<Value> value;
    const char* end = nullptr;  // just past the value, or else where the fault is
    std::string fault;
    const char* doubtful_join = nullptr;  // a line end in a string, where spaces may be lost or added
};

// Reads the literal that starts `text`. One stray character between it and the line's end is taken too,
// if it cannot change the value.
LiteralReading read_literal(std::string_view text, Type type, Dialect dialect);

// The same into a value that has no items yet. A tuple has its parts already, each of them blank.
LiteralReading read_literal(std::string_view text, Value blank, Dialect dialect,
                            TypeNamer type_name = name_of);

// Moves past white space, and past comments if the dialect has them.
void skip_space(std::string_view& text, Dialect dialect);

// Takes ->, => or →.
bool take_arrow(std::string_view& text);

// "expected WHAT, found `the start of text`"
std::string expected_instead_of(std::string_view text, const std::string& what);

}  // namespace tckit

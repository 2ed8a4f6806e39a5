// Statements, in any layout that people paste or save them in. docs/formats.md lists the layouts.
// Each site has a folder with its reader, and steps/ has what they share.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.h"

namespace tckit {

// The layout is found from the bytes; `name` is for messages only. Examples are named "example 0" and
// on. Throws Error with the place and the cause if this is no statement, or a damaged one. What might
// be an example and is not read as one is either that Error or one of the Problem's warnings.
Problem read_statement(const std::string& name, std::string_view bytes);

struct Stated {
    const Site* site = nullptr;  // null if the text is no statement
    std::string title;           // TopCoder's class; LeetCode's title without its number, or ""
};

// For a page, or a source with a statement in its comments. It is quick and never throws. A damaged
// statement still has its site and title, so that reading it can say what is wrong.
Stated stated_in(std::string_view bytes);

// For any site. Where a statement has no signature, the examples choose among the source's methods, tell a
// design problem, and settle the types that a head leaves out. Throws Error, naming the cause, at a kind of
// problem that the kit cannot judge.
Problem read_statement(const std::string& name, std::string_view bytes, const Declared& declared);

// For a source with no statement. `name` is its path, for messages. Throws Error if the method is in doubt.
Signature signature_of(const std::string& name, const Declared& declared, const Site& site);

// The statement as plain text for a terminal. It reads back with the same signature, limits, answers,
// constraints and example values; sooner than break that, this throws Error.
std::string tidy_statement(const Problem& problem);

}  // namespace tckit

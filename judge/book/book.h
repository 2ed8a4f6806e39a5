// What the kit knows of well-known problems beyond what it can read from their pages. Each has a file in
// entries/; book_test.cpp shows the form of one, and runs the proofs.
#pragma once

#include <span>

#include "problem/problem.h"

namespace tckit {

struct BookEntry {
    const char* path;  // book/entries/SLUG.cpp
    const char* text;

    std::string slug() const;

    // What follows `// KEY: ` on each such line of its head.
    std::vector<std::string> fields(std::string_view key) const;

    // The text that has its functions: its own, or that of the entry which its `code` field names.
    std::string_view source() const;

    // Whether a line starts so: "bool valid(".
    bool defines(std::string_view head) const;

    // For the compiler: the aids that all entries share, then this one without its proof.
    std::string code() const;

    // Method names and even signatures repeat. So the title must agree too, or else the examples.
    bool is_for(const Problem& problem) const;

    // Adds its sentences to the promises, settles those that it has answered, and says what order is free.
    void amend(Problem& problem) const;
};

std::span<const BookEntry> book_entries();
const char* book_aids();

// Null unless there is exactly one.
const BookEntry* book_entry_for(const Problem& problem);

// Four hexadecimal digits, by which an entry knows a part of its page without quoting it.
std::string mark_of(const Case& example);
std::string mark_of(std::string_view sentence);

}  // namespace tckit

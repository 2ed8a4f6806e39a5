// The grammar, as a table. Adding a wording is a row in one of the wordings_*.cpp files.
//
// A row gives a category, the words that make it, and the tree that they mean:
//
//     {"range", "at least <amount> | no/not less than <amount>", "(>= $1)"}
//
//   a | b      either pattern              a/b       either word
//   a?  [a b]  optional                    '|'       that very symbol
//   <x>        a phrase of category x, which becomes $1, $2, ...; if optional and missing, it is `absent`
//   <_x>       the same, but not kept      =a/b      either word, kept
//
// Words are as tokens.h leaves them. The categories of single tokens are <number>, <quoted>, <name>, <single>
// (a letter or digit), <word> (one that the grammar does not use) and <anything> (but a bracket or a full
// stop). A row may start with its own category, and no other circle is allowed. Where rows compete, the
// earlier one is tried first.
//
// The heads of the trees are listed where they get their meaning: claims.cpp, asides.cpp,
// predicates.cpp, collectives.cpp, tallies.cpp, terms.cpp, alphabets.cpp and templates.cpp.
#pragma once

#include <span>

#include "hunt/grammar/syntax.h"

namespace tckit::grammar {

struct Wording {
    std::string_view category;
    std::string_view pattern;
    std::string_view meaning = "$1";
};

extern const std::span<const Wording> clause_wordings, verb_wordings, term_wordings, text_wordings,
    figure_wordings;

// The table in the form that the parser runs.
struct Grammar {
    enum class Match : std::uint8_t { Words, Phrase, Number, Quoted, Name, Single, Word, Anything, Group };

    struct Step {
        Match match;
        std::string_view words = {};
        std::size_t category = 0;  // for a Phrase
        std::size_t skip = 0;      // steps to pass over if it is left out; 0 if it cannot be
        bool is_kept = false;
    };

    struct Production {
        std::vector<Step> steps;
        std::string_view meaning;
    };

    struct Category {
        std::string_view name;
        std::vector<Production> openings = {};
        std::vector<Production> extensions = {};  // these start with the category itself
    };

    std::vector<Category> categories;
    std::vector<std::string_view> keywords;  // sorted

    std::size_t number_of(std::string_view category) const;
    bool has_word(std::string_view word) const;
};

const Grammar& english();

}  // namespace tckit::grammar

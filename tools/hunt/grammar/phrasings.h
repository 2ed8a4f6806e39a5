// The grammar, as a table. A row gives a category, the words that make it, the tree that they mean, and an
// example: a sentence that needs this row. heads.h leads to what each head of a tree stands for.
//
//     {"bound", "at least <amount> | no less than <amount>", "(>= $1)", "n is at least 2"}
//
//   a | b      either pattern              a/b       either word
//   a?  [a b]  optional                    '|'       that very symbol
//   <x>        a phrase of category x, which becomes $1, $2, ...; if optional and missing, it is `absent`
//   <_x>       the same, but not kept      =a/b      either word, kept
//
//   $2.1       the first part of $2        ($1 a b)  the head of $1, with these parts
//   7  'a  @j  a number, a text (in which _ is a space) and an index
//
// A word list is one row with a meaning for each entry, and a gap in its example that each entry must fill:
//
//     {"scale", "hundred -> 100 | thousand -> 1000", listed, "n is 2 ~"}
//
// Words are as tokens.h leaves them. The categories of single tokens are <number>, <quoted>, <name>, <single>
// (a letter or digit), <word> (one that the grammar does not use) and <anything> (but a bracket or a full
// stop). A row may start with its own category, and no other circle is allowed. Where rows compete, the
// earlier one is tried first. phrasings_test.cpp has the parameters that an example may speak of.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

namespace tckit::grammar {

struct Phrasing {
    std::string_view category;
    std::string_view pattern;
    std::string_view meaning;
    std::string_view example;    // may have a story and a line break before it, and several bullets
    bool reserves_words = true;  // so that they are no <word>
};

constexpr std::string_view listed = "listed";

extern const std::span<const Phrasing> clause_phrasings, verb_phrasings, count_phrasings, term_phrasings,
    text_phrasings, figure_phrasings, leetcode_phrasings, story_phrasings, promise_phrasings;

std::vector<Phrasing> all_phrasings();

enum class Match : std::uint8_t { Words, Phrase, Number, Quoted, Name, Single, Word, Anything, Group };

// The table in the form that the parser runs.
struct Grammar {
    // Throws std::logic_error for a row with an unknown category or head, or with a $n that it does not keep.
    explicit Grammar(std::span<const Phrasing> rows);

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
        std::size_t row;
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

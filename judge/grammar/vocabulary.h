// The many ways to write one thing, brought to one before the grammar sees them.
#pragma once

#include <string_view>

namespace tckit::rules {

struct Rewrite {
    std::string_view from;
    std::string_view to;
};

// clang-format off
constexpr Rewrite symbol_spellings[] = {
    {"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"<>", "!="}, {"==", "="}, {"...", "..."}, {"..", "..."},
    {"\u2264", "<="}, {"\u2265", ">="}, {"\u2260", "!="}, {"\u2026", "..."},
    {"\u2212", "-"}, {"\u2013", "-"}, {"\u00d7", "*"}, {"\u00b7", "*"},
};

constexpr Rewrite quote_spellings[] = {
    {"\u2018", "'"}, {"\u2019", "'"}, {"\u201c", "\""}, {"\u201d", "\""}, {"\u00a0", " "},
};

// Looked up after a plural's s is gone.
constexpr Rewrite synonyms[] = {
    {"is", "be"}, {"are", "be"}, {"being", "be"}, {"has", "have"}, {"having", "have"},
    {"containing", "contain"}, {"consisting", "consist"}, {"representing", "represent"},
    {"an", "a"}, {"every", "each"}, {"its", "it"}, {"they", "it"}, {"never", "not"}, {"cannot", "not"},
    {"char", "character"}, {"symbol", "character"}, {"entry", "element"}, {"entrie", "element"},
    {"int", "integer"}, {"amount", "number"}, {"precisely", "exactly"}, {"solely", "only"},
    {"entirely", "only"}, {"capital", "uppercase"}, {"unique", "distinct"}, {"different", "distinct"},
    {"identical", "same"}, {"fewer", "less"}, {"smaller", "less"}, {"larger", "greater"},
    {"bigger", "greater"}, {"more", "greater"}, {"increasing", "ascending"},
    {"decreasing", "descending"}, {"begin", "start"}, {"occur", "appear"}, {"ordered", "sorted"},
    {"repeated", "duplicate"}, {"duplicated", "duplicate"}, {"repeat", "duplicate"},
    {"unnecessary", "extra"}, {"extraneous", "extra"}, {"additional", "extra"}, {"superfluous", "extra"},
    {"delimited", "separated"}, {"adjacent", "consecutive"}, {"indice", "index"},
    {"minimum", "min"}, {"maximum", "max"}, {"plus", "+"}, {"minus", "-"},
};

// A word one slip of the keyboard away from one of these is taken for it.
constexpr std::string_view often_mistyped[] = {"element", "character", "between", "inclusive", "contain"};

constexpr std::string_view number_words[] = {
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
};

constexpr std::string_view inclusive_phrases = ",? ( both? inclusive/inclusively )|,/.? both? inclusive/inclusively";

// Patterns as for Cursor::eat. Those that become nothing say nothing that could be enforced.
constexpr Rewrite phrase_rewrites[] = {
    {"the|will|wil|must|shall|should|alway|do|also", ""},
    {"it be guaranteed that|be guaranteed to|you may/can assume that?", ""},
    {"i . e .? ,?|that be ,|that be to say ,?|in other word ,?", "i.e."},
    {"won ' t|don ' t|doesn ' t|may/can not", "not"},
    {"( all? quote be? added/included/used? only? for clarity only? )", ""},
    {",? quote be? added/included? for clarity only?", ""},
    {"( not necessarily distinct )|,? not necessarily distinct|, in any order", ""},
    {"( 0/zero - based/indexed index/indexing? )|0/zero - based/indexed", "0-based"},
    {"lower -? case", "lowercase"},
    {"upper -? case", "uppercase"},
    {"non -? negative", "nonnegative"},
    {"non -? positive", "nonpositive"},
    {"non -? zero", "nonzero"},
    {"non -? empty", "nonempty"},
    {"non -? descending|nondecreasing", "nondescending"},
    {"non -? ascending|nonincreasing", "nonascending"},
    {"pairwise/mutually distinct|pair - wise distinct", "distinct"},
    {"single? -? space -? separated", "space-separated"},
    {"be composed/comprised of|be made up? of|consist of", "consist"},
    {"consist only of|be composed/comprised only of", "consist"},
    {"i - th|i ^ th|i ' th", "ith"},
    {"j - th|j ^ th|j ' th", "jth"},
    {"k - th|k ^ th|k ' th", "kth"},
};
// clang-format on

}  // namespace tckit::rules

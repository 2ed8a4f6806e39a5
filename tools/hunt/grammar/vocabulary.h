// The many ways to write one word, brought to one before the grammar sees them.
#pragma once

#include <string_view>

namespace tckit::grammar {

struct Rewrite {
    std::string_view from;
    std::string_view to;
};

// clang-format off
constexpr Rewrite plain_spellings[] = {
    {"\u2018", "'"}, {"\u2019", "'"}, {"\u201c", "\""}, {"\u201d", "\""}, {"\u00a0", " "}, {"\u2009", " "},
    {"\u202f", " "}, {"\u2264", "<="}, {"\u2265", ">="}, {"\u2260", "!="}, {"\u2026", "..."}, {"\u2212", "-"},
    {"\u2013", "-"}, {"\u00d7", "*"}, {"\u00b7", "*"}, {"\u22c5", "*"}, {"\u230a", " floor("}, {"\u230b", ")"},
    {"_(i+1)", "_i following "}, {"_(i + 1)", "_i following "}, {"_(j+1)", "_j following "}, {"_(i-1)", "_i foregoing "},
    {"_(i - 1)", "_i foregoing "},
    {"\u2308", " ceil("}, {"\u2309", ")"}, {"\u2208", " is in "}, {"^( )", " "},
};

// From 0 to 9, then the minus sign.
constexpr std::string_view superscripts[] = {
    "\u2070", "\u00b9", "\u00b2", "\u00b3", "\u2074", "\u2075", "\u2076", "\u2077", "\u2078", "\u2079", "\u207b",
};

constexpr Rewrite long_symbols[] = {
    {"<=", "<="}, {">=", ">="}, {"!=", "!="}, {"<>", "!="}, {"==", "="}, {"...", "..."}, {"..", "..."}, {"**", "^"},
    {"||", "or"}, {"&&", "and"},
};

// Looked up after a plural's ending is gone.
constexpr Rewrite synonyms[] = {
    {"is", "be"}, {"are", "be"}, {"being", "be"}, {"has", "contain"}, {"have", "contain"}, {"having", "containing"},
    {"consisting", "containing"}, {"an", "a"}, {"every", "each"}, {"its", "it"}, {"they", "it"}, {"them", "it"},
    {"their", "it"}, {"never", "not"}, {"cannot", "not"}, {"char", "character"}, {"symbol", "character"},
    {"entry", "element"}, {"int", "integer"}, {"amount", "number"}, {"precisely", "exactly"}, {"solely", "only"},
    {"entirely", "only"}, {"exclusively", "only"}, {"just", "only"}, {"capital", "uppercase"}, {"unique", "distinct"},
    {"different", "distinct"}, {"unequal", "distinct"}, {"identical", "same"}, {"fewer", "less"}, {"smaller", "less"},
    {"lower", "less"}, {"larger", "greater"}, {"bigger", "greater"}, {"more", "greater"}, {"higher", "greater"},
    {"increasing", "ascending"}, {"decreasing", "descending"}, {"begin", "start"}, {"occur", "appear"},
    {"occurence", "occurrence"}, {"instance", "occurrence"}, {"copy", "occurrence"}, {"arranged", "sorted"},
    {"repeated", "duplicate"}, {"duplicated", "duplicate"}, {"repeat", "duplicate"}, {"repeating", "duplicate"},
    {"repetition", "duplicate"}, {"unnecessary", "extra"}, {"extraneous", "extra"}, {"additional", "extra"},
    {"superfluous", "extra"}, {"redundant", "extra"}, {"delimited", "separated"}, {"seperated", "separated"},
    {"adjacent", "consecutive"}, {"successive", "consecutive"}, {"indice", "index"}, {"vertice", "vertex"},
    {"node", "vertex"}, {"minimum", "min"}, {"maximum", "max"}, {"plus", "+"}, {"minus", "-"}, {"modulo", "%"},
    {"mod", "%"}, {"within", "in"}, {"inside", "in"}, {"whitespace", "space"}, {"blank", "space"},
    {"coprime", "relatively-prime"}, {"anticlockwise", "counterclockwise"}, {"symmetrical", "symmetric"},
    {"inclusively", "inclusive"}, {"alphabetic", "alphabetical"}, {"lexicographic", "alphabetical"},
    {"lexicographical", "alphabetical"}, {"lexicographically", "alphabetical"}, {"alphabetically", "alphabetical"},
    {"formated", "formatted"}, {"denote", "represent"}, {"describe", "represent"}, {"define", "represent"},
    {"specify", "represent"}, {"denoting", "representing"}, {"describing", "representing"},
    {"represented", "given"}, {"defined", "given"}, {"specified", "given"}, {"described", "given"},
    {"listed", "given"}, {"explained", "given"}, {"presented", "present"}, {"formed", "given"},
    {"expressed", "written"}, {"preceding", "previous"}, {"remaining", "other"}, {"smallest", "min"},
    {"largest", "max"}, {"biggest", "max"}, {"lowest", "min"}, {"highest", "max"},
};

// A word one slip of the keyboard away from one of these is taken for it.
constexpr std::string_view often_mistyped[] = {
    "element", "character", "between", "inclusive", "contain", "distinct", "lowercase", "uppercase",
};

constexpr std::string_view number_words[] = {
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
    "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty",
};

// Before one of these, a bracket opens arguments and is no product.
constexpr std::string_view function_names = "min/max/abs/floor/ceil/gcd/size/length/len/sum/log/log2/log_2/sqrt/int";

// Beside an "exclusive" this has a meaning, and stays.
constexpr std::string_view inclusive_phrases = ",? ( both/all? inclusive )|,/.? both/all? inclusive";

// In "at least|no/not less than?", a bar separates whole phrases, a slash separates words, and a question mark
// makes a word optional. Those that become nothing say nothing that could be enforced.
constexpr Rewrite phrase_rewrites[] = {
    {"of/from/in the english/latin alphabet|( english )|english|latin", ""},
    {"the|will|wil|must|shall|should|alway|do|also|additionally ,?|furthermore ,?|moreover ,?|in addition ,", ""},
    {"it be guaranteed that?|it ' s guaranteed that?|be guaranteed to|you may/can assume that?|you be guaranteed that", ""},
    {"i . e .? ,/:?|ie .? ,?|that be ,|that be to say ,?|in other word ,?|greater? formally ,?", "i.e."},
    {"greater specifically ,?|specifically ,?|namely ,?|equivalently ,?|meaning that?", "i.e."},
    {"won ' t|don ' t|doesn ' t|can ' t|may/can not", "not"},
    {"may/can only", "only"},
    {"dec 31 ^? st ,?|( not necessarily with distinct value )", ""},
    {"be exist", "exist"},
    {"be containing of? only of|be containing of only|be containing of", "consist"},
    {"( all? quote/quotation mark? be? only? added/included/used/shown? only? for clarity only? )", ""},
    {",? all? quote be? only? added/included? for clarity only?|( without the? quote )|( quote excluded )", ""},
    {"( not necessarily distinct )|,? not necessarily distinct|, in any order|( in any order )", ""},
    {"( 0/zero -? based/indexed index/indexing? )|0/zero -? based/indexed", ""},
    {"( both? index/indexing? be? 1/one -? based/indexed index/indexing? )|1/one -? based/indexed", "one-based"},
    {"initially|at the beginning|at the start", ""},
    {",? in the? order in? that/which? it be given ,?|,? in the given order ,?", ""},
    {"in base 10 representation?|in it decimal representation|when written in base 10", ""},
    {"less -? case", "lowercase"},
    {"upper -? case", "uppercase"},
    {"non -? negative", "nonnegative"},
    {"non -? positive", "nonpositive"},
    {"non -? zero", "nonzero"},
    {"non -? empty", "nonempty"},
    {"non -? descending|nondecreasing", "nondescending"},
    {"non -? ascending|nonincreasing", "nonascending"},
    {"pairwise/mutually distinct|pair - wise distinct", "distinct"},
    {"relatively prime|co - prime", "relatively-prime"},
    {"counter -? clockwise", "counterclockwise"},
    {"be composed/comprised/made up? of|consist of/in", "consist"},
    {"consist only of|be composed/comprised/made up? only of", "consist"},
    {"composed/comprised of|containing of", "containing"},
    {"- th|^ th|' th|- st|- nd", "th"},
    {"' s|( s )", ""},
};

// Terms that stand for a format and its rules.
constexpr Rewrite glossary[] = {
    {"a? valid? ipv4 address|a valid ( ipv4 ) ip address",
     R"(formatted as "<a>.<b>.<c>.<d>", where <a>, <b>, <c> and <d> are integers between 0 and 255 with no leading zeros)"},
    {"in 24 -? hour time? format", R"(formatted as "HHMM", where HH is between 00 and 23 and MM is between 00 and 59)"},
    {"a? valid gregorian? calendar? date between the? year|a? valid? gregorian? calendar? date between jan 1 ^? st ,?",
     R"(formatted as "YYYY-MM-DD". MM is between 01 and 12. DD is between 01 and 31. If MM is 4, 6, 9 or 11, DD is at most 30. )"
     R"(If MM is 2, DD is at most 29. If MM is 2 and DD is 29, YYYY is a multiple of 4. If MM is 2 and DD is 29 and YYYY is )"
     R"(a multiple of 100, YYYY is a multiple of 400. YYYY is between)"},
};
// clang-format on

}  // namespace tckit::grammar

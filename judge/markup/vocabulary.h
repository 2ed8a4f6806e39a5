// Vocabulary as data: a table whose rows each have a meaning and the phrases that stand for it.
#pragma once

#include <initializer_list>
#include <string_view>

#include "base/scan.h"

namespace tckit {

// A table of these is const, for GCC 12 refuses one that is constexpr.
using PhraseList = std::initializer_list<std::string_view>;

template <typename Meaning>
struct Synonyms {
    Meaning meaning;
    PhraseList phrases;
};

// Takes the first phrase of the table that starts `text`, as scan::take_phrase does, and returns its meaning.
template <typename Meaning, std::size_t size>
const Meaning* take_synonym(std::string_view& text, const Synonyms<Meaning> (&table)[size]) {
    for (const Synonyms<Meaning>& row : table)
        if (scan::take_any(text, row.phrases)) return &row.meaning;
    return nullptr;
}

// Moves past a word, or else one byte, of text that is not empty: to where the next phrase may start.
inline void skip_word(std::string_view& text) {
    if (scan::take_word(text).empty()) text.remove_prefix(1);
}

// Whether any of these stands in the text, in this letter case and even inside a word. It is quick.
inline bool mentions(std::string_view text, PhraseList parts) {
    for (const std::string_view part : parts)
        if (text.find(part) != scan::npos) return true;
    return false;
}

// Takes the first of these that starts `text`, exactly as it is written. Empty if none does.
inline std::string_view take_one_of(std::string_view& text, PhraseList prefixes) {
    for (const std::string_view prefix : prefixes)
        if (scan::take_prefix(text, prefix)) return prefix;
    return "";
}

inline bool starts_with_any(std::string_view text, PhraseList prefixes) {
    return !take_one_of(text, prefixes).empty();
}

inline bool ends_with_any(std::string_view text, PhraseList endings) {
    for (const std::string_view ending : endings)
        if (text.ends_with(ending)) return true;
    return false;
}

}  // namespace tckit

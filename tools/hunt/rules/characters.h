// Sets of characters.
#pragma once

#include <bitset>
#include <string>
#include <string_view>

namespace tckit::rules {

using CharSet = std::bitset<256>;

// A larger set only rules a few characters out.
constexpr std::size_t largest_alphabet = 128;

inline std::size_t code_of(char character) {
    return static_cast<unsigned char>(character);
}

inline CharSet characters_in(std::string_view text) {
    CharSet set;
    for (const char character : text) set[code_of(character)] = true;
    return set;
}

inline CharSet characters_from(std::size_t first, std::size_t last) {
    CharSet set;
    for (std::size_t code = first; code <= last && code < set.size(); ++code) set[code] = true;
    return set;
}

inline std::string text_of(const CharSet& set) {
    std::string text;
    for (std::size_t code = 0; code < set.size(); ++code) {
        if (set[code]) text += static_cast<char>(code);
    }
    return text;
}

}  // namespace tckit::rules

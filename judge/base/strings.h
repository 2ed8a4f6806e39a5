// Splitting, joining and counting, for messages.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace tckit {

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

// Without their line ends.
std::vector<std::string_view> lines_of(std::string_view text);

std::string joined(const std::vector<std::string>& parts, std::string_view separator);

void sort_unique(std::vector<std::string>& names);

// Moves back to the start of a UTF-8 character.
std::size_t whole_character(std::string_view text, std::size_t at);

// About that many bytes of it at most. Both ends stay, as the point of a message is often its last words.
std::string without_middle(std::string_view text, std::size_t bytes);

// "corner" for "cases/A/corner.txt"
std::string stem_of(std::string_view path);

// "1 case", "3 cases"
std::string counted(std::size_t count, std::string_view noun);

// With this many digits after the point.
std::string fixed_point(double number, int decimals);

// With at most this many significant digits: 0.25, 1e-09.
std::string with_digits(double number, int significant);

// "2 s", "0.25 s"
std::string seconds_text(double seconds);

// Measurements: "0.4 ms", "2.01 s", "1.9 MB"
std::string time_text(double ms);
std::string megabytes_text(std::int64_t kilobytes);

// Insertions, deletions, changes and swaps of neighbours. Quadratic in time and memory.
std::size_t edit_distance(std::size_t a_size, std::size_t b_size,
                          const std::function<bool(std::size_t, std::size_t)>& same);

// The same between two words, in either letter case.
std::size_t slips_between(std::string_view a, std::string_view b);

// "; did you mean `check`?" if one of the names is a likely slip away from what was typed, else "".
std::string suggestion(std::string_view typed, const std::vector<std::string>& names);

}  // namespace tckit

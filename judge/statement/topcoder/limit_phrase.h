// A limit as people write it: "Time limit (ms): 3000", "memory is limited to 1,024 MB", "TL 2s".
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tckit {

enum Limit : std::uint8_t { TimeLimit, MemoryLimit, StackLimit };

// By limit. The sizes are in seconds or MB.
using LimitSizes = std::array<std::optional<double>, 3>;
constexpr const char* limit_titles[] = {"time limit", "memory limit", "stack limit"};

struct LimitPhrase {
    Limit limit = TimeLimit;
    std::optional<double> size;    // none if the number is missing, ambiguous or absurd
    const char* number = nullptr;  // where it is, if there is one
    bool has_unit = false;
    bool says_limit = false;  // the word follows the name
    bool is_row = false;      // a colon or a unit stands before the number

    // "Time: 15 min" and "Runtime: 4 ms" are about something else.
    bool is_likely() const { return size && (limit != TimeLimit || (size >= 0.1 && size <= 60)); }

    // Some copies of a statement have this many seconds where the problem has no limit of its own.
    bool is_placeholder() const { return limit == TimeLimit && size == 840; }
};

// Takes the name of a limit, and as much of its size as follows.
std::optional<LimitPhrase> take_limit(std::string_view& text);

// Takes a number with its unit, which tells time from memory.
std::optional<LimitPhrase> take_amount(std::string_view& text);
bool has_amount(std::string_view text);

// Moves past punctuation and the words that lead up to a limit or its size.
void skip_links(std::string_view& text);

}  // namespace tckit

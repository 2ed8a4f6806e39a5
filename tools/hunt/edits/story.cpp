#include "hunt/edits/story.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit::edits {
namespace {

constexpr std::size_t most_mentions = 200;
constexpr std::size_t longest_word = 50;

template <class Item>
void mention(std::vector<Item>& items, Item item) {
    if (items.size() < most_mentions && std::find(items.begin(), items.end(), item) == items.end())
        items.push_back(std::move(item));
}

// A quote opens where a word could start, and closes where one could end. So an apostrophe is neither.
void find_quoted(std::string_view text, std::string_view open, std::string_view close,
                 std::vector<std::string>& words) {
    const auto is_in_word = [&](std::size_t at) { return at < text.size() && scan::is_word_part(text[at]); };
    for (std::size_t at = text.find(open); at != scan::npos; at = text.find(open, at + 1)) {
        const std::string_view rest = text.substr(at + open.size(), longest_word + close.size());
        const std::size_t length = rest.find(close);
        if (is_in_word(at - 1) || length == scan::npos) continue;
        const std::size_t end = at + open.size() + length + close.size();
        if (is_in_word(end)) continue;
        if (length > 0) mention(words, std::string(rest.substr(0, length)));
        at = end - 1;
    }
}

// Digits, perhaps in groups of three. -1 if they are too many.
std::int64_t take_figure(std::string_view& text) {
    std::string digits;
    const auto is_separator = [&] {
        return text.starts_with(',') && text.size() >= 4 &&
               std::min(text.substr(0, 5).find_first_not_of("0123456789", 1), text.size()) == 4;
    };
    for (; scan::is_digit(scan::at(text)) || is_separator(); text.remove_prefix(1))
        if (text[0] != ',') digits += text[0];
    return digits.empty() || digits.size() > 18 ? -1 : std::stoll(digits);
}

// 1,000,000,007 and 10^9+7.
std::int64_t take_number(std::string_view& text) {
    const std::int64_t base = take_figure(text);
    if (base < 2 || !text.starts_with('^')) return base;
    text.remove_prefix(1);
    std::int64_t number = 1;
    for (std::int64_t left = take_figure(text); left > 0; --left)
        if (__builtin_mul_overflow(number, base, &number)) return -1;
    const std::string_view rest = scan::trim_start(text);
    if (!rest.starts_with('+')) return number;
    text = scan::trim_start(rest.substr(1));
    return __builtin_add_overflow(number, std::max<std::int64_t>(take_figure(text), 0), &number) ? -1
                                                                                                 : number;
}

void find_numbers(std::string_view text, std::vector<std::int64_t>& numbers) {
    while (!text.empty()) {
        if (!scan::is_digit(text[0])) {
            text.remove_prefix(1);
        } else if (const std::int64_t number = take_number(text); number > 1) {
            mention(numbers, number);
        }
    }
}

}  // namespace

Story::Story(const Problem& problem) {
    std::string prose = problem.description;
    for (const std::string& note : problem.notes) prose += "\n" + note;
    find_quoted(prose, "\"", "\"", words);
    find_quoted(prose, "'", "'", words);
    find_quoted(prose, "“", "”", words);
    find_quoted(prose, "‘", "’", words);
    find_numbers(prose, numbers);
    for (const std::string& sentence : problem.constraints) find_numbers(sentence, numbers);
}

}  // namespace tckit::edits

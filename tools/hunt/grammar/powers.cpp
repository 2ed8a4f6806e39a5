#include "hunt/grammar/powers.h"

#include "base/scan.h"
#include "hunt/grammar/tokens.h"

namespace tckit::grammar {
namespace {

constexpr std::string_view plain_numbers = "225/240/250/255/256/2D/2d/2nd/2s";

// Where the word's exponent starts, or 0.
std::size_t exponent_in(std::string_view word, const Signature& signature) {
    if (is_among(word, plain_numbers) || free_name(signature, std::string(word)) != word) return 0;
    const rules::Wide number = floor_of(rules::Number::from_digits(word).value_or(0));
    if (rules::Span{102, 109}.contains(number) || rules::Span{1010, 1022}.contains(number) || number == 10100)
        return 2;
    const bool is_of_two = word.starts_with('2') && scan::is_letter(scan::at(word, 1));
    return rules::Span{210, 264}.contains(number) || is_of_two || word == "n2" ? 1 : 0;
}

}  // namespace

Restored restore_powers(std::string_view text, const Signature& signature) {
    Restored restored;
    for (std::string_view rest = text; !rest.empty();) {
        const std::size_t start = text.size() - rest.size();
        const bool is_small = rest.starts_with("10-") && scan::is_one_of(scan::at(rest, 3), "3456789") &&
                              !scan::is_digit(scan::at(rest, 4));
        std::string word(is_small || !scan::is_word_part(rest[0]) ? scan::take_front(rest, is_small ? 4 : 1)
                                                                  : scan::take_word(rest));
        // 1.105, 105,000 and "105" stay.
        const auto is_attached = [](char next, char beyond) {
            return scan::is_one_of(next, "^'\"") || (scan::is_one_of(next, ".,") && scan::is_digit(beyond));
        };
        const std::size_t exponent = is_small ? 2 : exponent_in(word, signature);
        if (exponent > 0 && !is_attached(scan::at(text, start - 1), scan::at(text, start - 2)) &&
            !is_attached(scan::at(rest), scan::at(rest, 1))) {
            const std::string flat = word;
            word.insert(exponent, "^");
            if (restored.flat.empty()) restored.flat = flat, restored.power = word;
        }
        restored.text += word;
    }
    return restored;
}

}  // namespace tckit::grammar

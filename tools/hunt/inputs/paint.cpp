// Which strings to wish for: few letters or many, runs, periods, palindromes, rows that are alike.
#include "hunt/inputs/draw.h"

namespace tckit::inputs {
namespace {

enum class Pattern : std::uint8_t { None, Runs, Periodic, Palindrome, LikeLastRow, Rising };

std::string mixed_palette(Random& random, std::string alphabet) {
    random.shuffle(alphabet);
    switch (random.below(8)) {
        case 0: return alphabet.substr(0, random.one_in(2) ? 1 : 2);
        case 1: return alphabet.substr(0, 2 + random.below(3));
        case 2:
        case 3:
        case 4: {  // one character prevails, from slightly to almost wholly
            const std::size_t extra = alphabet.size() << random.below(5);
            return alphabet + std::string(extra, alphabet[0]);
        }
        default: return alphabet;
    }
}

struct Brush {
    Random& random;
    std::string palette;
    Pattern pattern;
    std::size_t period;

    char next(const std::string& text, std::size_t length, std::string_view last_row) {
        const std::size_t place = text.size();
        if (pattern == Pattern::Runs && place > 0 && !random.one_in(4)) return text.back();
        if (pattern == Pattern::Periodic && place >= period) return text[place - period];
        if (pattern == Pattern::Palindrome && 2 * place >= length) return text[length - 1 - place];
        if (pattern == Pattern::LikeLastRow && place < last_row.size() && !random.one_in(8))
            return last_row[place];
        const char drawn = random.among(palette);
        if (pattern != Pattern::Rising || place == 0) return drawn;
        return code_of(drawn) < code_of(text.back()) || random.one_in(2) ? text.back() : drawn;
    }
};

}  // namespace

std::vector<std::string> paint(Random& random, const CharSet& alphabet, const std::vector<Wide>& lengths) {
    constexpr Pattern patterns[] = {Pattern::Runs, Pattern::Periodic, Pattern::Palindrome,
                                    Pattern::LikeLastRow, Pattern::Rising};
    Brush brush{random, mixed_palette(random, text_of(alphabet)),
                random.one_in(3) ? random.among(patterns) : Pattern::None, 2 + random.below(3)};
    std::vector<std::string> texts(lengths.size());
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const auto length = static_cast<std::size_t>(lengths[row]);
        while (texts[row].size() < length)
            texts[row] += brush.next(texts[row], length, row > 0 ? std::string_view(texts[row - 1]) : "");
    }
    return texts;
}

}  // namespace tckit::inputs

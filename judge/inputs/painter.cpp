#include "inputs/painter.h"

#include <algorithm>

#include "base/scan.h"

namespace tckit::rules {
namespace {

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

}  // namespace

Painter::Painter(const Recipe& recipe, std::size_t rows, Random& random)
    : recipe_(&recipe), rows_(rows), random_(&random) {
    if (recipe.way != Recipe::Way::Painted && recipe.way != Recipe::Way::Borrowed) return;
    loosen();
    palette_ = mixed_palette(random, palette_);
    constexpr Pattern patterns[] = {Pattern::Runs, Pattern::Periodic, Pattern::Palindrome,
                                    Pattern::LikeLastRow, Pattern::Rising};
    if (random.one_in(3)) pattern_ = random.among(patterns);
    period_ = 2 + random.below(3);
}

void Painter::loosen() {
    palette_ = recipe_->alphabet.any() ? text_of(recipe_->alphabet) : "a";
    pattern_ = Pattern::None;
}

char Painter::wish(const std::string& text, std::size_t length, const std::string& last_row) {
    const std::size_t place = text.size();
    if (pattern_ == Pattern::Runs && place > 0 && !random_->one_in(4)) return text.back();
    if (pattern_ == Pattern::Periodic && place >= period_) return text[place - period_];
    if (pattern_ == Pattern::Palindrome && 2 * place >= length) return text[length - 1 - place];
    if (pattern_ == Pattern::LikeLastRow && place < last_row.size() && !random_->one_in(8))
        return last_row[place];
    const char drawn = random_->among(palette_);
    if (pattern_ != Pattern::Rising || place == 0) return drawn;
    const bool falls = static_cast<unsigned char>(drawn) < static_cast<unsigned char>(text.back());
    return falls || random_->one_in(2) ? text.back() : drawn;
}

char Painter::permitted(char wish, const CharSet& allowed) {
    for (int tries = 0; tries < 4; ++tries, wish = random_->among(palette_)) {
        if (has(allowed, wish)) return wish;
    }
    const std::string usable = text_of(allowed & recipe_->alphabet);
    return usable.empty() ? wish : random_->among(usable);
}

CharSet Painter::ruled_out_after(const std::string& text, std::size_t length) const {
    CharSet ruled_out;
    for (const Rule* rule : recipe_->rules) {
        if (rule->kind == Rule::Kind::DistinctCharacters) {
            ruled_out |= characters_in(std::string_view(text).substr(0, ruled_out.size()));
        } else if (rule->kind == Rule::Kind::NoLeadingZeros) {
            const bool starts_number = text.empty() || !scan::is_digit(text.back());
            if (starts_number && text.size() + 1 < length) ruled_out.set('0');
        } else if (rule->kind == Rule::Kind::Without) {
            const std::string_view banned = rule->texts[0];
            if (text.ends_with(banned.substr(0, banned.size() - 1)))
                ruled_out |= characters_in({&banned.back(), 1});
        }
    }
    return ruled_out;
}

std::string Painter::paint(const std::vector<std::string>& earlier, std::size_t length) {
    const std::size_t row = earlier.size();
    const std::string last_row = row > 0 && pattern_ == Pattern::LikeLastRow ? earlier.back() : "";
    const bool is_symmetric = recipe_->demands(Rule::Kind::Symmetric);
    std::string text;
    for (std::size_t place = 0; place < length; ++place) {
        if (is_symmetric && place < row && row < earlier[place].size()) {
            text += earlier[place][row];
            continue;
        }
        const CharSet allowed =
            recipe_->allowed_at(row, rows_, place, length) & ~ruled_out_after(text, length);
        text += permitted(wish(text, length, last_row), allowed);
    }
    return text;
}

void Painter::adjust(std::vector<std::string>& texts, Tally tally, const std::vector<CharSet>& settled) {
    const bool adding = tally.change > 0;
    std::vector<std::size_t> cells;  // place * rows_ + row
    for (std::size_t row = tally.first; row < tally.last && tally.change != 0; ++row) {
        for (std::size_t place = 0; place < texts[row].size(); ++place) {
            if (has(tally.counted, texts[row][place]) != adding) cells.push_back(place * rows_ + row);
        }
    }
    random_->shuffle(cells);
    Wide left = adding ? tally.change : -tally.change;
    for (std::size_t at = 0; at < cells.size() && left > 0; ++at) {
        const std::size_t row = cells[at] % rows_;
        const std::size_t place = cells[at] / rows_;
        char& character = texts[row][place];
        CharSet allowed = recipe_->allowed_at(row, rows_, place, texts[row].size());
        allowed &= adding ? tally.counted : ~tally.counted;
        for (const CharSet& other : settled) allowed &= has(other, character) ? other : ~other;
        const char replacement = permitted(random_->among(palette_), allowed);
        if (has(allowed, character) || !has(allowed, replacement)) continue;
        const bool has_mirror = recipe_->demands(Rule::Kind::Symmetric) && place != row &&
                                place < texts.size() && row < texts[place].size();
        character = replacement;
        if (has_mirror) texts[place][row] = replacement;
        left -= has_mirror && tally.first <= place && place < tally.last ? 2 : 1;
    }
}

}  // namespace tckit::rules

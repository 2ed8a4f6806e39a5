// The moves that simplify strings.
#include <algorithm>

#include "constraints/shrinker.h"
#include "text/scan.h"

namespace tckit::rules {
namespace {

char commonest_in(const std::vector<std::string>& texts) {
    std::array<std::size_t, 256> uses{};
    for (const std::string& text : texts) {
        for (const char character : text) ++uses[static_cast<unsigned char>(character)];
    }
    return static_cast<char>(std::max_element(uses.begin(), uses.end()) - uses.begin());
}

// The places that could take the background character, as place * rows + row.
std::vector<std::size_t> foreground(const Recipe& recipe, const std::vector<std::string>& texts,
                                    char background, const CharSet& among) {
    std::vector<std::size_t> cells;
    for (std::size_t row = 0; row < texts.size(); ++row) {
        const std::string& text = texts[row];
        for (std::size_t place = recipe.demands(Rule::Kind::Symmetric) ? row : 0; place < text.size();
             ++place) {
            if (text[place] == background || !has(among, text[place])) continue;
            if (has(recipe.allowed_at(row, texts.size(), place, text.size()), background)) {
                cells.push_back(place * texts.size() + row);
            }
        }
    }
    return cells;
}

void repaint(const Recipe& recipe, std::vector<std::string>& texts, std::size_t cell, char character) {
    const std::size_t row = cell % texts.size();
    const std::size_t place = cell / texts.size();
    texts[row][place] = character;
    if (recipe.demands(Rule::Kind::Symmetric) && place < texts.size() && row < texts[place].size()) {
        texts[place][row] = character;
    }
}

}  // namespace

void Shrinker::shorten_strings(const Recipe& recipe) {
    const std::size_t at = recipe.variable;
    if (best_[at].size() < 2 || best_[at].size() > most_items_singly) return;
    for (std::size_t item = 0; item < best_[at].size(); ++item) {
        in_pieces([&] { return best_[at].strings()[item].size(); },
                  [&](std::size_t first, std::size_t last) {
                      Arguments candidate = best_;
                      candidate[at].strings()[item].erase(first, last - first);
                      return offer(candidate);
                  });
    }
}

// For formats and lists: drops words, shortens names and lowers numbers. Validation guards the form.
void Shrinker::simplify_words(const Recipe& recipe, std::size_t item) {
    const std::size_t at = recipe.variable;
    const auto text = [&]() -> const std::string& { return best_[at].strings()[item]; };
    const auto replaced = [&](std::size_t start, std::size_t length, const std::string& with) {
        Arguments candidate = best_;
        candidate[at].strings()[item].replace(start, length, with);
        return candidate == best_ || offer(candidate);
    };
    for (const std::string& choice : recipe.choices) replaced(0, text().size(), choice);
    for (std::size_t start = 0; start < text().size() && !is_late();) {
        const auto word = [&] {
            std::string_view rest = std::string_view(text()).substr(start);
            return std::string(scan::take_word(rest));
        };
        const std::size_t length = word().size();
        const bool is_listed = recipe.way == Recipe::Way::Listed && length > 0;
        if (is_listed &&
            replaced(start + length < text().size() || start == 0 ? start : start - 1, length + 1, ""))
            continue;
        if (const auto number = Number::from_digits(word()); number && number->is_exact()) {
            const std::size_t width = word().starts_with('0') ? length : 0;
            lower(number->integer(), 0, [&](Wide lowered) {
                const std::string digits = digits_of(lowered);
                const auto padded = [&](std::size_t size) {
                    return std::string(size - std::min(size, digits.size()), '0') + digits;
                };
                return replaced(start, word().size(), padded(width)) ||
                       replaced(start, word().size(), padded(length));
            });
        } else if (length > 1) {
            lower(length, 1, [&](Wide kept) {
                return replaced(start, word().size(), word().substr(0, static_cast<std::size_t>(kept)));
            });
        }
        if (scan::is_letter(scan::at(word()))) {
            replaced(start, word().size(), std::string(word().size(), scan::is_upper(word()[0]) ? 'A' : 'a'));
        }
        start += word().size() + 1;
    }
}

// Towards the commonest character, so that what is left on a plain background is what matters.
// Counted characters go last and apart: no piece that holds the one 'K' can be blanked.
void Shrinker::blank_characters(const Recipe& recipe) {
    const std::size_t at = recipe.variable;
    const char background = commonest_in(best_[at].strings());
    CharSet counted;
    for (const Quantity& quantity : plan_.book.quantities) {
        if (quantity.variable == at) counted |= quantity.counted;
    }
    for (const CharSet& among : {~counted, counted}) {
        const auto cells = [&] { return foreground(recipe, best_[at].strings(), background, among); };
        in_pieces([&] { return cells().size(); },
                  [&](std::size_t first, std::size_t last) {
                      Arguments candidate = best_;
                      const std::vector<std::size_t> all = cells();
                      for (std::size_t cell = first; cell < last; ++cell) {
                          repaint(recipe, candidate[at].strings(), all[cell], background);
                      }
                      return offer(candidate);
                  });
    }
}

// "qqxq" becomes "aaba".
void Shrinker::rename_characters(const Recipe& recipe) {
    const std::size_t at = recipe.variable;
    const auto in_use = [&] {
        CharSet used;
        for (const std::string& text : best_[at].strings()) used |= characters_in(text);
        return used;
    };
    const std::string used = text_of(in_use());
    if (used.size() > most_items_singly) return;
    for (const char old : used) {
        const std::string unused = text_of(recipe.alphabet & ~in_use() & ~characters_in(" "));
        if (unused.empty()) return;
        Arguments candidate = best_;
        for (std::string& text : candidate[at].strings())
            std::replace(text.begin(), text.end(), old, unused[0]);
        offer(candidate);
    }
}

}  // namespace tckit::rules

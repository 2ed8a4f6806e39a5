// The moves that simplify strings.
#include <algorithm>

#include "base/scan.h"
#include "shrink/shrinker.h"

namespace tckit::rules {
namespace {

std::string_view word_at(std::string_view text, std::size_t start) {
    text.remove_prefix(std::min(start, text.size()));
    return scan::take_word(text);
}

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
    for (const std::string& choice : recipe.choices) {
        Arguments candidate = best_;
        candidate[at].strings()[item] = choice;
        offer(candidate);
    }
    for (std::size_t start = 0; start < best_[at].strings()[item].size() && !is_late();) {
        const Arguments before = best_;
        const std::size_t length = word_at(before[at].strings()[item], start).size();
        if (recipe.way == Recipe::Way::Listed && length > 0) {
            Arguments candidate = before;
            std::string& text = candidate[at].strings()[item];
            text.erase(start > 0 && start + length == text.size() ? start - 1 : start, length + 1);
            if (offer(candidate)) continue;
        }
        if (length > 0) simplify_word(at, item, start);
        start += word_at(best_[at].strings()[item], start).size() + 1;
    }
}

void Shrinker::simplify_word(std::size_t at, std::size_t item, std::size_t start) {
    const Arguments before = best_;
    const std::string word(word_at(before[at].strings()[item], start));
    const auto with = [&](const std::string& other) {
        Arguments candidate = before;
        candidate[at].strings()[item].replace(start, word.size(), other);
        return candidate;
    };
    if (const auto number = Number::from_digits(word); number && number->is_exact()) {
        const auto works = [&](Wide lowered) {
            const Arguments bare = with(digits_of(lowered));
            const Arguments as_wide = with(digits_of(lowered, word.size()));  // as "07:05" must stay
            return offer(is_legal(bare) || !is_legal(as_wide) ? bare : as_wide);
        };
        works(number->integer());
        lower(number->integer(), 0, works);
        return;
    }
    const char plainest = scan::is_upper(word[0]) ? 'A' : 'a';
    lower(word.size() + 1, 1, [&](Wide length) {
        const auto kept = static_cast<std::size_t>(length);
        return offer(with(std::string(kept, plainest))) || offer(with(word.substr(0, kept)));
    });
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

// The moves that make strings plainer without making them shorter.
#include <algorithm>

#include "hunt/shrink/descent.h"

namespace tckit::shrink {
namespace {

using Cell = std::pair<std::size_t, std::size_t>;  // string and position

// Characters that a rule counts, such as the one 'K'.
CharSet counted_characters(const RuleBook& book, Place place) {
    CharSet counted;
    for (const Rule& rule : book.rules) {
        mentions(rule.claim, [&](const Formula& part) {
            if (part.op == Op::When && part[0].op == Op::Among && part[0][0].place == place)
                counted |= part[0].set;
            return false;
        });
    }
    return counted;
}

// Towards the commonest character, so that what is left on a plain background is what matters.
void blank(Descent& descent, Place place, const CharSet& among) {
    const char background = commonest_in(descent.nodes(place));
    const auto foreground = [&] {
        std::vector<Cell> cells;
        const std::vector<Node*> strings = descent.nodes(place);
        for (std::size_t row = 0; row < strings.size(); ++row) {
            for (std::size_t at = 0; at < strings[row]->text.size(); ++at) {
                if (strings[row]->text[at] != background && among[code_of(strings[row]->text[at])])
                    cells.emplace_back(row, at);
            }
        }
        return cells;
    };
    descent.in_pieces([&] { return foreground().size(); },
                      [&](std::size_t first, std::size_t last) {
                          const std::vector<Cell> cells = foreground();
                          const auto erase = [&](const std::vector<Node*>& strings) {
                              for (std::size_t at = first; at < last; ++at)
                                  strings[cells[at].first]->text[cells[at].second] = background;
                          };
                          return last <= cells.size() && descent.offer(place, erase) &&
                                 foreground().size() < cells.size();
                      });
}

// "qqxq" becomes "aaba".
void rename_characters(Descent& descent, Place place) {
    const auto in_use = [&] { return Reach(descent.formats(), descent.best()).characters(place); };
    const std::string used = text_of(in_use());
    for (const char old : used.size() <= most_items_singly ? used : "") {
        const std::string unused =
            text_of(descent.domain().alphabet(place) & ~in_use() & ~characters_in(" "));
        if (unused.empty()) return;
        descent.offer(place, [&](const std::vector<Node*>& strings) {
            for (Node* string : strings)
                std::replace(string->text.begin(), string->text.end(), old, unused[0]);
        });
    }
}

}  // namespace

// Counted characters go last and apart: no piece that holds the one 'K' can be blanked.
void shrink_characters(Descent& descent, Place place) {
    const CharSet counted = counted_characters(descent.domain().book(), place);
    blank(descent, place, ~counted);
    blank(descent, place, counted);
    rename_characters(descent, place);
}

}  // namespace tckit::shrink

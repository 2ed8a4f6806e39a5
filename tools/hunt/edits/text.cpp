// Edits that put new characters and words into strings.
#include <algorithm>
#include <set>

#include "hunt/edits/edit.h"

namespace tckit::edits {
namespace {

bool is_text(const Format& format) {
    return format.kind == Format::Kind::Text;
}

// A position in the picked string, and what may be written there.
struct Writing {
    const std::vector<Node*>& lines;
    std::size_t line;
    std::vector<std::string> words;
    std::size_t longest;
    Random& random;

    std::string& text = lines[line]->text;
    std::size_t at = random.below(text.size());
    std::string word = random.among(words);

    // Of just this length if some word is found to fill the end, and else shorter.
    std::string words_in_a_row(std::size_t length) const {
        std::string row;
        for (int misfits = 0; misfits < 8;) {
            const std::string& next = random.among(words);
            row.size() + next.size() <= length ? void(row += next) : void(++misfits);
        }
        return row;
    }
};

using Words = std::vector<std::string>;
using Vocabulary = Words (*)(Bench&, const Pick&);

std::size_t longest_at(const Bench& bench, const Pick& pick) {
    return static_cast<std::size_t>(
        bench.most_after(length_slot(pick.format.place), pick.node().text.size()));
}

Words characters(Bench& bench, const Pick& pick) {
    Words words;
    for (const char character : text_of(bench.domain.alphabet(pick.format.place)))
        words.emplace_back(1, character);
    return words;
}

Words story_words(Bench& bench, const Pick&) {
    return bench.story.words;
}

// A few strings of the input, or parts of them: chance seldom puts a dictionary's words into a text.
Words own_words(Bench& bench, const Pick& pick) {
    Random& random = bench.random;
    const Pick source = bench.pick(is_text).value_or(pick);
    Words words;
    for (int count = 0; count < 4; ++count) {
        const std::string& text = random.among(source.nodes)->text;
        const std::size_t start = random.one_in(2) ? 0 : random.below(text.size());
        const bool is_whole = source.nodes.size() > 1 && !random.one_in(4);
        words.push_back(is_whole ? text : text.substr(start, 1 + random.below(text.size())));
    }
    return words;
}

// What a text forbids or is searched for must mostly be in it.
Words short_pieces(Bench& bench, const Pick& pick) {
    const Pick source = bench.pick(is_text).value_or(pick);
    const std::size_t longest = longest_at(bench, pick);
    Words words;
    while (words.size() < std::min<std::size_t>(2 * pick.nodes.size(), 1000)) {
        const std::string& text = bench.random.among(source.nodes)->text;
        const std::size_t start = bench.random.below(text.size());
        words.push_back(text.substr(start, 1 + bench.random.below(std::min(longest, text.size() - start))));
    }
    return words;
}

// The letters along a walk in a grid. It may cross itself, which makes a near miss.
Words walks(Bench& bench, const Pick& pick) {
    Random& random = bench.random;
    const std::vector<Node*> grid = bench.pick(is_text).value_or(pick).nodes;
    const std::size_t longest = longest_at(bench, pick);
    Words words(std::min<std::size_t>(pick.nodes.size(), 100));
    for (std::string& word : words) {
        std::size_t row = random.below(grid.size()), column = random.below(grid[row]->text.size());
        const bool may_cross = random.one_in(4);
        std::set<std::pair<std::size_t, std::size_t>> trodden;
        for (std::size_t steps = 1 + random.below(4 * std::min<std::size_t>(longest, 30)), r = row,
                         c = column;
             steps > 0 && word.size() < longest; --steps) {
            if (r < grid.size() && c < grid[r]->text.size() && (trodden.emplace(r, c).second || may_cross))
                word += grid[row = r]->text[column = c];
            r = row, c = column;
            std::size_t& moved = random.one_in(2) ? r : c;
            random.one_in(2) ? ++moved : --moved;
        }
    }
    return words;
}

// With those words of the vocabulary that the place could hold.
Edit writing(std::string_view name, std::size_t weight, Vocabulary vocabulary, void (*change)(Writing&)) {
    const auto apply = [=](Bench& bench, const Pick& pick) {
        const CharSet& alphabet = bench.domain.alphabet(pick.format.place);
        const std::size_t longest = longest_at(bench, pick);
        Words words = vocabulary(bench, pick);
        std::erase_if(words, [&](const std::string& word) {
            return word.empty() || word.size() > longest || (characters_in(word) & ~alphabet).any();
        });
        if (words.empty() || pick.node().text.empty()) return;
        Writing writing = {pick.nodes, pick.at, std::move(words), longest, bench.random};
        if (bench.random.one_in(4))
            writing.word.resize(1 + bench.random.below(writing.word.size()));  // a near miss
        change(writing);
    };
    return {name, weight, is_text, apply, vocabulary == characters};
}

void become_word(Writing& w) {
    w.text = w.word;
}

// Mostly a few, since one misfit among many would decide the answer.
void become_words(Writing& w) {
    const std::size_t most = w.random.one_in(2) ? w.longest : std::min(w.longest, 4 * w.word.size());
    w.text = w.words_in_a_row(1 + w.random.below(most));
}

void replace_everywhere(Writing& w) {
    const char old = w.text[w.at];
    for (Node* line : w.lines) std::replace(line->text.begin(), line->text.end(), old, w.word[0]);
}

void swap_characters(Writing& w) {
    std::string& other = w.random.among(w.lines)->text;
    if (!other.empty()) std::swap(w.text[w.at], other[w.random.below(other.size())]);
}

void set_on_both_sides(Writing& w) {
    w.text[w.at] = w.word[0];
    if (w.at < w.lines.size() && w.line < w.lines[w.at]->text.size()) w.lines[w.at]->text[w.line] = w.word[0];
}

void insert_word(Writing& w) {
    w.text.insert(w.random.below(w.text.size() + 1), w.word);
}

void overwrite(Writing& w) {
    w.text.replace(w.at + 1 - std::min(w.at + 1, w.word.size()), w.word.size(), w.word);
}

void fill_with_words(Writing& w) {
    const bool keeps_lengths = w.random.one_in(2);
    for (Node* line : w.lines)
        line->text = keeps_lengths ? w.words_in_a_row(line->text.size()) : w.random.among(w.words);
}

void each_become_word(Writing& w) {
    for (Node* line : w.lines) line->text = w.random.among(w.words);
}

}  // namespace

std::vector<Edit> text_edits() {
    return {
        writing("set a character", 12, characters, overwrite),
        writing("insert a character", 6, characters, insert_word),
        writing("replace a character everywhere", 6, characters, replace_everywhere),
        writing("swap two characters", 6, characters, swap_characters),
        writing("set a cell and its mirror image", 6, characters, set_on_both_sides),
        writing("insert a word", 6, story_words, insert_word),
        writing("write a word over", 6, story_words, overwrite),
        writing("become a word", 6, story_words, become_word),
        writing("become words", 6, story_words, become_words),
        writing("become a part of another string", 9, own_words, become_word),
        writing("become other strings in a row", 15, own_words, become_words),
        writing("insert a part of another string", 6, own_words, insert_word),
        writing("all become words", 12, story_words, fill_with_words),
        writing("all become pieces of another string", 12, short_pieces, each_become_word),
        writing("all become walks in a grid", 12, walks, each_become_word),
    };
}

}  // namespace tckit::edits

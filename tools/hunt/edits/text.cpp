// Edits that put new characters and words into strings.
#include <algorithm>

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

// With the characters of the place, or with those of the story's words that it could hold.
Edit writing(std::string_view name, std::size_t weight, bool of_characters, void (*change)(Writing&)) {
    const auto apply = [=](Bench& bench, const Pick& pick) {
        const CharSet& alphabet = bench.domain.alphabet(pick.format.place);
        const auto longest = static_cast<std::size_t>(bench.domain[length_slot(pick.format.place)].high);
        std::vector<std::string> words;
        for (const char character : of_characters ? text_of(alphabet) : "") words.emplace_back(1, character);
        for (const std::string& word : bench.story.words)
            if (!of_characters && word.size() <= longest && (characters_in(word) & ~alphabet).none())
                words.push_back(word);
        if (words.empty() || pick.node().text.empty()) return;
        Writing writing = {pick.nodes, pick.at, std::move(words), longest, bench.random};
        if (bench.random.one_in(4))
            writing.word.resize(1 + bench.random.below(writing.word.size()));  // a near miss
        change(writing);
    };
    return {name, weight, is_text, apply, of_characters};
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

}  // namespace

std::vector<Edit> text_edits() {
    return {
        writing("set a character", 12, true, overwrite),
        writing("insert a character", 6, true, insert_word),
        writing("replace a character everywhere", 6, true, replace_everywhere),
        writing("swap two characters", 6, true, swap_characters),
        writing("set a cell and its mirror image", 6, true, set_on_both_sides),
        writing("insert a word", 6, false, insert_word),
        writing("write a word over", 6, false, overwrite),
        writing("become a word", 6, false, [](Writing& w) { w.text = w.word; }),
        writing("become words", 6, false,
                [](Writing& w) { w.text = w.words_in_a_row(1 + w.random.below(w.longest)); }),
        writing("all become words", 12, false, fill_with_words),
    };
}

}  // namespace tckit::edits

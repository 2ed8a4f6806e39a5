// Edits that put new characters and words into strings.
#include <algorithm>

#include "hunt/edits/editor.h"

namespace tckit::edits {
namespace {

std::string alphabet_of(const Extent& extent) {
    std::string alphabet;
    for (std::size_t code = 0; code < extent.characters.size(); ++code)
        if (extent.characters[code]) alphabet += static_cast<char>(code);
    return alphabet;
}

// The story's words that this parameter could hold.
std::vector<std::string_view> words_within(const Extent& extent, const Story& story) {
    const auto is_met = [&](char c) { return extent.characters[static_cast<unsigned char>(c)]; };
    std::vector<std::string_view> words;
    for (const std::string& word : story.words)
        if (word.size() <= extent.lengths.most && std::all_of(word.begin(), word.end(), is_met))
            words.emplace_back(word);
    return words;
}

// Of just this length if some word is found to fill the end, and else shorter.
std::string words_in_a_row(const std::vector<std::string_view>& words, std::size_t length, Random& random) {
    std::string text;
    for (int misfits = 0; misfits < 8;) {
        const std::string_view word = random.among(words);
        if (text.size() + word.size() <= length) {
            text += word;
        } else {
            ++misfits;
        }
    }
    return text;
}

}  // namespace

bool change_characters(const Edit& edit) {
    const auto param = edit.any_param([](const Value& value) { return value.type().is_text(); });
    if (!param) return false;
    Random& random = edit.random;
    Value::Strings& strings = edit.args[*param].strings();
    const std::size_t line = random.below(strings.size());
    std::string& text = strings[line];
    const std::string alphabet = alphabet_of(edit.envelope[*param]);
    if (text.empty() || alphabet.empty()) return false;
    const std::size_t at = random.below(text.size());
    const char old = text[at];
    const char other = random.among(alphabet);
    std::string& elsewhere = strings[random.below(strings.size())];
    switch (random.below(6)) {
        case 0: text.insert(random.below(text.size() + 1), 1, other); break;
        case 1:
            for (std::string& each : strings) std::replace(each.begin(), each.end(), old, other);
            break;
        case 2:
            if (!elsewhere.empty()) std::swap(text[at], elsewhere[random.below(elsewhere.size())]);
            break;
        case 3:  // on both sides of a matrix's diagonal
            if (at < strings.size() && line < strings[at].size()) strings[at][line] = other;
            [[fallthrough]];
        default: text[at] = other;
    }
    return true;
}

bool use_quoted_words(const Edit& edit) {
    const auto param =
        edit.any_param([](const Value& value) { return value.type().scalar == Scalar::String; });
    if (!param) return false;
    const Extent& extent = edit.envelope[*param];
    const std::vector<std::string_view> words = words_within(extent, edit.story);
    if (words.empty()) return false;
    Random& random = edit.random;
    Value::Strings& strings = edit.args[*param].strings();
    std::string& text = strings[random.below(strings.size())];
    std::string_view word = random.among(words);
    if (random.one_in(4)) word = word.substr(0, 1 + random.below(word.size()));  // a near miss
    const std::size_t at = random.below(text.size() + 1);
    switch (random.below(6)) {
        case 0: text.insert(at, word); break;
        case 1: text.replace(at - std::min(at, word.size()), word.size(), word); break;
        case 2: text = word; break;
        case 3: text = words_in_a_row(words, 1 + random.below(extent.lengths.most), random); break;
        case 4:
            for (std::string& each : strings) each = words_in_a_row(words, each.size(), random);
            break;
        default:
            for (std::string& each : strings) each = random.among(words);
    }
    return true;
}

}  // namespace tckit::edits

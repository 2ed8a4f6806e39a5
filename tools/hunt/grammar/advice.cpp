#include "hunt/grammar/advice.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "base/scan.h"
#include "base/strings.h"

namespace tckit::grammar {
namespace {

constexpr std::size_t most_wordings = 3;

std::string quoted_words(const std::vector<Token>& sentence, Stretch stretch) {
    std::string text;
    bool is_glued = true;
    for (std::size_t at = stretch.start; at < std::min(stretch.end, sentence.size()); ++at) {
        const Token& token = sentence[at];
        const bool is_dot = token.word == "." && at + 1 < stretch.end;
        const bool is_mid_character =
            token.spelling.size() == 1 && (code_of(token.spelling[0]) & 0xc0) == 0x80;
        if (!is_glued && !is_mid_character && !is_among(token.word, ",/./[/]/)/!")) text += ' ';
        is_glued = is_dot || is_among(token.word, "[/(");
        text += token.kind == Token::Kind::Quoted ? "'" + token.spelling + "'"
                : token.spelling.empty()          ? token.word
                                                  : token.spelling;
    }
    return "\"" + text + "\"";
}

// Each once. Names and numbers do not make two sentences alike.
std::vector<std::string> words_in(std::string_view sentence) {
    std::vector<std::string> words;
    for (const Token& token : tokens_of(sentence))
        if (token.kind != Token::Kind::Number && !token.may_be_name && !token.word.empty())
            words.push_back(token.word);
    sort_unique(words);
    return words;
}

// "rotation" is like "rotated".
bool are_akin(std::string_view a, std::string_view b) {
    return a == b || is_slip_for(a, b) || (a.size() >= 5 && b.starts_with(a.substr(0, 5)));
}

}  // namespace

std::string objection_text(const Objection& objection, const std::vector<Token>& sentence) {
    const Stretch stretch = objection.stretch.is_empty() ? Stretch{0, sentence.size()} : objection.stretch;
    return "cannot place " + quoted_words(sentence, stretch) + ": " +
           std::string(objection.why.empty() ? "it does not suit what it is said of" : objection.why);
}

std::string unplaced_text(const Grammar& grammar, const std::vector<Token>& sentence) {
    std::size_t first = first_unplaced(grammar, sentence);
    // Any strange word may be a noun, so it is the word after it that is refused.
    while (first > 0 && sentence[first - 1].kind == Token::Kind::Word && !sentence[first - 1].may_be_name &&
           !grammar.has_word(sentence[first - 1].word))
        --first;
    return first == sentence.size() ? "it ends too soon"
                                    : "cannot place " + quoted_words(sentence, {first, sentence.size()});
}

// An entry gives the words that it must have.
std::vector<std::string> examples_of(const Phrasing& row) {
    if (row.meaning != listed) return {std::string(row.example)};
    std::vector<std::string> sentences;
    for (std::string_view entries = row.pattern; !entries.empty();) {
        std::string_view entry = split_off(entries, " | ");
        std::string words;
        bool is_in_group = false;
        for (std::string_view steps = split_off(entry, " -> "); !steps.empty();) {
            std::string_view step = split_off(steps, " ");
            is_in_group |= step.starts_with('[');
            const bool is_phrase = step.starts_with('<') && step.ends_with('>');
            if (!is_in_group && !is_phrase && !step.ends_with('?'))
                words.append(" ").append(step.starts_with('\'') ? step.substr(1, 1)
                                                                : step.substr(0, step.find('/')));
            is_in_group &= !step.ends_with(']');
        }
        sentences.push_back(std::string(row.example).replace(row.example.find('~'), 1, words));
    }
    return sentences;
}

// The cosine of the two sentences' words, in which a word counts for more the fewer examples have it.
std::vector<std::string> nearest_wordings(std::string_view sentence) {
    std::map<std::string, std::vector<std::string>> examples;
    std::map<std::string, double> uses;
    for (const Phrasing& row : all_phrasings()) {
        for (const std::string& example : examples_of(row)) {
            const std::size_t bullet = example.rfind(" • ");
            const std::string last = bullet == std::string::npos
                                         ? example
                                         : example.substr(bullet + std::string_view(" • ").size());
            if (contains(last, "\n")) continue;
            const auto [found, is_new] = examples.try_emplace(scan::collapse_spaces(last), words_in(last));
            for (const std::string& word : found->second) uses[word] += is_new ? 1 : 0;
        }
    }
    const std::vector<std::string> given = words_in(sentence.substr(0, 1000));
    std::vector<std::pair<double, std::string>> ranked;
    for (const auto& [example, words] : examples) {
        double shared = 0, all = 0;
        for (const std::string& word : words) {
            const double weight = std::pow(std::log(static_cast<double>(examples.size()) / uses[word]), 2);
            all += weight;
            shared +=
                any_item(given, [&](const std::string& mine) { return are_akin(mine, word); }) ? weight : 0;
        }
        if (shared > 0) ranked.emplace_back(-shared / std::sqrt(all), example);
    }
    std::sort(ranked.begin(), ranked.end());
    ranked.resize(std::min(ranked.size(), most_wordings));
    return mapped(ranked, &std::pair<double, std::string>::second);
}

}  // namespace tckit::grammar

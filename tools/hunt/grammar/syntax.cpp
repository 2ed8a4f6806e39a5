// A top-down parser that finds every way to read each category at each position, once. It keeps only which
// rows matched, and builds trees for the whole sentence alone.
#include "hunt/grammar/syntax.h"

#include <algorithm>
#include <utility>

#include "base/scan.h"
#include "hunt/rules/characters.h"
#include "hunt/rules/random.h"

namespace tckit::grammar {
namespace {

// Of one stretch of tokens as one category. A long list may have too many for the steps, and then gets fewer.
constexpr std::size_t many_readings = 200, few_readings = 64;
constexpr std::size_t deepest_phrase = 120;
constexpr std::int64_t steps_a_token = 20'000;

class Chart {
public:
    struct Phrase {
        std::string_view meaning;  // a row's, or the head of a single token
        std::vector<std::size_t> parts;
        std::size_t end;
        std::size_t depth = 0;
        bool is_token = false;
        std::size_t start = 0;
        std::uint64_t digest = 0;  // of its tree, so that two ways to one tree count once
    };

    Chart(const Grammar& grammar, const std::vector<Token>& tokens, std::size_t most_readings = few_readings)
        : grammar_(grammar),
          most_readings_(most_readings),
          tokens_(tokens),
          found_((tokens.size() + 1) * grammar_.categories.size()),
          placed_(tokens.size()),
          steps_left_(steps_a_token * static_cast<std::int64_t>(tokens.size())) {}

    const Phrase& operator[](std::size_t phrase) const { return phrases_[phrase]; }
    const std::vector<bool>& placed() const { return placed_; }
    bool gave_up() const { return steps_left_ <= 0; }

    const std::vector<std::size_t>& phrases_at(std::size_t category, std::size_t start) {
        std::optional<std::vector<std::size_t>>& known =
            found_[start * grammar_.categories.size() + category];
        if (known) return *known;
        known.emplace();
        if (++nesting_ > deepest_phrase) steps_left_ = 0;
        std::vector<std::size_t> found, parts;
        for (const Grammar::Production& production : grammar_.categories[category].openings)
            advance(production, 0, start, parts, found);
        for (std::size_t next = 0; next < found.size(); ++next) {
            parts = {found[next]};
            for (const Grammar::Production& production : grammar_.categories[category].extensions)
                advance(production, 1, phrases_[parts[0]].end, parts, found);
        }
        --nesting_;
        for (const std::size_t phrase : found) phrases_[phrase].start = start;
        return *(known = std::move(found));
    }

    Syntax tree_of(std::size_t number) const {
        const Phrase& phrase = phrases_[number];
        if (phrase.is_token)
            return {phrase.meaning, {}, tokens_[phrase.end - 1], {phrase.end - 1, phrase.end}};
        std::string_view meaning = phrase.meaning;
        return take_tree(meaning, phrase);
    }

private:
    Syntax take_tree(std::string_view& meaning, const Phrase& phrase) const {
        const bool opens = scan::take_prefix(meaning, "(");
        const std::string_view head =
            scan::take_front(meaning, std::min(meaning.find_first_of(" )"), meaning.size()));
        if (const auto number = rules::Number::from_digits(head)) return {"number", {}, {.number = *number}};
        if (head.starts_with('@')) return {"name", {}, {.spelling = std::string(head)}};
        if (head.starts_with('\'')) {
            const std::string text(head == "'_" ? " " : head.substr(1));
            return {"text", {}, {Token::Kind::Quoted, text, text}};
        }
        const auto digit = [&](std::size_t at) { return static_cast<std::size_t>(head[at] - '1'); };
        Syntax tree = head.starts_with('$') ? tree_of(phrase.parts[digit(1)]) : Syntax{head};
        if (head.starts_with('$') && head.size() > 2) tree = Syntax(tree[digit(3)]);
        if (opens || !head.starts_with('$')) tree.stretch = {phrase.start, phrase.end};
        if (opens) tree.parts.clear();
        while (opens && scan::take_prefix(meaning, " ")) tree.parts.push_back(take_tree(meaning, phrase));
        if (opens) meaning.remove_prefix(1);
        return tree;
    }

    // The head of the token's tree, if it suits the step.
    std::string_view head_for(const Grammar::Step& step, const Token& token) const {
        const bool is_word = token.kind == Token::Kind::Word;
        switch (step.match) {
            case Match::Words:
                return token.word == step.words || is_among(token.word, step.words) ? "word" : "";
            case Match::Number: return token.kind == Token::Kind::Number ? "number" : "";
            case Match::Quoted: return token.kind == Token::Kind::Quoted ? "text" : "";
            case Match::Name: return token.may_be_name ? "name" : "";
            case Match::Single:
                return token.kind <= Token::Kind::Number && token.spelling.size() == 1 ? "word" : "";
            case Match::Word:
                return is_word && !token.may_be_name && !grammar_.has_word(token.word) ? "word" : "";
            default: return is_among(token.word, "(/)/.") ? "" : "word";
        }
    }

    std::uint64_t digest_of(const Phrase& phrase) const {
        const auto part = [&](char digit) {
            return phrases_[phrase.parts[static_cast<std::size_t>(digit - '1')]].digest;
        };
        if (phrase.meaning.starts_with('$') && phrase.meaning.size() == 2) return part(phrase.meaning[1]);
        std::uint64_t digest = phrase.is_token ? phrase.end : 0;
        char last = ' ';
        for (const char character : phrase.meaning)
            digest =
                rules::Random(digest + (std::exchange(last, character) == '$' ? part(character)
                                                                              : rules::code_of(character)))
                    .bits();
        return digest;
    }

    void keep(std::size_t phrase, std::vector<std::size_t>& found) {
        std::size_t rivals = 0;
        steps_left_ -= static_cast<std::int64_t>(found.size() / 16);
        for (const std::size_t other : found) {
            if (phrases_[other].end != phrases_[phrase].end) continue;
            if (phrases_[other].digest == phrases_[phrase].digest || ++rivals == most_readings_) return;
        }
        found.push_back(phrase);
    }

    std::size_t add(Phrase phrase) {
        for (const std::size_t part : phrase.parts)
            phrase.depth = std::max(phrase.depth, phrases_[part].depth + 1);
        if (phrase.depth > deepest_phrase) steps_left_ = 0;
        phrase.digest = digest_of(phrase);
        phrases_.push_back(std::move(phrase));
        return phrases_.size() - 1;
    }

    void advance(const Grammar::Production& production, std::size_t at, std::size_t position,
                 std::vector<std::size_t>& parts, std::vector<std::size_t>& found) {
        if (--steps_left_ <= 0) return;
        if (at == production.steps.size()) return keep(add({production.meaning, parts, position}), found);
        const Grammar::Step& step = production.steps[at];
        const auto go_on = [&](std::size_t next, std::size_t end, const auto& part) {
            if (step.is_kept) parts.push_back(part());
            advance(production, next, end, parts, found);
            if (step.is_kept) parts.pop_back();
        };
        if (step.match == Match::Group) {
            advance(production, at + 1, position, parts, found);
        } else if (step.match == Match::Phrase && position < tokens_.size()) {
            std::vector<std::size_t> ends;  // of phrases that are not kept, one for each end is enough
            for (const std::size_t phrase : phrases_at(step.category, position)) {
                const std::size_t end = phrases_[phrase].end;
                if (has_item(ends, end)) continue;
                if (!step.is_kept) ends.push_back(end);
                go_on(at + 1, end, [&] { return phrase; });
            }
        } else if (position < tokens_.size()) {
            const std::string_view head = head_for(step, tokens_[position]);
            if (!head.empty() && step.match != Match::Anything) placed_[position] = true;
            if (!head.empty())
                go_on(at + 1, position + 1, [&] { return add({head, {}, position + 1, 0, true}); });
        }
        if (step.skip > 0) go_on(at + step.skip, position, [&] { return add({"absent", {}, position}); });
    }

    const Grammar& grammar_;
    std::size_t most_readings_;
    const std::vector<Token>& tokens_;
    std::vector<Phrase> phrases_;
    std::vector<std::optional<std::vector<std::size_t>>> found_;  // by position and category
    std::vector<bool> placed_;  // a row has taken the token, other than as prose
    std::int64_t steps_left_;
    std::size_t nesting_ = 0;
};

}  // namespace

std::vector<Token> Syntax::leaves() const {
    if (parts.empty())
        return {token.spelling.empty() && token.word.empty() ? Token{.word = std::string(head)} : token};
    std::vector<Token> tokens;
    for (const Syntax& part : parts) {
        for (Token& leaf : part.leaves()) tokens.push_back(std::move(leaf));
    }
    return tokens;
}

std::vector<Syntax> parse(const Grammar& grammar, const std::vector<Token>& tokens) {
    std::vector<Syntax> trees;
    for (const std::size_t most_readings : {many_readings, few_readings}) {
        Chart chart(grammar, tokens, most_readings);
        for (const std::size_t phrase : chart.phrases_at(grammar.number_of("sentence"), 0)) {
            if (chart[phrase].end == tokens.size() && !chart.gave_up())
                trees.push_back(chart.tree_of(phrase));
        }
        if (!chart.gave_up()) break;
    }
    return trees;
}

std::size_t first_unplaced(const Grammar& grammar, const std::vector<Token>& tokens) {
    Chart chart(grammar, tokens);
    chart.phrases_at(grammar.number_of("sentence"), 0);
    const std::vector<bool>& placed = chart.placed();
    return static_cast<std::size_t>(std::find(placed.begin(), placed.end(), false) - placed.begin());
}

std::vector<Syntax> find_phrases(const Grammar& grammar, const std::vector<Token>& tokens,
                                 std::string_view category, bool with_shorter) {
    Chart chart(grammar, tokens);
    std::vector<Syntax> trees;
    for (std::size_t start = 0; start < tokens.size(); ++start) {
        std::vector<std::size_t> found = chart.phrases_at(grammar.number_of(category), start);
        std::stable_sort(found.begin(), found.end(),
                         [&](std::size_t a, std::size_t b) { return chart[a].end > chart[b].end; });
        for (const std::size_t phrase : found) {
            if (chart.gave_up() || (!with_shorter && chart[phrase].end < chart[found[0]].end)) break;
            trees.push_back(chart.tree_of(phrase));
            trees.back().stretch = {start, chart[phrase].end};
        }
    }
    return trees;
}

}  // namespace tckit::grammar

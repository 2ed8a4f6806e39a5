#include "hunt/grammar/phrasings.h"

#include <algorithm>
#include <stdexcept>

#include "base/scan.h"
#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

constexpr std::pair<std::string_view, Match> token_categories[] = {
    {"number", Match::Number}, {"quoted", Match::Quoted}, {"name", Match::Name},
    {"single", Match::Single}, {"word", Match::Word},     {"anything", Match::Anything},
};

Grammar::Step step_for(std::string_view text, const Grammar& grammar) {
    Grammar::Step step{Match::Words};
    if (text.size() > 1 && text.ends_with('?')) text.remove_suffix(step.skip = 1);
    if (text.size() > 2 && text.starts_with('<') && text.ends_with('>')) {
        text = text.substr(1, text.size() - 2);
        step.is_kept = !text.starts_with('_');
        text.remove_prefix(step.is_kept ? 0 : 1);
        step.match = Match::Phrase;
        for (const auto& [name, match] : token_categories) step.match = name == text ? match : step.match;
        if (step.match == Match::Phrase) step.category = grammar.number_of(text);
        return step;
    }
    step.is_kept = text.size() > 1 && text.starts_with('=') && text[1] != '/';
    step.words =
        text.starts_with('\'') && text.size() == 3 ? text.substr(1, 1) : text.substr(step.is_kept ? 1 : 0);
    return step;
}

std::vector<Grammar::Step> steps_for(std::string_view pattern, const Grammar& grammar) {
    std::vector<Grammar::Step> steps;
    std::size_t group = 0;
    while (!pattern.empty()) {
        std::string_view text = split_off(pattern, " ");
        if (text.starts_with('[')) {
            text.remove_prefix(1);
            group = steps.size();
            steps.push_back({Match::Group});
        }
        const bool closes = text.ends_with(']');
        steps.push_back(step_for(text.substr(0, text.size() - (closes ? 1 : 0)), grammar));
        if (closes) steps[group].skip = steps.size() - group;
    }
    return steps;
}

void check_meaning(std::string_view meaning, const std::vector<Grammar::Step>& steps) {
    const auto kept =
        std::count_if(steps.begin(), steps.end(), [](const Grammar::Step& step) { return step.is_kept; });
    for (std::string_view rest = meaning; !rest.empty();) {
        std::string_view word = split_off(rest, " ");
        scan::take_prefix(word, "(");
        word = word.substr(0, word.find(')'));
        const bool is_literal = scan::is_one_of(scan::at(word), "'@") || Number::from_digits(word);
        if (word.starts_with('$') ? word[1] - '0' > kept : !is_literal && heads_named(word).empty())
            throw std::logic_error("the grammar has no " + std::string(word) + " for " +
                                   std::string(meaning));
    }
}

}  // namespace

std::span<const Head> heads_named(std::string_view name) {
    const auto by_name = [](const Head& a, const Head& b) { return a.names < b.names; };
    static const std::vector<Head> table = [&] {
        std::vector<Head> all;
        for (const auto& part : {claim_heads, aside_heads, predicate_heads, tally_heads, collective_heads,
                                 term_heads, measure_heads, alphabet_heads, template_heads, figure_heads,
                                 structure_heads, promise_heads, answer_heads}) {
            for (Head head : part) {
                while (!head.names.empty()) all.push_back({split_off(head.names, " "), head.role});
            }
        }
        std::sort(all.begin(), all.end(), by_name);
        return all;
    }();
    const auto [first, end] =
        std::equal_range(table.data(), table.data() + table.size(), Head{name}, by_name);
    return {first, end};
}

std::vector<Phrasing> all_phrasings() {
    std::vector<Phrasing> rows;
    for (const auto& part :
         {figure_phrasings, clause_phrasings, verb_phrasings, count_phrasings, leetcode_phrasings,
          term_phrasings, text_phrasings, story_phrasings, promise_phrasings}) {
        // "Query", "tree" and "key" are also nouns of any story.
        const bool is_stock = part.data() == leetcode_phrasings.data() ||
                              part.data() == story_phrasings.data() ||
                              part.data() == promise_phrasings.data();
        for (const Phrasing& row : part) rows.emplace_back(row).reserves_words = !is_stock;
    }
    return rows;
}

Grammar::Grammar(std::span<const Phrasing> rows) {
    for (const Phrasing& row : rows) {
        const auto is_its = [&](const Category& known) { return known.name == row.category; };
        if (std::none_of(categories.rbegin(), categories.rend(), is_its))
            categories.push_back({row.category});
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const std::size_t number = number_of(rows[row].category);
        for (std::string_view patterns = rows[row].pattern; !patterns.empty();) {
            std::string_view entry = split_off(patterns, " | ");
            std::vector<Step> steps = steps_for(split_off(entry, " -> "), *this);
            const std::string_view meaning = rows[row].meaning == listed ? entry : rows[row].meaning;
            check_meaning(meaning, steps);
            for (Step step : steps) {
                while (rows[row].reserves_words && !step.words.empty())
                    keywords.push_back(split_off(step.words, "/"));
            }
            const bool extends = steps[0].match == Match::Phrase && steps[0].category == number;
            (extends ? categories[number].extensions : categories[number].openings)
                .push_back({std::move(steps), meaning.empty() ? "absent" : meaning, row});
        }
    }
    std::sort(keywords.begin(), keywords.end());
}

std::size_t Grammar::number_of(std::string_view category) const {
    for (std::size_t number = 0; number < categories.size(); ++number) {
        if (categories[number].name == category) return number;
    }
    throw std::logic_error("the grammar has no category " + std::string(category));
}

bool Grammar::has_word(std::string_view word) const {
    return std::binary_search(keywords.begin(), keywords.end(), word);
}

const Grammar& english() {
    static const Grammar grammar(all_phrasings());
    return grammar;
}

}  // namespace tckit::grammar

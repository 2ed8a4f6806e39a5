#include "hunt/grammar/wordings.h"

#include <algorithm>
#include <cassert>

namespace tckit::grammar {
namespace {

using Match = Grammar::Match;

constexpr std::pair<std::string_view, Match> token_categories[] = {
    {"number", Match::Number}, {"quoted", Match::Quoted}, {"name", Match::Name},
    {"single", Match::Single}, {"word", Match::Word},     {"anything", Match::Anything},
};

Grammar::Step step_for(std::string_view text, Grammar& grammar) {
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
    for (std::string_view words = step.words; !words.empty();)
        grammar.keywords.push_back(split_off(words, "/"));
    return step;
}

std::vector<Grammar::Step> steps_for(std::string_view pattern, Grammar& grammar) {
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

Grammar compiled_grammar() {
    std::vector<Wording> table;
    for (const auto& part : {figure_wordings, clause_wordings, verb_wordings, term_wordings, text_wordings})
        table.insert(table.end(), part.begin(), part.end());
    Grammar grammar;
    for (const Wording& wording : table) {
        const auto is_its = [&](const Grammar::Category& known) { return known.name == wording.category; };
        if (std::none_of(grammar.categories.rbegin(), grammar.categories.rend(), is_its))
            grammar.categories.push_back({wording.category});
    }
    for (const Wording& wording : table) {
        const std::size_t number = grammar.number_of(wording.category);
        for (std::string_view patterns = wording.pattern; !patterns.empty();) {
            std::vector<Grammar::Step> steps = steps_for(split_off(patterns, " | "), grammar);
            const bool extends = steps[0].match == Match::Phrase && steps[0].category == number;
            Grammar::Category& category = grammar.categories[number];
            const bool keeps_any = std::any_of(steps.begin(), steps.end(),
                                               [](const Grammar::Step& step) { return step.is_kept; });
            const std::string_view meaning =
                keeps_any || wording.meaning != "$1" ? wording.meaning : "absent";
            (extends ? category.extensions : category.openings).push_back({std::move(steps), meaning});
        }
    }
    std::sort(grammar.keywords.begin(), grammar.keywords.end());
    return grammar;
}

}  // namespace

std::size_t Grammar::number_of(std::string_view category) const {
    std::size_t number = 0;
    while (number < categories.size() && categories[number].name != category) ++number;
    assert(number < categories.size());
    return number;
}

bool Grammar::has_word(std::string_view word) const {
    return std::binary_search(keywords.begin(), keywords.end(), word);
}

const Grammar& english() {
    static const Grammar grammar = compiled_grammar();
    return grammar;
}

}  // namespace tckit::grammar

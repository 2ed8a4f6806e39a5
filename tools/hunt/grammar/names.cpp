#include "hunt/grammar/names.h"

#include <algorithm>

#include "base/scan.h"
#include "base/strings.h"

namespace tckit::grammar {
namespace {

constexpr std::string_view signs_of_a_size[] = {"element", "character", "length", "size", " x ", " of n "};
constexpr std::string_view signs_of_a_row[] = {"= [", "= (", "_i]"};
constexpr std::size_t most_passages = 30;
constexpr std::size_t longest_passage = 400;
constexpr std::size_t longest_row = 80;  // of names: [from_i, to_i]
constexpr std::size_t most_names = 300;

void add_template_words(std::string_view text, std::vector<std::string>& names) {
    for (split_off(text, "\""); !text.empty() && names.size() < most_names; split_off(text, "\"")) {
        for (std::string_view quotation = split_off(text, "\"").substr(0, 80); !quotation.empty();) {
            const std::string_view word = scan::take_word(quotation);
            if (!word.empty() && scan::is_letter(word[0])) names.emplace_back(word);
            if (word.empty()) quotation.remove_prefix(1);
        }
    }
}

// The words that a formula uses as names: rows <= 9, left[i], first.length, [from, to].
void add_formula_words(std::string_view text, std::vector<std::string>& names) {
    if (text.find_first_of("<=") == scan::npos) return;
    const std::vector<Token> tokens = tokens_of(text.substr(0, longest_passage));
    const auto says = [&](std::size_t at, std::string_view words) {
        return at < tokens.size() && is_among(tokens[at].word, words);
    };
    bool is_in_row = false;
    for (std::size_t at = 0; at < tokens.size() && names.size() < most_names; ++at) {
        is_in_row = (is_in_row && !says(at, "]/)")) || (says(at, "[/(") && says(at - 1, "="));
        const bool is_operand =
            (at == 0 || says(at - 1, "</<=/=/,")) && (at + 1 == tokens.size() || says(at + 1, "</<=/=/,/."));
        if (tokens[at].kind == Token::Kind::Word && !tokens[at].spelling.empty() &&
            (is_in_row || (is_operand && (says(at - 1, "</<=/=") || says(at + 1, "</<=/=")))))
            names.push_back(tokens[at].spelling);
    }
}

std::size_t uses_of(std::string_view spelling, const Sentences& sentences) {
    std::size_t uses = 0;
    for (const std::vector<Token>& sentence : sentences) {
        for (const Token& token : sentence) uses += token.may_be_name && token.spelling == spelling ? 1U : 0U;
    }
    return uses;
}

bool is_known(const std::string& spelling, Scope& scope) {
    scope.known.subject.clear();
    return !named({.spelling = spelling}, {scope}).empty();
}

// "cards will ...", "each element of cards will ..."; but not "the answer will ...".
std::string spoken_of(std::string_view text) {
    const std::string_view before = text.substr(0, text.find(" will "));
    const std::string_view word = before.substr(before.rfind(' ') + 1);
    const std::string_view lead = before.substr(0, before.size() - word.size());
    const bool is_bare =
        lead.empty() ? !scan::is_upper(scan::at(word)) : lead.ends_with(" of ") || lead.ends_with(" in ");
    return before.size() < text.size() && is_bare && word.size() > 2 && word != "there" && word != "them"
               ? std::string(word)
               : "";
}

}  // namespace

std::vector<std::string> likely_names(const Problem& problem, std::string_view story) {
    std::vector<std::string> names;
    const Formats formats = plain_formats(problem.signature);
    for (const Format* format : formats_by_place(formats)) {
        if (!format->name.empty() && !format->is_calls()) names.push_back(format->name);
    }
    for (const std::string& text : problem.constraints) add_formula_words(text, names);
    for (std::size_t at = story.find(" = "); at != scan::npos; at = story.find(" = ", at + 1))
        if (scan::is_one_of(scan::at(story, at + 3), "[("))
            add_formula_words(story.substr(at, longest_row), names);
    std::vector<std::string> words;
    for (const std::string& text : problem.constraints) add_template_words(text, words);
    add_template_words(story, words);
    // A word of English stays one; as a noun it can still name a field.
    for (std::string& word : words) {
        if (word.size() == 1) names.push_back(std::move(word));
    }
    return names;
}

std::vector<std::size_t> subject_parameters(const std::vector<Token>& sentence, const Signature& signature) {
    std::vector<std::size_t> found;
    for (const Token& token : sentence) {
        if (!found.empty() && is_among(token.word, "be/contain/consist")) break;
        for (std::size_t which = 0; which < signature.params.size(); ++which) {
            if (token.may_be_name && token.spelling == signature.params[which].name) found.push_back(which);
        }
    }
    return found;
}

void learn_from_story(std::string_view category, const std::vector<std::string>& names, Scope& scope) {
    const auto signs =
        category == "row" ? std::span<const std::string_view>(signs_of_a_row) : signs_of_a_size;
    std::size_t passages = 0;
    for (std::string_view story = scope.story; !story.empty() && passages < most_passages;) {
        const std::string_view passage = split_off(story, ". ").substr(0, longest_passage);
        const auto is_there = [&](std::string_view sign) { return contains(passage, sign); };
        if (!any_item(signs, is_there)) continue;
        ++passages;
        for (const Syntax& definition : find_phrases(scope.grammar, tokens_of(passage, names), category)) {
            scope.attempt([&] { sentence_meaning(definition, scope); });
        }
    }
}

void learn_slips(const Sentences& sentences, Scope& scope) {
    const Formats& formats = scope.book.formats;
    for (std::size_t which = 0; which < formats.size(); ++which) {
        // Where both n and N are used, only examples can show that they are one.
        if (uses_of(formats[which].name, sentences) > 0 && scope.book.known.empty()) continue;
        for (const std::vector<Token>& sentence : sentences) {
            for (const Token& token : sentence) {
                const bool is_indexed = &token != &sentence.back() && (&token + 1)->word == "[";
                const bool is_singular = !is_indexed && token.spelling.size() < formats[which].name.size() &&
                                         formats[which].kind == Format::Kind::Array &&
                                         uses_of(formats[which].name, sentences) > 0;  // "each road"
                if (token.kind == Token::Kind::Word && token.spelling != "a" && !is_singular &&
                    is_slip_for(token.spelling, formats[which].name) && !is_known(token.spelling, scope))
                    scope.known.names.push_back({token.spelling, whole_parameter(which, scope)});
            }
        }
    }
}

void learn_short_names(const Sentences& sentences, Scope& scope) {
    for (const std::vector<Token>& sentence : sentences) {
        for (const Token& token : sentence) {
            if (!token.may_be_name || token.spelling.size() < 3 || is_known(token.spelling, scope)) continue;
            std::vector<std::string> longer;
            for (const Format* format : formats_by_place(scope.book.formats)) {
                const std::string& name = format->name;
                if (name.starts_with(token.spelling) &&
                    scan::is_upper(scan::at(name, token.spelling.size())) && uses_of(name, sentences) == 0)
                    longer.push_back(name);
            }
            sort_unique(longer);
            if (longer.size() != 1) continue;
            for (Referent& meant : named({.spelling = longer[0]}, {scope}))
                scope.known.names.push_back({token.spelling, std::move(meant)});
        }
    }
}

std::vector<std::string> recurring_names(const Sentences& sentences) {
    std::vector<std::string> seen, recurring;
    for (const std::vector<Token>& sentence : sentences) {
        for (const Token& token : sentence) {
            if (token.may_be_name) seen.push_back(token.spelling);
        }
    }
    std::sort(seen.begin(), seen.end());
    for (std::size_t at = 1; at < seen.size(); ++at) {
        if (seen[at] == seen[at - 1]) recurring.push_back(seen[at]);
    }
    return recurring;
}

bool learn_misnomer(const std::vector<std::string>& texts, const Sentences& sentences, Scope& scope) {
    std::vector<std::string> strangers;
    for (const std::vector<Token>& sentence : sentences) {
        for (std::size_t at = 0; at + 2 < sentence.size(); ++at) {
            if (sentence[at + 1].word == "." && sentence[at + 2].word == "length" &&
                sentence[at].may_be_name && !is_known(sentence[at].spelling, scope))
                strangers.push_back(sentence[at].spelling);
        }
    }
    for (const std::string& text : texts) {
        const std::string word = spoken_of(text);
        if (!word.empty() && !is_known(word, scope)) strangers.push_back(word);
    }
    sort_unique(strangers);
    std::vector<Formula> unmentioned;
    for (std::size_t which = 0; which < scope.book.formats.size(); ++which) {
        const Formula value = parameter(scope.book.formats, which);
        const auto is_alias = [&](const Name& name) { return name.meant.value == value; };
        if (uses_of(scope.book.formats[which].name, sentences) == 0 && !any_item(scope.known.names, is_alias))
            unmentioned.push_back(value);
    }
    if (strangers.size() != 1 || unmentioned.size() != 1 || scope.book.known.empty()) return false;
    scope.known.names.push_back({strangers[0], {{unmentioned[0]}, unmentioned[0].place}});
    return true;
}

}  // namespace tckit::grammar

// Words that the grammar cannot read are passed over only where they could demand nothing.
#include <algorithm>

#include "hunt/grammar/heads.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

constexpr std::string_view words_of_structure =
    "connected/reachable/tree/forest/cycle/acyclic/simple/convex/polygon/valid/permutation/sorted/ascending/"
    "descending/symmetric/sum/prime/even/odd/positive/negative/divisible/multiple/dag/bst/traversal";
constexpr std::string_view words_of_sameness =
    "distinct/same/twice/pair/duplicate/once/considered/equal/equivalent";
constexpr std::string_view words_of_obligation =
    "no/each/all/exactly/least/most/only/between/less/greater/guaranteed/except/excluding/but/ignoring";
constexpr std::string_view words_of_comparison =
    "no/exactly/least/most/only/less/greater/guaranteed/except/but/not/</<=/>/>=/!=";
constexpr std::string_view words_of_content =
    "integer/digit/letter/character/string/nonnegative/nonempty/not/index/or";
constexpr std::string_view words_of_permission = "may/can/might/could/possible/necessarily/allowed/permitted";

// All the other words of the grammar could add to a rule.
constexpr std::string_view idle_words =
    "a/be/where/which/that/this/it/as/of/for/to/in/by/and/represent/representing/mean/indicate/stand/given/"
    "above/see/note/problem/statement/example/e/g/signed/bit";

bool has_word(std::span<const Token> tokens, std::string_view words) {
    return any_item(tokens, [&](const Token& token) { return is_among(token.word, words); });
}

bool demands_nothing(std::span<const Token> prose) {
    return !has_word(prose, words_of_structure) && !has_word(prose, words_of_sameness) &&
           !has_word(prose, words_of_comparison);
}

// "X, that is, Y". If one half is prose, it must be the weaker one. A shape such as distinctness has
// variants, so prose after it may well say which is meant.
Formula restated(const Syntax& syntax, const Context& context) {
    const bool ends_in_prose = syntax[1].head == "prose";
    if (!ends_in_prose && syntax[0].head != "prose") {
        Formula first = claim(syntax[0], context);
        return both(std::move(first), claim(syntax[1], context));
    }
    const std::vector<Token> prose = syntax[ends_in_prose ? 1 : 0].leaves();
    Formula read = claim(syntax[ends_in_prose ? 0 : 1], context);
    // Numbers are distinct in only one way.
    const auto is_number = [&](const Formula& part) {
        return part.op == Op::Item && context.format_of(part).is_number();
    };
    if (read.shape == &distinct && !mentions(read, Op::Tuple) && mentions(read, is_number) &&
        prose.back().word == "distinct")
        return read;
    require(!has_word(prose, words_of_structure) && !any_item(prose, [&](const Token& token) {
        return (token.kind != Token::Kind::Word && token.kind != Token::Kind::Symbol && token.word != "one" &&
                token.word != "two") ||
               (token.may_be_name && token.word != "a" && !named(token, context).empty());
    }));
    require(!has_word(prose, "except/excluding/but"));
    require(!has_word(prose, words_of_obligation) || !mentions(read, Op::Among));
    const bool has_shape = mentions(read, Op::Shaped);
    require(has_shape ? !ends_in_prose : !has_word(prose, "distinct/twice/pair/duplicate/once"));
    return read;
}

// "..., where 'R' is a red bug"
Formula with_legend(const Syntax& syntax, const Context& context) {
    Formula read = claim(syntax[0], context);
    const std::vector<Token> prose = syntax[1].leaves();
    for (const std::string_view words :
         {words_of_structure, words_of_sameness, words_of_obligation, words_of_content})
        require(!has_word(prose, words));
    require(!any_item(prose, [&](const Token& token) {
        const Referents meant = token.may_be_name ? named(token, context) : Referents();
        return (token.kind == Token::Kind::Number && token.word != "two") ||
               (!meant.empty() && !meant[0].is_field);
    }));
    require(mentions(read, [](const Formula& part) { return part.op == Op::Among || part.op == Op::Fits; }));
    return read;
}

bool is_aside(std::span<const Token> inner, const Token& before) {
    const auto says = [&](std::string_view words) { return has_word(inner, words); };
    const auto is_plain = [](const Token& token) {
        return token.kind == Token::Kind::Word && !token.may_be_name;
    };
    if (!any_item(inner, is_plain) || says(words_of_obligation) || says("if/(")) return false;
    if (is_among(before.word, "distinct/same/equal/duplicate/sorted")) return false;  // "(ignoring case)"
    if (says(words_of_permission)) return !says("not");
    if (before.kind == Token::Kind::Quoted && before.spelling.size() == 1 && inner.size() <= 4)
        return !says("or/once/twice");
    for (std::size_t at = 0; at < inner.size(); ++at) {
        const Token& token = inner[at];
        const bool is_defined = at + 1 < inner.size() && is_among(inner[at + 1].word, "represent/mean");
        const bool is_idle = is_among(token.word, idle_words) || is_among(token.word, ",/.") ||
                             (is_plain(token) && !english().has_word(token.word));
        if (!is_idle && !is_defined) return false;
    }
    return true;
}

// "..., where cost[i] is the price of city i": what the values stand for, if that demands nothing.
Formula glossed(const Syntax& syntax, const Context& context) {
    require(demands_nothing(syntax[1].leaves()));
    return claim(syntax[0], context);
}

// "A will contain 2*N elements, where N is the number of couples": the story's name for what the clause
// defines. Beside a text, couples could be something to count in it.
Formula with_story_name(const Syntax& syntax, const Context& context) {
    require(context.scope.may_guess && !any_item(formats_by_place(context.formats()),
                                                 [](const Format* format) { return format->is_string(); }));
    Formula read = claim(syntax[0], context);
    require(!named(syntax[1].token, context).empty());
    return read;
}

constexpr Head aside_table[] = {{"glossed", glossed},
                                {"restated", restated},
                                {"legend", with_legend},
                                {"story-name", with_story_name},
                                {"prose"}};

}  // namespace

const std::span<const Head> aside_heads = aside_table;

std::vector<Token> without_asides(const std::vector<Token>& tokens) {
    std::vector<Token> kept;
    for (auto at = tokens.begin(); at != tokens.end(); ++at) {
        // What some quoted words stand for.
        if (at->word == "representing" && !kept.empty() && kept.back().kind == Token::Kind::Quoted &&
            demands_nothing({at, tokens.end()}) && !has_word({at, tokens.end()}, "between/range"))
            break;
        const auto end =
            at->word != "(" || kept.empty()
                ? tokens.end()
                : std::find_if(at, tokens.end(), [](const Token& token) { return token.word == ")"; });
        if (end != tokens.end() && is_aside({at + 1, end}, kept.back())) {
            at = end;
        } else {
            kept.push_back(*at);
        }
    }
    return kept;
}

}  // namespace tckit::grammar

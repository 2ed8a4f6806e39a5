#include "hunt/grammar/echoes.h"

#include "base/strings.h"
#include "hunt/rules/shape.h"

namespace tckit::grammar {
namespace {

using namespace rules;

struct Cue {
    std::string_view words;
    std::string_view shapes;  // any of which keeps it; none for a word that could demand anything
};

constexpr Cue cues[] = {
    {"sorted", "ascending/descending/rotated"},
    {"ascending/nondescending", "ascending/rotated"},
    {"descending/nonascending", "descending"},
    {"rotated", "rotated"},
    {"mountain", "mountain"},
    {"distinct/strictly/without", "distinct/distinct-unordered/permutation/tree"},
    {"permutation", "permutation/same-members"},
    {"bst", "ascending"},
    {"tree", "tree"},
    {"connected", "connected/tree"},
    {"acyclic/dag", "acyclic/forest/tree"},
    {"complete/perfect", "complete"},
    {"full", "full"},
    {"overlapping/disjoint", "disjoint-intervals"},
    {"traversal", "pre-in/post-in/pre-post"},
    {"valid/legal", "balanced/infix/postfix/encoded/valid-calls"},
    {"twice/once/except", "grouped/few-repeats/permutation"},
    {"answer/solution/result/output/subset/additional/extra/not/no/least/most/exist/fit/palindromic/boolean/"
     "exactly/"
     "either/format/formatted",
     ""},
};

constexpr std::string_view signs_of_a_guarantee[] = {"uarantee", "generated", "assume"};

constexpr std::string_view task_verbs =
    "return/find/determine/implement/construct/reconstruct/convert/trim/replace";

}  // namespace

bool is_introduction(std::string_view sentence) {
    const auto has = [&](std::string_view word) { return contains(sentence, word); };
    return !any_item(signs_of_a_guarantee, has) || has("always valid");
}

std::vector<Token> before_task(std::vector<Token> sentence) {
    const auto is_verb = [](const Token& token) { return is_among(token.word, task_verbs); };
    sentence.erase(std::find_if(sentence.begin(), sentence.end(), is_verb), sentence.end());
    return sentence;
}

bool is_echo(const std::vector<Token>& sentence, const RuleBook& book) {
    std::vector<std::string> words;
    std::vector<std::size_t> named;
    for (const Token& token : sentence) {
        const std::size_t which = position_of(book.formats, token.spelling);
        const bool is_name = which < book.formats.size();
        if (is_name && !book.formats[which].is_number()) named.push_back(which);
        const std::string last = words.empty() ? "" : words.back();
        const bool is_plain = (is_name && token.word != already_read) ||
                              (token.word == "tree" && last == "binary") ||
                              (token.word == "exist" && last == "there" && words.size() == 1);
        words.push_back(is_plain ? "" : token.word == "tree" && last == "search" ? "bst" : token.word);
    }
    const auto is_named = [&](const Formula& part) {
        return part.op == Op::Parameter && has_item(named, part.which);
    };
    bool has_cue = has_item(words, already_read) || has_item(words, "binary");
    for (const Cue& cue : cues) {
        if (!any_item(words, [&](const std::string& word) { return is_among(word, cue.words); })) continue;
        has_cue = true;
        const auto keeps_it = [&](const Rule& rule) {
            const Formula& core = core_of(rule.claim);
            return core.op == Op::Shaped && is_among(core.shape->name, cue.shapes) &&
                   (named.empty() || mentions(core, is_named));
        };
        if (!any_item(book.rules, keeps_it)) return false;
    }
    return has_cue;
}

}  // namespace tckit::grammar

// The story is full of free choices too: "she may pick any card". So a choice counts if it is the reader's,
// and is made where the statement speaks of what to return.
#include "statement/steps/wording.h"

#include "base/strings.h"
#include "markup/vocabulary.h"

namespace tckit {
namespace {

using scan::has_any;

// clang-format off
// These settle it wherever they stand.
constexpr std::string_view sure_phrases[] = {
    "return any", "output any", "print any", "return an arbitrary", "return either one", "return either of",
    "return whichever one you", "return whichever you", "also be accepted", "be accepted as well",
    "be accepted too", "any of them will be accepted", "any one of them will be accepted",
    "any valid solution will", "any valid answer will", "any correct answer will", "any such solution will",
    "any valid solution is accepted", "any of them is accepted", "any valid output will",
    "any of them will do", "any one of them will do", "find any valid", "construct any", "special checker",
    "custom checker", "special judge", "matter which one you return", "matter which you return",
    "matter which of them you return"};
constexpr std::string_view negated[] = {"not return any", "cannot return any", "never return any", "t return any"};
constexpr std::string_view nearness[] = {"absolute", "relative", "within", "error", "close"};
constexpr std::string_view conditions[] = {"if", "when"};

constexpr std::string_view answer_nouns[] = {"answer", "answers", "solution",     "solutions",
                                             "output", "outputs", "return value", "return values"};
constexpr std::string_view returning[] = {"return", "returns",   "returned",
                                          "output", "your task", "your method"};
constexpr std::string_view several[] = {"multiple", "several", "more than one", "many",
                                        "tie",      "ties",    "not unique"};

// "describe any one best layout", "an int[] that encodes any sequence of moves"
constexpr std::string_view telling[] = {
    "describe", "describes", "describing", "description of", "represents", "representing",
    "encode",   "encodes",   "encoding",   "report",         "submit",     "provide",
    "produce",  "give",      "find",       "compute",        "build",      "generate"};
// "choose any one of them"
constexpr std::string_view choosing[] = {"choose", "pick", "select", "describe"};
// "return the cells of any such path"
constexpr std::string_view holding[] = {"use", "take", "containing", "contains", "with", "be", "of"};
constexpr std::string_view any[] = {"any"};
constexpr std::string_view any_answer[] = {"any one",  "any of them", "any of these",     "any of those",
                                           "any such", "any valid",   "any optimal",      "any correct",
                                           "any.",     "any you",     "an arbitrary one", "either one"};
// What stands before a verb that is the reader's to do.
const PhraseList before_a_request = {
    ",", ":", "(", "you may", "you can", "you should", "you must", "you may also", "you can also",
    "free to", "is to", "you have to", "you need to", "you are allowed to", " and", "just", "simply",
    "please", "then"};

constexpr std::string_view quantifiers[] = {"any", "all of them", "all such", "all valid", "either"};
constexpr std::string_view accepting[] = {
    "be accepted",     "is accepted",     "are accepted", "acceptable",         "will do",
    "is fine",         "is ok",           "is okay",      "considered correct", "judged correct",
    "may be returned", "can be returned", "accept any",   "accepts any"};
constexpr std::string_view other_answers[] = {
    "more than one correct", "multiple correct", "several correct", "many correct", "other correct answers",
    "other correct outputs", "other valid answers", "other valid outputs", "other valid return values",
    "another correct answer", "another correct output", "another valid answer", "another valid output",
    "another valid return value", "also a correct answer", "also a valid answer",
    "also a valid return value", "also a valid output", "also be a correct answer",
    "also be a valid answer"};
// clang-format on

// One of the `verbs` with one of the `objects` just behind it. `to_reader` asks for an order, or "you may".
bool says(std::string_view sentence, scan::Phrases verbs, scan::Phrases objects, bool to_reader) {
    for (std::string_view rest = sentence; !rest.empty();) {
        const std::string_view before = scan::trim_end(scan::span(sentence.data(), rest.data()));
        if (!scan::take_any(rest, verbs)) {
            skip_word(rest);
            continue;
        }
        if (std::string_view after = scan::trim_start(rest); !scan::take_any(after, objects)) continue;
        if (!to_reader || before.empty() || ends_with_any(before, before_a_request)) return true;
    }
    return false;
}

// `on_returning` says that the sentence stands where the result is spoken of.
bool frees_answer(std::string_view sentence, bool on_returning, Type returns, bool breaks_ties) {
    if (!mentions(sentence, {"any", "accept", "correct", "valid", "either", "arbitrary", "which", "all ",
                             "checker", "judge"}))
        return false;
    if (returns.is_double() && has_any(sentence, nearness)) return false;
    if (has_any(sentence, sure_phrases)) return !has_any(sentence, negated);
    const bool names_answer = has_any(sentence, answer_nouns);
    if (!on_returning && !names_answer) return false;
    if (has_any(sentence, quantifiers) && has_any(sentence, accepting)) return true;
    if (breaks_ties) return false;
    if (names_answer && has_any(sentence, other_answers) && !has_any(sentence, conditions)) return true;

    const bool asks = has_any(sentence, returning);
    const bool is_pointed = asks || sentence.size() < 50 || has_any(sentence, several);
    if (is_pointed && says(sentence, choosing, any_answer, !asks)) return true;
    // A number is most often the best value over the story's choices, and that is one value.
    if (!returns.is_array() && !returns.is_text()) return false;
    return says(sentence, telling, any, !asks) || (is_pointed && says(sentence, holding, any_answer, !asks));
}

}  // namespace

bool allows_several_answers(const Problem& problem) {
    const bool breaks_ties = mentions(sentences_of(problem), {"lexicographic", "alphabetical"});
    const auto frees = [&](std::string_view sentences, bool on_returning) {
        while (!sentences.empty())
            if (frees_answer(scan::take_line(sentences), on_returning, problem.signature.result(),
                             breaks_ties))
                return true;
        return false;
    };

    // The story speaks of the result from the sentence before the first that asks for one.
    const std::string description = sentences_in(problem.description);
    const std::vector<std::string_view> story = lines_of(description);
    std::size_t asking = 0;
    while (asking < story.size() && !has_any(story[asking], returning)) ++asking;
    for (std::size_t i = 0; i < story.size(); ++i)
        if (frees(story[i], i + 1 >= asking)) return true;
    for (const Case& example : problem.examples)
        if (!example.remark.empty() && frees(sentences_in(example.remark), false)) return true;
    return frees(sentences_in(problem.notes), true);
}

}  // namespace tckit

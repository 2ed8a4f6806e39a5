// The story is full of free choices too: "she may pick any card". So a choice counts if it is the reader's,
// and is made where the statement speaks of what to return.
#include "statement/steps/answers.h"

#include "base/lists.h"
#include "base/strings.h"
#include "markup/vocabulary.h"
#include "problem/literal_writer.h"
#include "statement/steps/wording.h"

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
    "matter which of them you return", "returns any", "return the index to any", "return the index of any",
    "any valid answer that", "returns one of the"};
constexpr std::string_view negated[] = {"not return any", "cannot return any", "never return any", "t return any",
    "only need to return", "no other"};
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
    "more than one correct", "multiple correct", "several correct", "many correct", "other correct",
    "other valid", "another correct", "another valid", "also a correct", "also a valid", "also be a correct",
    "also be a valid", "also valid", "also be valid", "also correct", "also be correct", "also accepted",
    "also are accepted", "also be accepted", "also have been accepted", "still be accepted", "also acceptable",
    "another accepted", "other accepted", "also be considered correct", "one possible answer",
    "another possible answer", "other possible answers"};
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

// What holds for every sentence of a problem.
struct AnswerSetting {
    bool is_built;    // a number is most often the best value over the story's choices, and that is one value
    bool is_inexact;  // what is accepted is then what is near
    bool breaks_ties;  // so the other choices are only the story's
};

AnswerSetting setting_of(const Problem& problem) {
    const Type result = problem.signature.result();
    // "Possible" and "Impossible" are not built: the story has every result word for word.
    const auto is_new_text = [&](const Case& example) {
        return example.expected && !contains(problem.description, literal(*example.expected));
    };
    return {result.is_array() || result.is_linked() ||
                (result.is_text() && (problem.examples.empty() || any_item(problem.examples, is_new_text))),
            returns_doubles(problem), mentions(sentences_of(problem), {"lexicographic", "alphabetical"})};
}

// `on_returning` says that the sentence stands where the result is spoken of.
bool frees_answer(std::string_view sentence, bool on_returning, const AnswerSetting& setting) {
    if (contains(sentence, "返回") && mentions(sentence, {"任意一", "任何一", "任一"})) return true;
    if (!mentions(sentence, {"any", "accept", "correct", "valid", "either", "arbitrary", "which", "all ",
                             "checker", "judge", "possible", "one of", "答案"}))
        return false;
    if (has_any(sentence, negated) || (setting.is_inexact && has_any(sentence, nearness))) return false;
    if (has_any(sentence, sure_phrases)) return true;
    const bool names_answer = has_any(sentence, answer_nouns);
    if (!setting.breaks_ties && offers_another_answer(sentence)) {
        const bool shows_one = sentence.find_first_of("\"[{") != scan::npos;
        if (setting.is_built
                ? names_answer || (!on_returning && (shows_one || mentions(sentence, {"accepted", "答案"})))
                : names_answer && !shows_one && !contains(sentence, "solution") && !setting.is_inexact &&
                      !contains(sentence, "possible"))
            return true;
    }
    if ((!on_returning && !names_answer) || contains(sentence, "any order")) return false;
    if (has_any(sentence, quantifiers) && has_any(sentence, accepting)) return true;
    if (setting.breaks_ties) return false;

    const bool asks = has_any(sentence, returning);
    const bool is_pointed = asks || sentence.size() < 50 || has_any(sentence, several);
    if (is_pointed && says(sentence, choosing, any_answer, !asks)) return true;
    return setting.is_built && (says(sentence, telling, any, !asks) ||
                                (is_pointed && says(sentence, holding, any_answer, !asks)));
}

bool allows_several_answers(const Problem& problem) {
    if (problem.signature.result() == Type{Scalar::Boolean}) return false;
    const AnswerSetting setting = setting_of(problem);
    const auto frees = [&](std::string_view sentences, bool on_returning) {
        return any_item(lines_of(sentences),
                        [&](std::string_view one) { return frees_answer(one, on_returning, setting); });
    };

    // The story speaks of the result from the sentence before the first that asks for one.
    const std::string description = sentences_in(problem.description);
    const std::vector<std::string_view> story = lines_of(description);
    std::size_t asking = 0;
    while (asking < story.size() && !has_any(story[asking], returning)) ++asking;
    for (std::size_t i = 0; i < story.size(); ++i)
        if (frees(story[i], i + 1 >= asking)) return true;
    // Where the order may differ, that is most often all that an explanation means.
    for (const Case& example : problem.examples)
        if (problem.any_order == AnyOrder() && frees(sentences_in(example.remark), false)) return true;
    return frees(sentences_in(problem.notes), true);
}

// A class may pick at random. A method's story is most often about chance, and has one right answer.
bool asks_for_random(const Problem& problem) {
    if (problem.signature.is_design())
        return mentions(problem.description, {"randomly", "a random ", "at random", "random shuffl", "随机"});
    return mentions(problem.description, {"generates a uniform random", "均匀随机整数"});
}

}  // namespace

bool offers_another_answer(std::string_view sentence) {
    return (has_any(sentence, other_answers) && !has_any(sentence, conditions)) ||
           (mentions(sentence, {"也是", "同样是", "也将被"}) && contains(sentence, "答案"));
}

void read_answers(Problem& problem) {
    read_tolerance(problem);
    read_order(problem);
    problem.random_results = asks_for_random(problem);
    problem.several_answers =
        problem.several_answers || problem.random_results || allows_several_answers(problem);
}

}  // namespace tckit

// Each sentence is parsed once. Its trees are then tried in rounds, since it may need a name or a format that
// a later sentence gives. Each stage allows a bolder guess, and the examples must bear every reading out.
#include "hunt/grammar/reading.h"

#include <algorithm>

#include "base/strings.h"
#include "hunt/grammar/advice.h"
#include "hunt/grammar/echoes.h"
#include "hunt/grammar/explain.h"
#include "hunt/grammar/names.h"
#include "hunt/grammar/powers.h"
#include "hunt/rules/evaluator.h"

namespace tckit::grammar {
namespace {

constexpr std::size_t longest_sentence = 1000;
constexpr std::size_t most_sentences = 200;
constexpr std::size_t most_bytes = 20'000;  // of all sentences, and of the story
constexpr std::size_t most_examples = 40;
constexpr int most_rounds = 4;

struct Sentence {
    std::vector<Token> tokens;
    std::vector<Syntax> trees;
    bool counts_from_one;
    std::vector<std::size_t> topic;
    std::vector<Token> words;  // that the first tree is made of
};

std::vector<Sentence> parsed_sentences(const Grammar& grammar, const Problem& problem,
                                       const std::vector<std::string>& texts,
                                       const std::vector<std::string>& names) {
    std::vector<Sentence> sentences;
    std::vector<std::size_t> topic;
    std::size_t bytes = 0;
    for (const std::string& text : texts) {
        if (text.size() <= longest_sentence) bytes += text.size();
        if (sentences.size() == most_sentences || bytes > most_bytes) break;
        if (sentences.size() >= problem.constraints.size())
            topic.clear();  // only a bullet goes on from the last
        std::vector<Token> tokens = tokens_of(text.size() <= longest_sentence ? text : "", names);
        const bool counts_from_one =
            std::erase_if(tokens, [](const Token& token) { return token.word == "one-based"; }) > 0;
        std::vector<Syntax> trees = parse(grammar, tokens);
        const std::vector<Token> bare = without_asides(tokens);
        const bool is_whole = !trees.empty();
        if (bare.size() < tokens.size()) append_all(trees, parse(grammar, bare));
        sentences.push_back({tokens, std::move(trees), counts_from_one, topic, is_whole ? tokens : bare});
        if (const auto mine = subject_parameters(tokens, problem.signature); !mine.empty()) topic = mine;
    }
    return sentences;
}

// "Between 1 and 50" cannot be misread, so an example that breaks it is the one at fault.
bool is_plain_range(const Formula& rule) {
    const Formula& core = core_of(rule);
    const bool is_bound = core.op == Op::Between || core.op == Op::AtMost || core.op == Op::Less;
    return is_bound &&
           std::count_if(core.operands.begin(), core.operands.end(),
                         [](const Formula& side) { return side.op != Op::Constant; }) == 1 &&
           !mentions(core, [](const Formula& part) {
               return part.op == Op::Field || part.op == Op::Character ||
                      (part.op > Op::Length && part.op < Op::Less);
           });
}

// These have a second reading, for the examples to choose.
bool is_tentative(const Syntax& tree) {
    const bool is_character =
        tree.head == "text" && tree.token.spelling.size() == 1;  // of a text, or all of it
    return is_character || is_among(tree.head, "filled/single/all-distinct/format") ||
           any_item(tree.parts, is_tentative);
}

class Reader {
public:
    Reader(const Problem& problem, const std::vector<Sentence>& sentences, Scope scope, Reading& reading)
        : problem_(problem), sentences_(sentences), reading_(reading), scope_(std::move(scope)) {}

    void read_all(const std::vector<std::string>& names) {
        std::vector<std::vector<Token>> all_tokens;
        for (const Sentence& sentence : sentences_) all_tokens.push_back(sentence.tokens);
        learn_from_story("row", names, scope_);
        if (read_in_rounds()) return;
        learn_from_story("definition", names, scope_);
        if (read_in_rounds()) return;
        scope_.may_guess = true;
        learn_slips(all_tokens, scope_);
        learn_short_names(all_tokens, scope_);
        scope_.open_names = recurring_names(all_tokens);
        if (read_in_rounds()) return;
        if (learn_misnomer(problem_.constraints, all_tokens, scope_) && read_in_rounds()) return;
        first_to_hold_ = problem_.constraints.size() + problem_.promises.size();
        if (first_to_hold_ < sentences_.size()) read_in_rounds();
    }

    // An assumption that no row fits is told where it went astray.
    void settle_unread() {
        scope_.may_guess = true;
        for (std::size_t at = problem_.constraints.size(); at < sentences_.size(); ++at) {
            Outcome& outcome = reading_.outcomes[at];
            const std::size_t promise = at - problem_.constraints.size();
            if (outcome.understood) continue;
            if (promise < problem_.promises.size()) {
                outcome.understood =
                    outcome.refutation.empty() && is_introduction(problem_.promises[promise]) && glean(at);
            } else if (sentences_[at].trees.empty()) {
                outcome.objection = unplaced_text(scope_.grammar, sentences_[at].words);
            }
        }
    }

private:
    // Reads what phrases it can of a sentence that introduces the input. That will do if the rest is an echo.
    bool glean(std::size_t at) {
        std::vector<Token> rest = before_task(sentences_[at].tokens);
        const std::size_t earlier = scope_.book.rules.size();
        std::size_t end = 0;
        scope_.topic.clear();
        for (const Syntax& phrase : find_phrases(scope_.grammar, rest, "gleaning", true)) {
            std::string refutation;
            if (phrase.stretch.start < end || !scope_.attempt([&] { adopt(phrase, at, refutation); }))
                continue;
            for (end = phrase.stretch.start; end < phrase.stretch.end; ++end) rest[end].word = already_read;
        }
        if (is_echo(rest, scope_.book)) return true;
        scope_.book.rules.resize(earlier);
        return false;
    }

    // Whether all are understood.
    bool read_in_rounds() {
        for (int round = 0; round < most_rounds; ++round) {
            std::size_t read = 0, unread = 0;
            for (std::size_t at = 0; at < sentences_.size(); ++at) {
                if (!reading_.outcomes[at].understood) ++(read_sentence(at) ? read : unread);
            }
            if (read == 0 || unread == 0) return unread == 0;
        }
        return false;
    }

    bool read_sentence(std::size_t at) try {
        Outcome& outcome = reading_.outcomes[at];
        scope_.topic = sentences_[at].topic;
        scope_.origin = sentences_[at].counts_from_one ? 1 : 0;
        for (const Syntax& tree : sentences_[at].trees) {
            std::string refutation;
            scope_.objection = {};
            if (scope_.attempt([&] { adopt(tree, at, refutation); }))
                return (outcome = {true, refutation, "", scope_.known.answer}).understood;
            if (&tree == sentences_[at].trees.data())
                outcome.objection = objection_text(scope_.objection, sentences_[at].words);
            if (outcome.refutation.empty()) outcome.refutation = refutation;
            if (!refutation.empty() && !is_tentative(tree)) break;
        }
        return false;
    } catch (const Declined&) {
        return false;
    }

    void adopt(const Syntax& tree, std::size_t at, std::string& refutation) {
        const std::optional<std::vector<Formula>> claims = finished_rules(sentence_meaning(tree, scope_));
        require(
            claims && !any_item(*claims, [](const Formula& claim) { return core_of(claim) == truth(false); }),
            "no input could keep it");
        RuleBook& book = scope_.book;
        const std::size_t earlier = book.rules.size();
        for (const Formula& claim : *claims) {
            const auto is_twin = [&](const Rule& rule) { return rule.sentence == at && rule.claim == claim; };
            if (!any_item(book.rules, is_twin)) book.rules.push_back({claim, at});
        }
        book.settle();
        refutation = first_refutation(earlier);
        if (refutation.empty() || at >= first_to_hold_) return;
        if (!scope_.may_guess && at < problem_.constraints.size() && every_item(*claims, is_plain_range))
            return;
        book.rules.resize(earlier);
        throw Declined();
    }

    // A new alphabet or numeral may also spoil an earlier format.
    std::string first_refutation(std::size_t first_new) const {
        const RuleBook& book = scope_.book;
        for (std::size_t example = 0; example < book.known.size(); ++example) {
            const Input input = input_from(book.formats, book.known[example]);
            for (std::size_t at = 0; at < book.rules.size(); ++at) {
                const Formula& claim = book.rules[at].claim;
                if ((at >= first_new || core_of(claim).op == Op::Fits) &&
                    Evaluator(input).decide(claim) == false)
                    return "in " + problem_.examples[example].name + ", " +
                           fault_in_words(claim, input, book.formats);
            }
        }
        return "";
    }

    const Problem& problem_;
    const std::vector<Sentence>& sentences_;
    Reading& reading_;
    Scope scope_;
    std::size_t first_to_hold_ = SIZE_MAX;  // of the sentences that an example cannot refute
};

// A format can be enforced only if the constraints say what each of its fields holds.
bool forget_vague_formats(const RuleBook& book, std::vector<Sentence>& sentences) {
    bool found = false;
    for (const Rule& rule : book.rules) {
        if (core_of(rule.claim).op != Op::Fits) continue;
        for (const Format& field : book.format_at(core_of(rule.claim)[0].place).parts) {
            for (const Format* inner : formats_by_place(book.formats)) {
                if (!field.holds(inner->place) || book.describes_text(inner->place)) continue;
                sentences[rule.sentence].trees.clear();
                found = true;
            }
        }
    }
    return found;
}

}  // namespace

std::vector<std::string> all_sentences(const Problem& problem, const std::vector<std::string>& assumptions) {
    std::vector<std::string> texts = problem.constraints;
    texts.insert(texts.end(), problem.promises.begin(), problem.promises.end());
    texts.insert(texts.end(), assumptions.begin(), assumptions.end());
    return texts;
}

Reading read_sentences(const Problem& problem, const std::vector<std::string>& assumptions,
                       const Grammar& grammar) {
    std::vector<std::string> texts = all_sentences(problem, assumptions);
    std::string note;
    for (std::size_t at = 0; problem.may_lack_powers && at < texts.size() - assumptions.size(); ++at) {
        Restored restored = restore_powers(texts[at], problem.signature);
        if (note.empty() && !restored.flat.empty())
            note = "the statement has lost its superscripts, so " + restored.flat + " is read as " +
                   restored.power + ", and so on";
        texts[at] = std::move(restored.text);
    }
    std::string story = problem.description;
    for (const std::string& bullet : problem.notes) story += " " + bullet;
    story.resize(std::min(story.size(), most_bytes));
    const std::string bullets = joined(texts, " ");
    const std::vector<std::string> names = likely_names(problem, story);
    std::vector<Sentence> sentences = parsed_sentences(grammar, problem, texts, names);
    // Forgetting one sentence may change how the others read, so all are read again.
    for (int readings = 1;; ++readings) {
        Reading reading{RuleBook(problem.signature), std::vector<Outcome>(texts.size()), note};
        for (std::size_t at = 0; at < std::min(problem.examples.size(), most_examples); ++at)
            reading.book.known.push_back(problem.examples[at].args);
        Reader reader(problem, sentences, {grammar, reading.book, story, bullets}, reading);
        reader.read_all(names);
        reader.settle_unread();
        if (forget_vague_formats(reading.book, sentences)) {
            if (readings == most_rounds) sentences.clear();
            continue;
        }
        even_out_rows(
            reading.book, contains(story, "grid") || contains(story, "matri") || contains(story, " x "),
            every_item(reading.outcomes, [](const Outcome& outcome) { return outcome.understood; }));
        separate_columns(reading.book);
        std::stable_sort(reading.book.rules.begin(), reading.book.rules.end(),
                         [](const Rule& a, const Rule& b) { return a.sentence < b.sentence; });
        return reading;
    }
}

}  // namespace tckit::grammar

#include "grammar/reading.h"

#include <algorithm>
#include <utility>

#include "base/scan.h"
#include "grammar/sentence.h"
#include "rules/input.h"

namespace tckit::rules {
namespace {

constexpr std::size_t longest_sentence = 1000;
constexpr std::size_t most_sentences = 200;
constexpr std::size_t most_bytes = 20'000;  // of all sentences
constexpr int most_passes = 3;
constexpr int most_readings = 4;
constexpr std::size_t longest_prose = 20'000;

using Sentences = std::vector<std::vector<Token>>;

bool fits(const Arguments& args, const Signature& signature) {
    if (args.size() != signature.params.size()) return false;
    for (std::size_t at = 0; at < args.size(); ++at) {
        if (args[at].type() != signature.params[at].type) return false;
    }
    return true;
}

Sentences sentences_of(const Problem& problem) {
    Sentences sentences;
    std::vector<std::string> names;
    for (const Parameter& parameter : problem.signature.params) names.push_back(parameter.name);
    std::size_t bytes = 0;
    for (const std::string& text : problem.constraints) {
        if (text.size() <= longest_sentence) bytes += text.size();
        if (sentences.size() == most_sentences || bytes > most_bytes) break;
        sentences.push_back(tokens_of(text.size() <= longest_sentence ? text : "", names));
    }
    return sentences;
}

Scope scope_of(const Signature& signature, const std::vector<Case>& examples) {
    Scope scope;
    for (const Parameter& parameter : signature.params) {
        const std::size_t at = scope.variables.size();
        scope.variables.push_back({parameter.name, parameter.type, at});
        CharSet& seen = scope.example_characters.emplace_back();
        if (!parameter.type.is_text()) continue;
        for (const Case& example : examples) {
            for (const std::string& text : example.args[at].strings()) seen |= characters_in(text);
        }
    }
    return scope;
}

// A letter that the constraints use only once gets its meaning elsewhere, so nothing here defines it.
std::vector<std::string> letters_used_twice(const Sentences& sentences, const Scope& scope) {
    std::string seen;
    std::vector<std::string> twice;
    for (const std::vector<Token>& sentence : sentences) {
        for (const Token& token : sentence) {
            if (token.kind != Token::Kind::Word || token.spelling.size() != 1) continue;
            if (token.spelling == "a" || token.spelling == "i" || token.spelling == "j") continue;
            const auto uses = std::count(seen.begin(), seen.end(), token.spelling[0]);
            if (uses < 2) seen += token.spelling;
            if (uses == 1 && !scope.knows(token.spelling)) twice.push_back(token.spelling);
        }
    }
    return twice;
}

// Goes round again while sentences define what an earlier one may have lacked.
void read_unread(const Sentences& sentences, Scope& scope, std::vector<Meaning>& meanings) {
    bool may_help = true;
    for (int round = 0; round < most_passes && std::exchange(may_help, false); ++round) {
        bool one_failed = false;
        for (std::size_t at = 0; at < sentences.size(); ++at) {
            if (meanings[at].understood || sentences[at].empty()) continue;
            const std::size_t known = scope.names.size() + scope.variables.size();
            meanings[at] = read_sentence(sentences[at], scope);
            may_help |= one_failed && scope.names.size() + scope.variables.size() > known;
            one_failed |= !meanings[at].understood;
        }
    }
}

// Adds the names that the prose defines, as "N is the number of elements in A". Tells if it did.
bool learn_from_prose(std::string_view prose, Scope& scope) {
    std::string passages;
    while (!prose.empty()) {
        const std::string_view passage =
            scan::take_front(prose, std::min(prose.find('.'), prose.size() - 1) + 1);
        for (const std::string_view sign :
             {"number of elements", "number of characters", "length of", "size of"}) {
            if (passage.find(sign) == std::string_view::npos) continue;
            passages += passage;
            break;
        }
    }
    Parser parser(tokens_of(passages), scope);
    parser.learn_names();
    const std::vector<Scope::Name>& names = parser.scope().names;
    const auto learnt = names.begin() + static_cast<std::ptrdiff_t>(scope.names.size());
    scope.names.insert(scope.names.begin(), learnt, names.end());  // so that the constraints' own win
    return learnt != names.end();
}

// A parameter that no sentence mentions is there under a slip of its name: N for n, or "costs".
bool correct_names(Sentences& sentences, const Scope& scope) {
    bool corrected = false;
    for (const Variable& variable : scope.variables) {
        std::vector<Token*> slips;
        bool is_mentioned = false;
        for (std::vector<Token>& sentence : sentences) {
            for (Token& token : sentence) {
                if (token.kind != Token::Kind::Word) continue;
                is_mentioned |= token.spelling == variable.name;
                if (token.word != "a" && is_slip_for(token.spelling, variable.name) &&
                    !scope.knows(token.spelling))
                    slips.push_back(&token);
            }
        }
        if (is_mentioned) continue;
        for (Token* slip : slips) slip->spelling = variable.name;
        corrected |= !slips.empty();
    }
    return corrected;
}

// Each pass may use the names of those before it. The surest sources of names come first: the
// constraints' own definitions, then the prose's, then a size such as "exactly N elements".
void read_in_passes(Sentences sentences, const std::string& prose, Scope scope, RuleBook& book) {
    std::fill(book.meanings.begin(), book.meanings.end(), Meaning());
    read_unread(sentences, scope, book.meanings);
    if (!book.is_complete()) {
        const bool learnt = learn_from_prose(prose, scope);
        if (correct_names(sentences, scope) || learnt) read_unread(sentences, scope, book.meanings);
        scope.open_names = letters_used_twice(sentences, scope);
        if (!scope.open_names.empty()) read_unread(sentences, scope, book.meanings);
    }
    book.variables = scope.variables;
}

// A format can be enforced only if the constraints say what each field holds, and where it ends.
bool is_vague(const Rule& format, const RuleBook& book) {
    for (std::size_t at = 0; at < format.others.size(); ++at) {
        const std::size_t field = format.others[at];
        std::optional<CharSet> alphabet = book.alphabet_of(field);
        if (book.demands(field, Rule::Kind::Numeral)) alphabet = characters_from('0', '9');
        for (const Rule* rule : book.rules_of(field, Rule::Kind::OneOf)) {
            alphabet = CharSet();
            for (const std::string& text : rule->texts) *alphabet |= characters_in(text);
        }
        const bool is_last = at + 1 == format.others.size();
        if (!alphabet || (!is_last && has(*alphabet, format.texts[at + 1][0]))) return true;
    }
    return false;
}

bool forget_vague_formats(const RuleBook& book, Sentences& sentences) {
    bool found = false;
    for (std::size_t at = 0; at < sentences.size(); ++at) {
        for (const Rule& rule : book.meanings[at].rules) {
            if (rule.kind != Rule::Kind::Format || !is_vague(rule, book)) continue;
            sentences[at].clear();
            found = true;
        }
    }
    return found;
}

// "Between 1 and 50" cannot be misread.
bool is_plain_range(const Meaning& meaning, const RuleBook& book) {
    for (const Condition& condition : meaning.conditions) {
        const Quantity& quantity = book.quantities[condition.slots[0]];
        if (condition.slots.size() > 1 || quantity.measure == Measure::Occurrences) return false;
    }
    return meaning.rules.empty();
}

// Examples are valid inputs, so a reading that refuses one is not what the author meant.
bool forget_refuted(RuleBook& book, Sentences& sentences) {
    bool found = false;
    for (const Case& example : book.examples) {
        const Input input(book, example.args);
        for (std::size_t at = 0; at < sentences.size(); ++at) {
            if (sentences[at].empty() || is_plain_range(book.meanings[at], book)) continue;
            const auto detail = input.fault(book.meanings[at]);
            if (!detail) continue;
            book.refutations[at] = "in " + example.name + ", " + *detail;
            sentences[at].clear();
            found = true;
        }
    }
    return found;
}

}  // namespace

RuleBook read_rules(const Problem& problem) {
    RuleBook book;
    book.parameters = problem.signature.params.size();
    book.meanings.resize(problem.constraints.size());
    book.refutations.resize(problem.constraints.size());
    for (const Case& example : problem.examples) {
        if (fits(example.args, problem.signature)) book.examples.push_back(example);
    }
    Sentences sentences = sentences_of(problem);
    std::string prose = problem.description;
    for (const std::string& note : problem.notes) prose += " " + note;
    prose.resize(std::min(prose.size(), longest_prose));

    const Scope scope = scope_of(problem.signature, book.examples);
    // Forgetting one sentence may change how the others read, so all are read again.
    for (int readings = 1;; ++readings) {
        read_in_passes(sentences, prose, scope, book);
        book.assign_slots();
        if (!forget_vague_formats(book, sentences) && !forget_refuted(book, sentences)) break;
        if (readings == most_readings) sentences.clear();
    }
    return book;
}

}  // namespace tckit::rules

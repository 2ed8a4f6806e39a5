#include "constraints/reading.h"

#include <algorithm>

#include "constraints/input.h"
#include "constraints/parser.h"

namespace tckit::rules {
namespace {

constexpr std::size_t longest_sentence = 1000;
constexpr std::size_t most_sentences = 200;
constexpr std::size_t longest_prose = 20'000;

using Sentences = std::vector<std::vector<Token>>;

bool fits(const Arguments& args, const Signature& signature) {
    if (args.size() != signature.params.size()) return false;
    for (std::size_t at = 0; at < args.size(); ++at) {
        if (args[at].type() != signature.params[at].type) return false;
    }
    return true;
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
std::vector<std::string> letters_used_twice(const Sentences& sentences) {
    std::string seen;
    std::vector<std::string> twice;
    for (const std::vector<Token>& sentence : sentences) {
        for (const Token& token : sentence) {
            if (token.kind != Token::Kind::Word || token.spelling.size() != 1) continue;
            if (token.spelling == "a" || token.spelling == "i" || token.spelling == "j") continue;
            const auto uses = std::count(seen.begin(), seen.end(), token.spelling[0]);
            if (uses < 2) seen += token.spelling;
            if (uses == 1) twice.push_back(token.spelling);
        }
    }
    return twice;
}

Meaning read_one(const std::vector<Token>& tokens, Scope& scope) {
    Parser parser(tokens, scope);
    Meaning meaning = parser.bullet();
    if (meaning.understood) scope = parser.scope();
    return meaning;
}

// After "sorted", "distinct pairs" or a format, an "i.e." often adds what the words left open.
bool leaves_nothing_open(const Meaning& meaning) {
    bool is_sorted = false;
    bool is_distinct = false;
    for (const Rule& rule : meaning.rules) {
        if (!rule.others.empty() && rule.kind != Rule::Kind::Tree) return false;
        is_sorted |= rule.kind == Rule::Kind::Ascending || rule.kind == Rule::Kind::Descending;
        is_distinct |= rule.kind == Rule::Kind::Distinct;
    }
    return !is_sorted || is_distinct;
}

// "X (i.e., Y)" says one thing twice, so reading either is enough.
Meaning read_restated(const std::vector<Token>& tokens, Scope& scope) {
    const auto word_is = [](std::string_view word) {
        return [=](const Token& token) { return token.word == word; };
    };
    const auto marker = std::find_if(tokens.begin(), tokens.end(), word_is("i.e."));
    if (marker == tokens.begin() || marker == tokens.end()) return {};
    const bool bracketed = marker[-1].word == "(";
    auto end = marker;
    for (int depth = 0; end != tokens.end() && end->word != "."; ++end) {
        depth += end->word == "(" ? 1 : end->word == ")" ? -1 : 0;
        if (depth < 0) break;
    }
    const auto start =
        marker[-1].kind == Token::Kind::Symbol && marker[-1].word != ")" && marker[-1].word != "]"
            ? marker - 1
            : marker;
    const auto rest = bracketed && end != tokens.end() ? end + 1 : end;
    std::vector<Token> outside(tokens.begin(), start);
    outside.insert(outside.end(), rest, tokens.end());
    Scope trial = scope;
    if (Meaning meaning = read_one(outside, trial); meaning.understood && leaves_nothing_open(meaning)) {
        scope = trial;
        return meaning;
    }
    // The restatement may cover only the last of several claims.
    for (auto token = tokens.begin(); token != start; ++token) {
        if (token->kind != Token::Kind::Word || token->word == "and" || token->word == "with") return {};
    }
    return tokens.end() - rest <= 1 ? read_one({marker + 1, end}, scope) : Meaning();
}

void read_unread(const Sentences& sentences, Scope& scope, std::vector<Meaning>& meanings) {
    for (std::size_t at = 0; at < sentences.size(); ++at) {
        if (meanings[at].understood || sentences[at].empty()) continue;
        meanings[at] = read_one(sentences[at], scope);
        if (!meanings[at].understood) meanings[at] = read_restated(sentences[at], scope);
    }
}

// A parameter that no sentence mentions is there under a slip of its name: N for n, or "costs".
void correct_names(Sentences& sentences, const Scope& scope) {
    const auto is_known = [&](const std::string& spelling) {
        bool known = false;
        for (const Variable& variable : scope.variables) known |= variable.name == spelling;
        for (const Scope::Name& name : scope.names) known |= name.spelling == spelling;
        return known;
    };
    for (const Variable& variable : scope.variables) {
        std::vector<Token*> slips;
        bool is_mentioned = false;
        for (std::vector<Token>& sentence : sentences) {
            for (Token& token : sentence) {
                if (token.kind != Token::Kind::Word) continue;
                is_mentioned |= token.spelling == variable.name;
                if (token.word != "a" && is_slip_for(token.spelling, variable.name) &&
                    !is_known(token.spelling))
                    slips.push_back(&token);
            }
        }
        for (Token* slip : slips) slip->spelling = is_mentioned ? slip->spelling : variable.name;
    }
}

// Each pass may use the names of those before it. The surest sources of names come first: the
// constraints' own definitions, then the prose's, then a size such as "exactly N elements".
void read_in_passes(Sentences sentences, const std::string& prose, Scope scope, RuleBook& book) {
    std::fill(book.meanings.begin(), book.meanings.end(), Meaning());
    read_unread(sentences, scope, book.meanings);
    read_unread(sentences, scope, book.meanings);
    if (!book.is_complete()) {
        Parser parser(tokens_of(prose), scope);
        parser.learn_names();
        const std::vector<Scope::Name>& names = parser.scope().names;
        const auto learnt = names.begin() + static_cast<std::ptrdiff_t>(scope.names.size());
        scope.names.insert(scope.names.begin(), learnt, names.end());  // the latest name wins
        correct_names(sentences, scope);
        read_unread(sentences, scope, book.meanings);
        scope.open_names = letters_used_twice(sentences);
        read_unread(sentences, scope, book.meanings);
        read_unread(sentences, scope, book.meanings);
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
    Sentences sentences;
    for (const std::string& text : problem.constraints) {
        if (sentences.size() == most_sentences) break;
        sentences.push_back(tokens_of(text.size() <= longest_sentence ? text : ""));
    }
    std::string prose = problem.description;
    for (const std::string& note : problem.notes) prose += " " + note;
    prose.resize(std::min(prose.size(), longest_prose));

    const Scope scope = scope_of(problem.signature, book.examples);
    do {
        read_in_passes(sentences, prose, scope, book);
        book.assign_slots();
    } while (forget_vague_formats(book, sentences) || forget_refuted(book, sentences));
    return book;
}

}  // namespace tckit::rules

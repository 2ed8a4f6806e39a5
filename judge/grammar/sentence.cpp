#include "grammar/sentence.h"

namespace tckit::rules {
namespace {

using Tokens = std::vector<Token>;

Meaning read_plainly(const Tokens& tokens, Scope& scope) {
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
struct Restated {
    Tokens claim;
    Tokens restatement;  // empty if it may cover only a part of the claim
};

std::optional<Restated> split_restated(const Tokens& tokens) {
    Cursor cursor(tokens);
    Restated parts;
    bool is_one_claim = true;
    while (!cursor.sees("(/,/./;/-? i.e.")) {
        if (cursor.at_end()) return std::nullopt;
        is_one_claim &=
            (cursor.peek().kind == Token::Kind::Word || cursor.sees("-")) && !cursor.sees("and/with");
        parts.claim.push_back(cursor.take());
    }
    cursor.eat("(/,/./;/-? i.e.");
    for (int depth = 0; !cursor.sees_end() && !(depth == 0 && cursor.sees(")"));) {
        depth += cursor.sees("(") ? 1 : cursor.sees(")") ? -1 : 0;
        parts.restatement.push_back(cursor.take());
    }
    cursor.eat(".? )");
    cursor.eat(cursor.peek(1).kind == Token::Kind::End ? "." : "");
    if (!is_one_claim || !cursor.at_end()) parts.restatement.clear();
    while (!cursor.at_end()) parts.claim.push_back(cursor.take());
    return parts;
}

}  // namespace

Meaning read_sentence(const Tokens& tokens, Scope& scope) {
    if (Meaning whole = read_plainly(tokens, scope); whole.understood) return whole;
    const auto parts = split_restated(tokens);
    if (!parts) return {};
    Scope trial = scope;
    Meaning claim = read_plainly(parts->claim, trial);
    if (!claim.understood) return read_plainly(parts->restatement, scope);
    if (!leaves_nothing_open(claim)) return {};
    scope = trial;
    return claim;
}

}  // namespace tckit::rules

// Letters such as i and j: which names are indexes, and over what they run.

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {
namespace {

// Other letters are indexes only where a "for" says so. An unknown n is a size.
constexpr std::string_view usual_indexes = "i/j/k";
constexpr std::string_view other_indexes = "u/v/x/y/r/c/p/q/t";
constexpr Wide longest_range = 100'000;  // of a letter that indexes nothing

void find_letters(const Syntax& syntax, bool in_index, const Context& context,
                  std::vector<std::string>& found) {
    if (syntax.head == "name" && in_index && is_among(syntax.token.spelling, usual_indexes) &&
        named(syntax.token, context).empty())
        found.push_back(syntax.token.spelling);
    for (std::size_t at = 0; at < syntax.parts.size(); ++at) {
        const bool is_index = at == 1 && syntax.head == "nth";
        const Token& token = syntax[at].token;
        if (is_index && is_among(token.spelling, other_indexes) && named(token, context).empty())
            found.push_back(token.spelling);
        find_letters(syntax[at], in_index || is_index, context, found);
    }
}

struct Use {
    std::size_t which;
    std::optional<Formula> count;  // of the first thing that it indexes
};

// The free indexes in the order in which they must nest: in G[j][i], j is the outer one.
void find_uses(const Formula& part, std::vector<std::size_t>& bound, std::vector<Use>& uses) {
    if (part.binds_index()) {
        find_uses(part[0], bound, uses);
        bound.push_back(part.which);
        find_uses(part[1], bound, uses);
        return bound.pop_back();
    }
    for (const Formula& operand : part.operands) find_uses(operand, bound, uses);
    if (part.op == Op::Index && !has_item(bound, part.which) &&
        !any_item(uses, [&](const Use& use) { return use.which == part.which; }))
        uses.push_back({part.which, std::nullopt});
    if (part.op != Op::Item && part.op != Op::Character) return;
    for (std::size_t at = 0; at < uses.size(); ++at) {
        const std::size_t which = uses[at].which;
        if (uses[at].count || !has_free_index(part[1], which) || has_free_index(part[0], which)) continue;
        Formula count = formula(part.op == Op::Item ? Op::Size : Op::Length, {part[0]});
        for (const std::size_t inner : bound) count = substituted(std::move(count), inner, constant(0));
        uses.erase(uses.begin() + static_cast<std::ptrdiff_t>(at--));
        uses.push_back({which, std::move(count)});
    }
}

std::vector<Use> uses_in(const Formula& whole) {
    std::vector<std::size_t> bound;
    std::vector<Use> uses;
    find_uses(whole, bound, uses);
    return uses;
}

std::optional<Formula> indexed_count(const Formula& claim, std::size_t which) {
    for (const Use& use : uses_in(claim)) {
        if (use.which == which) return use.count;
    }
    return std::nullopt;
}

// The least and greatest value that one comparison allows the index.
struct Reach {
    std::optional<Formula> low, high;
};

Reach reach_in(const Formula& claim, const Formula& letter) {
    if (claim.op == Op::Between && claim[0] == letter) return {claim[1], claim[2]};
    if (claim.op != Op::Less && claim.op != Op::AtMost) return {};
    const Formula gap = constant(claim.op == Op::Less ? 1 : 0);
    if (claim[0] == letter) return {std::nullopt, claim[1] - gap};
    return claim[1] == letter ? Reach{claim[0] + gap, std::nullopt} : Reach{};
}

bool are_tied(const Formula& a, const Formula& b, const RuleBook& book) {
    const auto leader = [&](Formula size) {
        for (int step = 0; step < 3; ++step) {
            for (const Rule& rule : book.rules) {
                const Formula& core = core_of(rule.claim);
                if (core.op == Op::Equal && core[0].op == size.op && !size.operands.empty() &&
                    size[0].is_path() && core[0][0].place == size[0].place && covers_place(core[0][0]))
                    size = core[1];
            }
        }
        return size;
    };
    return leader(a) == leader(b);
}

// Takes out of the condition what only says that the index is valid, so that the rule is seen to cover all.
Formula without_validity(const Formula& condition, const Formula& letter, const Formula& count,
                         const RuleBook& book) {
    const auto of_part = [&](const Formula& part) { return without_validity(part, letter, count, book); };
    if (condition.op == Op::And) return every(condition.operands, of_part);
    const auto [low, high] = reach_in(condition, letter);
    // From 1 to N, the author counts from 1.
    require(!(low == constant(1) && high && are_tied(*high, count, book)));
    const bool is_valid =
        (low || high) && (!low || low == constant(0)) && (!high || are_tied(*high + 1, count, book));
    return is_valid ? truth(true) : condition;
}

Formula count_in_condition(const Formula& condition, const Formula& letter) {
    std::optional<Formula> low, high;
    for (const Formula& part : condition.op == Op::And ? condition.operands : std::vector{condition}) {
        const Reach reach = reach_in(part, letter);
        if (reach.low) low = reach.low;
        if (reach.high) high = reach.high;
    }
    require(low && high && !(low->constant < 0) && high->constant < longest_range);
    return *high + 1;
}

}  // namespace

std::size_t index_for(std::string_view letter) {
    return code_of(letter.back()) + (letter.size() > 1 ? 128 : 0);
}

std::vector<std::string> implicit_letters(const Syntax& sentence, Scope& scope) {
    std::vector<std::string> found;
    find_letters(sentence, false, {scope}, found);
    return found;
}

// (for (letters NAMES CONDITION) CLAIM)
Formula quantified(const Syntax& syntax, const Context& context) {
    const Syntax &letters = syntax[0], &body = syntax[1];
    std::vector<std::string> mine;
    const bool are_listed = !letters[0].is_absent();
    for (const Token& token : letters[are_listed ? 0 : 1].leaves()) {
        const bool is_letter = are_listed || (token.may_be_name && named(token, {context.scope}).empty());
        if (is_letter && !has_item(mine, token.spelling)) mine.push_back(token.spelling);
    }
    Context inner = context;
    for (const std::string& letter : mine) {
        require(letter.size() == 1 || letter[0] == '@');
        inner.letters.push_back(letter);
    }
    Formula condition, said;
    // Either may define a name for the other.
    if (!context.scope.attempt(
            [&] { condition = claim(letters[1], inner.supposing()), said = claim(body, inner); }))
        said = claim(body, inner), condition = claim(letters[1], inner.supposing());
    std::vector<Loop> unindexed;
    for (const std::string& letter : mine) {
        const std::size_t which = index_for(letter);
        if (const std::optional<Formula> count = indexed_count(both(said, condition), which)) {
            condition = without_validity(condition, index(which), *count, context.scope.book);
        } else {
            unindexed.push_back({which, count_in_condition(condition, index(which))});
        }
    }
    const Formula whole = for_each({{}, unindexed, std::move(condition)}, std::move(said));
    return closed(whole, [&](std::size_t which) {
        return any_item(mine, [&](const std::string& letter) { return index_for(letter) == which; });
    });
}

// (letter-count NAME CLAIM) is the number of the letter's values for which the claim holds.
Referents letter_count(const Syntax& syntax, const Context& context) {
    const std::string& letter = syntax[0].token.spelling;
    require(letter.size() == 1 && named(syntax[0].token, {context.scope}).empty());
    Context inner = context.supposing();
    inner.letters.push_back(letter);
    const Formula said = claim(syntax[1], inner);
    const std::optional<Formula> count = indexed_count(said, index_for(letter));
    require(count.has_value());
    return {{{formula(Op::Sum, {gathered({{}, {{index_for(letter), *count}}, said}, constant(1))})}}};
}

Referent over_letters(Referent member) {
    std::vector<Loop> loops;
    for (const auto& [which, count] : uses_in(member.value)) {
        const auto is_its = [letter = which](const Loop& loop) { return loop.which == letter; };
        if (count && !any_item(member.loops, is_its)) loops.push_back({which, *count});
    }
    member.loops.insert(member.loops.begin(), loops.begin(), loops.end());
    return member;
}

Formula closed(Formula claim, const std::function<bool(std::size_t)>& is_mine) {
    if (claim.op == Op::And)
        return every(claim.operands, [&](const Formula& part) { return closed(part, is_mine); });
    const std::vector<Use> uses = uses_in(claim);
    for (std::size_t at = uses.size(); at-- > 0;) {
        if (!is_mine(uses[at].which)) continue;
        require(uses[at].count.has_value());
        claim = for_all(uses[at].which, *uses[at].count, std::move(claim));
    }
    return claim;
}

}  // namespace tckit::grammar

// The parts of a bullet that only introduce a name or an index.
#include "grammar/parser.h"

namespace tckit::rules {
namespace {

constexpr std::size_t most_names = 32;

constexpr std::string_view different_indices =
    ",? where/when/if/with i !=|,? such that i !=|, i !=|( i !=|,? where/when/if i be not equal to|"
    ",? where/when/if i be distinct from";

}  // namespace

bool Scope::knows(std::string_view spelling) const {
    bool known = false;
    for (const Variable& variable : variables) known |= variable.name == spelling;
    for (const Name& name : names) known |= name.spelling == spelling;
    return known;
}

void Parser::learn_names() {
    for (; !cursor_.at_end(); cursor_.take()) {
        const std::size_t start = cursor_.position;
        attempts_ = 0;
        attempt([&] {
            return definition() && scope_.names.back().value.op == Op::Quantity && cursor_.sees("./,/)");
        });
        cursor_.position = start;
    }
}

// A name is used before it is defined, so ", where N is the length of S" is read first, and removed.
void Parser::take_definitions() {
    while (!cursor_.at_end()) {
        const std::size_t start = cursor_.position;
        const bool bracketed = cursor_.sees("(");
        const bool found = cursor_.sees(",/(? where") && attempt([&] {
                               eat(",/(? where");
                               if (!definition()) return false;
                               while (attempt([&] { return eat(",? and|,") && definition(); })) continue;
                               return bracketed ? eat(")") : cursor_.at_end() || cursor_.sees(",/./(");
                           });
        found ? cursor_.erase_back_to(start) : static_cast<void>(cursor_.take());
    }
    cursor_.position = 0;
}

bool Parser::definition() {
    const Token& name = cursor_.peek();
    if (name.kind != Token::Kind::Word || name.spelling.empty() || scope_.names.size() >= most_names)
        return false;
    for (const Variable& variable : scope_.variables) {
        if (variable.name == name.spelling) return false;
    }
    cursor_.take();
    const auto value = eat("be equal to|be/=/denote/equal") ? expression() : std::nullopt;
    if (!value) return false;
    for (const Scope::Name& known : scope_.names) {
        const bool same = known.value.op == Op::Quantity && known.value.quantity == value->quantity;
        if (known.spelling == name.spelling && same) return true;
    }
    scope_.names.push_back({name.spelling, *value});
    return true;
}

// An index runs over all its values anyway, so "for each valid i" is removed.
void Parser::take_quantifiers() {
    while (!cursor_.at_end()) {
        const std::size_t start = cursor_.position;
        if (eat("0-based")) {
            zero_based_ = true;
        } else if (attempt([&] { return quantifier(); })) {
            if (start == 0) eat(",/:");
        } else if (attempt([&] {
                       return (eat(different_indices) && eat("j )?")) ||
                              eat(", where i and j be distinct ,?");
                   })) {
            off_diagonal_ = true;
            if (start == 0) eat(",");
        } else {
            cursor_.take();
            continue;
        }
        cursor_.erase_back_to(start);
    }
    cursor_.position = 0;
}

bool Parser::quantifier() {
    if (!eat(",? for each/all/any valid/possible? two? pair/value? of?")) return false;
    const bool different = eat("distinct");
    if (!eat("valid? index? (? i/j/k")) return false;
    eat(",/and j )?");
    off_diagonal_ |= different;
    if (!eat(",? between/from 0 and/to")) return true;
    const auto last = expression();
    return last && last->op == Op::Subtract && last->operands[1].constant == 1;
}

}  // namespace tckit::rules

// What the head of a tree stands for. Each file of meanings ends in its part of this one table.
#pragma once

#include <span>
#include <variant>

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {

// The roles of a head. One may have several: "and" joins both claims and predicates.
using AsClaim = Formula (*)(const Syntax&, const Context&);
using AsPredicate = Formula (*)(const Syntax&, const Referent& one, const Context&);
using AsCollective = Formula (*)(const Syntax&, const Referents& all, const Context&);
using AsTerm = Referents (*)(const Syntax&, const Context&);
using AsChange = Referent (*)(const Syntax&, Referent, const Context&);  // of each referent of its last part
using AsAlphabet = CharSet (*)(const Syntax&);

struct Head {
    std::string_view names;  // with spaces between them

    // Nothing for a mere mark, which the head above it reads.
    std::variant<std::monostate, AsClaim, AsPredicate, AsCollective, AsTerm, AsChange, AsAlphabet> role = {};
};

extern const std::span<const Head> claim_heads, aside_heads, predicate_heads, tally_heads, collective_heads,
    term_heads, measure_heads, alphabet_heads, template_heads, figure_heads, structure_heads, promise_heads,
    answer_heads;

// The entries of that name. A row of the grammar whose head has none does not load.
std::span<const Head> heads_named(std::string_view name);

// Null if the tree cannot play that role.
template <class Role>
Role role_of(const Syntax& syntax) {
    for (const Head& head : heads_named(syntax.head)) {
        if (const Role* role = std::get_if<Role>(&head.role)) return *role;
    }
    return nullptr;
}

template <class Role, class... Rest>
auto dispatch(const Syntax& syntax, const Rest&... rest) {
    const Role role = role_of<Role>(syntax);
    require(role != nullptr);
    return role(syntax, rest...);
}

// What `read` makes of the phrase, which is in hand meanwhile.
template <class Read>
auto with_in_hand(const Syntax& phrase, const Context& context, const Read& read) {
    const Stretch outer = context.scope.in_hand;
    if (!phrase.stretch.is_empty()) context.scope.in_hand = phrase.stretch;
    auto meaning = read();
    context.scope.in_hand = outer;
    return meaning;
}

}  // namespace tckit::grammar

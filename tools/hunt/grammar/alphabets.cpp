// Sets of characters, and where they may stand in a string.
#include "hunt/grammar/heads.h"

namespace tckit::grammar {
namespace {

// Of a character, or of (code NUMBER).
std::size_t code_in(const Syntax& syntax) {
    if (syntax.head == "code") {
        require(syntax[0].head == "number" && syntax[0].token.number < 256);
        return static_cast<std::size_t>(floor_of(syntax[0].token.number));
    }
    require(syntax.token.spelling.size() == 1);
    return code_of(syntax.token.spelling[0]);
}

CharSet run_of_characters(const Syntax& syntax) {
    const CharSet run = characters_from(code_in(syntax[0]), code_in(syntax[1]));
    require(run.any());
    return run;
}

// In "letters and dots ('a'-'z', '.')" the bracket is about both, which another tree has.
CharSet narrowed(const Syntax& syntax) {
    const CharSet chosen = characters(syntax[1]);
    require((chosen & ~characters(syntax[0])).none());
    return chosen;
}

constexpr Head alphabet_table[] = {
    {"text word code", [](const Syntax& syntax) { return CharSet().set(code_in(syntax)); }},
    {"spelled", [](const Syntax& syntax) { return characters_in(syntax[0].token.spelling); }},
    {"union", [](const Syntax& syntax) { return characters(syntax[0]) | characters(syntax[1]); }},
    {"except", [](const Syntax& syntax) { return ~characters(syntax[0]); }},
    {"from-to", run_of_characters},
    {"narrowed", narrowed},
    {"leading trailing doubled preceded followed"},  // of spacing
};

}  // namespace

const std::span<const Head> alphabet_heads = alphabet_table;

CharSet characters(const Syntax& syntax) {
    return dispatch<AsAlphabet>(syntax);
}

Formula spacing(const CharSet& set, const Syntax& where, const Formula& text) {
    if (where.head == "and") return both(spacing(set, where[0], text), spacing(set, where[1], text));
    const CharSet beside = where.parts.empty() ? ~set : characters(where[0]);
    const auto is_in = [&](Formula at, const CharSet& allowed) {
        return among(character_of(text, std::move(at)), allowed);
    };
    if (where.head == "leading") return is_in(constant(0), ~set);
    if (where.head == "trailing") return is_in(length_of(text) - 1, ~set);
    const Term each = characters_of({text});
    const Formula at = index(each.loops[0].which);
    const Formula neighbour = where.head == "preceded" ? at - 1 : at + 1;
    Formula kept = for_each(each, either(is_in(at, ~set), is_in(neighbour, beside)));
    if (where.head == "doubled") return kept;
    return both(spacing(set, {where.head == "preceded" ? "leading" : "trailing"}, text), std::move(kept));
}

Formula part_of_text(std::string_view kind, const Formula& part, const Formula& text) {
    const bool is_quoted = part.op == Op::Text;
    const Formula length = is_quoted ? constant(part.text.size()) : length_of(part);
    const Formula room = length_of(text) - length;
    const Formula start = kind == "prefix"   ? constant(0)
                          : kind == "suffix" ? room
                                             : index(first_own_index - 2);
    const auto at = [&](const Formula& offset) {
        return character_of(text, kind == "prefix" ? offset : start + offset);
    };
    Formula stands = truth(true);
    for (std::size_t offset = 0; offset < part.text.size(); ++offset)
        stands =
            both(std::move(stands), among(at(constant(offset)), characters_in(part.text.substr(offset, 1))));
    if (!is_quoted) {
        const Term each = characters_of({part});
        stands = for_each(each, equal(each.value, at(index(each.loops[0].which))));
    }
    if (kind == "substring") stands = negated(for_all(start.which, room + 1, negated(std::move(stands))));
    return both(at_most(length, length_of(text)), std::move(stands));
}

}  // namespace tckit::grammar

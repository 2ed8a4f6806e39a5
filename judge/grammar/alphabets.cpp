// Sets of characters (text, union, from-to, codes, spelled, narrowed), and where in a string they may not
// stand.
#include "grammar/meaning.h"

namespace tckit::grammar {
namespace {

std::size_t code_in(const Syntax& syntax) {
    require(syntax.parts.empty() && syntax.token.spelling.size() == 1);
    return code_of(syntax.token.spelling[0]);
}

std::size_t ascii_code(const Syntax& syntax) {
    require(syntax.head == "number" && syntax.token.number.is_exact() && syntax.token.number < 256);
    return static_cast<std::size_t>(syntax.token.number.integer());
}

}  // namespace

CharSet characters(const Syntax& syntax) {
    if (syntax.head == "union") return characters(syntax[0]) | characters(syntax[1]);
    if (syntax.head == "spelled") return characters_in(syntax[0].token.spelling);
    if (syntax.head == "codes") return characters_from(ascii_code(syntax[0][0]), ascii_code(syntax[0][1]));
    if (syntax.head == "narrowed") {
        // In "letters and dots ('a'-'z', '.')" the bracket is about both, which another tree has.
        const CharSet listed = characters(syntax[1]);
        require((listed & ~characters(syntax[0])).none());
        return listed;
    }
    if (syntax.head != "from-to") return characters_from(code_in(syntax), code_in(syntax));
    const CharSet range = characters_from(code_in(syntax[0]), code_in(syntax[1]));
    require(range.any());
    return range;
}

Formula spacing(const CharSet& set, const Syntax& where, const Formula& text) {
    if (where.head == "and") return both(spacing(set, where[0], text), spacing(set, where[1], text));
    const auto is_other = [&](Formula at) { return among(character_of(text, std::move(at)), ~set); };
    if (where.head == "leading") return is_other(constant(0));
    if (where.head == "trailing")
        return is_other(formula(Op::Subtract, {formula(Op::Length, {text}), constant(1)}));
    const Term each = characters_of({text});
    const Formula at = index(each.loops[0].which);
    return for_each(each, either(is_other(at), is_other(formula(Op::Add, {at, constant(1)}))));
}

Formula holds_text(const Formula& text, const std::string& part) {
    require(part.size() > 1);
    const std::size_t which = characters_of({text}).loops[0].which;
    Formula differs = truth(false);
    for (std::size_t at = 0; at < part.size(); ++at) {
        const Formula character = character_of(text, formula(Op::Add, {index(which), constant(at)}));
        differs = either(std::move(differs), among(character, ~characters_in(part.substr(at, 1))));
    }
    const Formula starts = formula(Op::Subtract, {formula(Op::Length, {text}), constant(part.size() - 1)});
    return negated(for_all(which, starts, std::move(differs)));
}

}  // namespace tckit::grammar

#include "markup/tags.h"

#include <charconv>

#include "base/scan.h"
#include "markup/decode.h"

namespace tckit {
namespace {

struct NamedEntity {
    std::string_view name;
    std::string_view text;
};

// Those that statements use. Any other stays as it is written, which only prose can suffer from.
constexpr NamedEntity named_entities[] = {
    {"quot", "\""},  {"nbsp", " "},     {"lt", "<"},       {"gt", ">"},     {"amp", "&"},    {"apos", "'"},
    {"ensp", " "},   {"emsp", " "},     {"thinsp", " "},   {"le", "≤"},     {"ge", "≥"},     {"ne", "≠"},
    {"minus", "-"},  {"times", "×"},    {"divide", "÷"},   {"plusmn", "±"}, {"middot", "·"}, {"sdot", "⋅"},
    {"deg", "°"},    {"sup2", "²"},     {"sup3", "³"},     {"frac12", "½"}, {"radic", "√"},  {"infin", "∞"},
    {"sum", "∑"},    {"pi", "π"},       {"alpha", "α"},    {"beta", "β"},   {"theta", "θ"},  {"larr", "←"},
    {"rarr", "→"},   {"ndash", "–"},    {"mdash", "—"},    {"lsquo", "‘"},  {"rsquo", "’"},  {"ldquo", "“"},
    {"rdquo", "”"},  {"bull", "•"},     {"copy", "©"},     {"eacute", "é"}, {"auml", "ä"},   {"ouml", "ö"},
    {"uuml", "ü"},   {"shy", "\u00AD"}, {"hellip", "..."}, {"sup1", "¹"},   {"leq", "≤"},    {"geq", "≥"},
    {"lfloor", "⌊"}, {"rfloor", "⌋"},   {"lceil", "⌈"},    {"rceil", "⌉"}};

std::string numbered_entity(std::string_view digits) {
    const int base = scan::take_prefix(digits, "x") || scan::take_prefix(digits, "X") ? 16 : 10;
    unsigned code = 0;
    const auto [end, failure] = std::from_chars(digits.data(), scan::end_of(digits), code, base);
    if (failure != std::errc() || end != scan::end_of(digits)) return "";
    return code == '\r' ? " " : code == 0 ? "\uFFFD" : utf8_of(code);
}

std::string named_entity(std::string_view name) {
    for (const NamedEntity& entity : named_entities)
        if (entity.name == name) return std::string(entity.text);
    return "";
}

}  // namespace

std::optional<std::string> take_entity(std::string_view& text) {
    std::string_view rest = text;
    if (!scan::take_prefix(rest, "&")) return std::nullopt;
    const bool numbered = scan::take_prefix(rest, "#");
    const std::string_view word = scan::take_word(rest);
    if (!scan::take_prefix(rest, ";")) return std::nullopt;
    const std::string character = numbered ? numbered_entity(word) : named_entity(word);
    if (character.empty()) return std::nullopt;
    text = rest;
    return std::string(plain_form_of(character));
}

}  // namespace tckit

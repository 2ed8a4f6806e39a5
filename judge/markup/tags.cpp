#include "markup/tags.h"

#include "base/scan.h"

namespace tckit {
namespace {

struct KnownTag {
    std::string_view name;
    TagRole role;
};

using enum TagRole;

// The commonest come first.
constexpr KnownTag known_tags[] = {{"td", Cell},
                                   {"tr", Line},
                                   {"table", Line},
                                   {"tbody", Line},
                                   {"pre", Preformatted},
                                   {"b", Inline},
                                   {"p", Paragraph},
                                   {"br", Break},
                                   {"li", Item},
                                   {"span", Inline},
                                   {"div", Line},
                                   {"i", Inline},
                                   {"tt", Inline},
                                   {"a", Inline},
                                   {"u", Inline},
                                   {"font", Inline},
                                   {"code", Inline},
                                   {"sub", Inline},
                                   {"type", Inline},
                                   {"wbr", Inline},
                                   {"em", Emphasis},
                                   {"strong", Strong},
                                   {"c", Value},
                                   {"sup", Superscript},
                                   {"img", Image},
                                   {"ul", BulletList},
                                   {"ol", NumberedList},
                                   {"dl", Line},
                                   {"dt", Line},
                                   {"dd", Line},
                                   {"th", Cell},
                                   {"h1", Paragraph},
                                   {"h2", Paragraph},
                                   {"h3", Paragraph},
                                   {"h4", Paragraph},
                                   {"h5", Paragraph},
                                   {"h6", Paragraph},
                                   {"hr", Paragraph},
                                   {"center", Line},
                                   {"section", Line},
                                   {"article", Line},
                                   {"header", Line},
                                   {"footer", Line},
                                   {"nav", Line},
                                   {"main", Line},
                                   {"summary", Line},
                                   {"blockquote", Paragraph},
                                   {"script", Hidden},
                                   {"style", Hidden},
                                   {"title", Hidden}};

TagRole role_of_tag(std::string_view name) {
    for (const KnownTag& tag : known_tags)
        if (name.size() == tag.name.size() && scan::is_phrase(name, tag.name)) return tag.role;
    return Unknown;
}

// Gives up at any `<`, even in a quoted value, so that no byte is looked at for two tags.
std::size_t attributes_length(std::string_view text) {
    char quote = '\0';
    for (std::size_t i = 0; i < text.size() && text[i] != '<'; ++i) {
        if (quote != '\0') {
            if (text[i] == quote) quote = '\0';
        } else if (text[i] == '>') {
            return i;
        } else if (i > 0 && text[i - 1] == '=' && scan::is_one_of(text[i], "\"'")) {
            quote = text[i];
        }
    }
    return scan::npos;
}

}  // namespace

std::optional<Tag> take_tag(std::string_view& text) {
    std::string_view rest = text;
    if (!scan::take_prefix(rest, "<")) return std::nullopt;
    Tag tag;
    tag.closes = scan::take_prefix(rest, "/");
    if (!scan::is_letter(scan::at(rest)) && !scan::is_one_of(scan::at(rest), "!?")) return std::nullopt;
    tag.name = scan::take_word(rest);
    const bool name_ends = scan::is_space(scan::at(rest)) || scan::is_one_of(scan::at(rest), "/>");
    const std::size_t length = attributes_length(rest);
    if (length == scan::npos || (!name_ends && !scan::is_one_of(scan::at(rest), "-:!?"))) return std::nullopt;
    if (name_ends) tag.role = role_of_tag(tag.name);
    tag.attributes = rest.substr(0, length);
    text = rest.substr(length + 1);
    return tag;
}

}  // namespace tckit

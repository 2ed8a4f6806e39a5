#include "markup/tags.h"

#include "markup/vocabulary.h"

namespace tckit {
namespace {

// The commonest come first.
const Synonyms<TagRole> known_tags[] = {
    {TagRole::Cell, {"td", "th"}},
    {TagRole::Line, {"tr", "table", "tbody", "div", "dl", "dt", "dd"}},
    {TagRole::Preformatted, {"pre"}},
    {TagRole::Inline, {"b", "span", "i", "tt", "a", "u", "font", "code", "type", "wbr"}},
    {TagRole::Paragraph, {"p", "h1", "h2", "h3", "h4", "h5", "h6", "hr", "blockquote"}},
    {TagRole::Break, {"br"}},
    {TagRole::Item, {"li"}},
    {TagRole::Script, {"sub", "sup"}},
    {TagRole::Emphasis, {"em"}},
    {TagRole::Strong, {"strong"}},
    {TagRole::Literal, {"c"}},
    {TagRole::Image, {"img"}},
    {TagRole::BulletList, {"ul"}},
    {TagRole::NumberedList, {"ol"}},
    {TagRole::Line, {"center", "section", "article", "header", "footer", "nav", "main", "summary"}},
    {TagRole::Hidden, {"script", "style", "title"}}};

std::string take_unescaped(std::string_view& text) {
    const std::optional<std::string> character = take_entity(text);
    return character ? *character : std::string(scan::take_front(text, 1));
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

// A signed number or a word, with nothing run on after it, needs no brackets.
bool is_simple_script(std::string_view text) {
    text = text.substr(0, 200);
    std::string script;
    while (!text.empty()) {
        const std::optional<Tag> tag = take_tag(text);
        if (!tag) script += take_unescaped(text);
        if (tag && tag->role == TagRole::Script && !tag->closes) return false;
        if (tag && tag->role == TagRole::Script) break;
    }
    std::string_view rest = scan::trim(script);
    scan::take_mark(rest, '-');
    if (scan::take_digits(rest).empty()) scan::take_word(rest);
    return rest.empty() && !scan::is_digit(scan::at(text));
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
    std::string_view name = tag.name;
    if (const TagRole* role = take_synonym(name, known_tags); role != nullptr && name_ends) tag.role = *role;
    tag.attributes = rest.substr(0, length);
    text = rest.substr(length + 1);
    return tag;
}

std::string attribute_of(const Tag& tag, std::string_view name) {
    for (std::string_view rest = scan::trim_start(tag.attributes); !rest.empty();
         rest = scan::trim_start(rest)) {
        const std::string_view key = scan::take_front(rest, rest.find_first_of("= \t\n"));
        if (!scan::take_prefix(rest = scan::trim_start(rest), "=")) continue;
        rest = scan::trim_start(rest);
        const std::string_view quote = scan::take_front(rest, scan::is_one_of(scan::at(rest), "\"'") ? 1 : 0);
        std::string_view written =
            scan::take_front(rest, rest.find_first_of(quote.empty() ? " \t\n" : quote));
        scan::take_front(rest, quote.size());
        if (!scan::is_phrase(key, name)) continue;
        std::string value;
        while (!written.empty()) value += take_unescaped(written);
        return value;
    }
    return "";
}

std::string picture_text(std::string_view address) {
    address = scan::trim(address);
    if (address.empty() || address.starts_with("data:")) return "[picture]";  // that is the picture itself
    std::string text = "[picture: ";
    for (const char c : address) text += scan::is_space(c) ? "%20" : std::string(1, c);
    return text + "]";
}

std::string Scripts::text_for(const Tag& tag, std::string_view after) {
    if (!tag.closes) {
        open_ += is_simple_script(after) ? ' ' : ')';
        return std::string(scan::is_phrase(tag.name, "sup") ? "^" : "_") + (open_.back() == ')' ? "(" : "");
    }
    const bool in_brackets = open_.ends_with(')');
    if (!open_.empty()) open_.pop_back();
    return in_brackets ? ")" : "";
}

}  // namespace tckit

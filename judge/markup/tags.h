// HTML's tags, by what they do to the text around them, and its character references.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace tckit {

enum class TagRole : std::uint8_t {
    Unknown,  // perhaps no tag at all: vector<int>, "<x>"
    Inline,
    Emphasis,
    Strong,
    Literal,  // <c>, which gettc puts around values
    Script,   // <sup> and <sub>
    Image,
    Break,
    Cell,
    Line,
    Paragraph,
    Preformatted,
    BulletList,
    NumberedList,
    Item,
    Hidden,
};

struct Tag {
    TagRole role = TagRole::Unknown;
    bool closes = false;
    std::string_view name;
    std::string_view attributes;
};

// Takes the tag that starts `text`, if one does.
std::optional<Tag> take_tag(std::string_view& text);

// Takes the character reference that starts `text` (&lt; &#60; &#x3C;) and returns it in UTF-8.
// An invisible character comes back in its plain form, as from decode.
std::optional<std::string> take_entity(std::string_view& text);

// Without its quotes, and empty if the tag has no such attribute. `name` is in lower case.
std::string attribute_of(const Tag& tag, std::string_view name);

// What stands for a picture in plain text: [picture: ADDRESS]
std::string picture_text(std::string_view address);

// Superscripts and subscripts as plain text: 10^-9, 2^(n-1), A_i, A_(i+1).
class Scripts {
public:
    // What stands for this tag, given the text that follows it.
    std::string text_for(const Tag& tag, std::string_view after);

private:
    std::string open_;  // for each, the bracket that closes it or a space
};

}  // namespace tckit

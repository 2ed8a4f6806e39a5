// HTML tags, by what they do to the text around them.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace tckit {

enum class TagRole : std::uint8_t {
    Unknown,  // perhaps no tag at all: vector<int>, "<x>"
    Inline,
    Emphasis,
    Strong,
    Value,  // <c>, which gettc puts around values
    Superscript,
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

}  // namespace tckit

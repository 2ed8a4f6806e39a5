#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tckit {

// U+FFFD for a number that is no character.
std::string utf8_of(unsigned code);

// Takes the character reference that starts `text` (&lt; &#60; &#x3C;) and returns it in UTF-8.
// An invisible character comes back in its plain form, as from decode.
std::optional<std::string> take_entity(std::string_view& text);

}  // namespace tckit

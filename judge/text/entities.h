#pragma once

#include <string>
#include <string_view>

namespace tckit {

// Takes the character reference that starts `text` (&lt; &#60; &#x3C;) and returns it in UTF-8.
// Takes nothing and returns "" if there is none. A no-break space comes back as a plain one.
std::string take_entity(std::string_view& text);

}  // namespace tckit

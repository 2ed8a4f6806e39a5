// The blocks that editor plugins removed before submitting.
#pragma once

#include <string_view>

namespace tckit {

// What will close the block that this line opens; "" if it opens none. `comment` is // or #.
std::string_view cut_opened_by(std::string_view line, std::string_view comment);

// Whether the line holds that comment and nothing else, however it is spaced.
bool is_cut_marker(std::string_view line, std::string_view comment, std::string_view marker);

}  // namespace tckit

#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "markup/document.h"

namespace tckit {

// The items of some lists, each on one line with its sub-items. Without bullets, a line is an item
// unless it plainly goes on from the one above. They are made printable, as prose is.
std::vector<std::string> bullets_of(const Document& document, const std::vector<std::string_view>& sections);

}  // namespace tckit

// The parts of a statement that are kept as text. It is made printable here, so that what a terminal
// shows and what a tidy statement holds is the text that was judged.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "markup/document.h"

namespace tckit {

// The lines without their common margin, filler at either end, or more than one blank line in a row.
std::string prose_of(std::string_view text);

// The items of some lists, each on one line with its sub-items. Without bullets, a line is an item
// unless it plainly goes on from the one above. They are made printable, as prose is.
std::vector<std::string> bullets_of(const Document& document, const std::vector<std::string_view>& sections);

}  // namespace tckit

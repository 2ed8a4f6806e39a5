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

// The items of a list, each on one line. Without bullets, every line is an item.
std::vector<std::string> bullets_of(const Document& document, std::string_view section);

}  // namespace tckit

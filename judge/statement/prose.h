// The parts of a statement that are kept as text. It is made printable here, so that what a terminal
// shows and what a tidy statement holds is the text that was judged.
#pragma once

#include <string>
#include <string_view>

namespace tckit {

// The lines without their common margin, filler at either end, or more than one blank line in a row.
std::string prose_of(std::string_view text);

}  // namespace tckit

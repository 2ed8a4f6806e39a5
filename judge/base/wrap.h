// Text to fit a terminal. Widths are in bytes, and every line that is returned ends in a line end.
#pragma once

#include <string>
#include <string_view>

namespace tckit {

// Fills lines with the words, after `first_margin` on the first line and `margin` on the others.
// A short quoted string is one word, and keeps its spaces.
std::string wrap_words(std::string_view words, std::string_view first_margin, std::string_view margin,
                       std::size_t width);

// Fills paragraphs and list items, joining lines that were wrapped before. Pictures, tables and
// formulas keep their lines.
std::string wrap_prose(std::string_view prose, std::string_view margin, std::size_t width);

}  // namespace tckit

// Marked-up text as plain text. Each takes any input, well-formed or not.
#pragma once

#include <string_view>

#include "markup/document.h"

namespace tckit {

// A page as the text that a browser would copy: a row a line with tabs between cells, a bullet or a
// number before a list item, 10^9 for a power and A_i for a subscript. Unlike a browser it keeps runs of
// spaces within a line, because they count in a string.
Rewrite flatten_html(std::string_view html);

// Markdown without its marks, line for line. Code and quoted strings keep their asterisks, underscores
// and bars: people paste values into Markdown without escaping them.
Rewrite flatten_markdown(std::string_view markdown);

}  // namespace tckit

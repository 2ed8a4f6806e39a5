#pragma once

#include <string_view>

#include "markup/document.h"

namespace tckit {

// Markdown without its marks, line for line. Code and quoted strings keep their asterisks, underscores
// and bars: people paste values into Markdown without escaping them.
Rewrite flatten_markdown(std::string_view markdown);

}  // namespace tckit

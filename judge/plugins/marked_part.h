// The part of a source that an editor's tool would submit.
#pragma once

#include <string_view>

#include "problem/site.h"

namespace tckit {

struct MarkedPart {
    std::string_view text;  // whole lines
    std::size_t first_line = 1;
    const Site* site = nullptr;  // whose marker opens it
};

// The lines between the first pair of a site's markers. With no such pair, it is the whole text.
MarkedPart marked_part(std::string_view text);

}  // namespace tckit

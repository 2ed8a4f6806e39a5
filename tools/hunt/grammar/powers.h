// A copy of a page's text loses its superscripts, so 10^5 becomes 105.
#pragma once

#include <string>
#include <string_view>

namespace tckit::grammar {

struct Restored {
    std::string text;
    std::string first_change = {};  // "10^5"
};

// Takes 102 to 109 and 1010 to 1018 for powers of ten, and 231 and the like for powers of two.
Restored restore_powers(std::string_view text);

}  // namespace tckit::grammar

// A copy of a page's text loses its superscripts, so 10^5 becomes 105.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.h"

namespace tckit::grammar {

struct Restored {
    std::string text;
    std::string flat = {}, power = {};  // the first change: "105" and "10^5"
};

// Restores what would be odd as it stands: 105, 231, 10-5, and 2n or n2 unless a parameter is called that.
Restored restore_powers(std::string_view text, const Signature& signature);

}  // namespace tckit::grammar

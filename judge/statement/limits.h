#pragma once

#include <string_view>
#include <vector>

#include "markup/document.h"
#include "problem/problem.h"

namespace tckit {

struct LimitRows {
    StatedLimits limits;
    std::vector<std::string_view> others;  // runs of lines that are no rows
};

// "Time limit (s): 2.000" and the like. Throws Error at a row that cannot be read, or contradicts another.
LimitRows read_limit_rows(const Document& document, const std::vector<std::string_view>& sections);

// "This problem has a non-standard time limit: 3 seconds." Sets each limit that the problem still lacks,
// and warns of what may be one and is not read. In `margins`, only a row counts: "Time limit: 3 s".
void read_limits_in_prose(const Document& document, const std::vector<std::string_view>& margins,
                          Problem& problem);

}  // namespace tckit

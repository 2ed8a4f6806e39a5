#pragma once

#include <string>
#include <vector>

#include "markup/document.h"

namespace tckit {

struct Surface {
    bool is_comment = false;
    bool keeps_scripts = false;  // its format can tell 10^5 from 105
};

// Leaves the statement as plain text with whole lines: out of its comment, its wrapped lines rejoined,
// without HTML or Markdown. These are told from how the first `Input` is dressed.
Surface flatten_leetcode(Document& document, std::vector<std::string>& warnings);

// The same for a case file, which may be a piece of a page but is never wrapped or in a comment.
void flatten_leetcode_cases(Document& document);

}  // namespace tckit

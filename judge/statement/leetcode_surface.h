#pragma once

#include <string>
#include <vector>

#include "markup/document.h"

namespace tckit {

// Leaves the statement as plain text with whole lines: out of its comment, its wrapped lines rejoined,
// without HTML or Markdown. These are told from how the first `Input` is dressed. Returns whether the text
// had a way to keep superscripts.
bool flatten_leetcode(Document& document, std::vector<std::string>& warnings);

// The same for a case file, which may be a piece of a page but is never wrapped or in a comment.
void flatten_leetcode_cases(Document& document);

}  // namespace tckit

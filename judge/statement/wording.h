// Prose as words alone, so that its layout makes no difference: in lower case, a sentence a line, with
// one space between words and 10^-6 for 10⁻⁶.
#pragma once

#include <string>
#include <string_view>

#include "problem/problem.h"

namespace tckit {

void append_sentences(std::string& out, std::string_view prose);

// The notes, then the description.
std::string sentences_of(const Problem& problem);

}  // namespace tckit

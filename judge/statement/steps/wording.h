// The parts of a statement that are kept as text, and what their words say.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "problem/problem.h"

namespace tckit {

// The lines without their common margin, filler at either end, or more than one blank line in a row. They
// are made printable, so that what a terminal shows and a tidy statement holds is the text that was judged.
std::string prose_of(std::string_view text);

// With 10^9 for 10⁹, and u_i for uᵢ.
std::string with_plain_scripts(std::string_view prose);

// As they are written. A line that starts in lower case goes on from the one above.
std::vector<std::string> written_sentences(std::string_view prose);

// Prose as words alone, so that its layout makes no difference: in lower case, a sentence a line, with
// one space between words and plain scripts.
std::string sentences_in(std::string_view prose);
std::string sentences_in(const std::vector<std::string>& items);
std::string sentences_of(const Problem& problem);  // the notes, then the description

}  // namespace tckit

// What to tell a user whose sentence is not understood.
#pragma once

#include "hunt/grammar/meaning.h"

namespace tckit::grammar {

// For a sentence that has a tree, and for one that has none. Both quote the words that stood in the way.
std::string objection_text(const Objection& objection, const std::vector<Token>& sentence);
std::string unplaced_text(const Grammar& grammar, const std::vector<Token>& sentence);

// The row's example, once for each entry if the row is a word list.
std::vector<std::string> examples_of(const Phrasing& row);

// Up to three of the rows' examples, the most like the sentence first.
std::vector<std::string> nearest_wordings(std::string_view sentence);

}  // namespace tckit::grammar

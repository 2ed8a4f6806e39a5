// What a problem's constraints have to say.
#pragma once

#include "problem/constraint_reading.h"
#include "workspace/problem_folder.h"

namespace tckit {

// With why it is not believed, if an example breaks it.
std::string with_refutation(const ConstraintSentence& sentence);

// The sentences that are not enforced, one a line, each after a dash.
std::string unenforced_sentences(const std::vector<ConstraintSentence>& sentences);

// To end a heading: ", with the book's two-sum", or "".
std::string book_note(const Problem& problem);

// For below a failure whose input might be illegal. "" if there are no sentences.
std::string doubt_note(const std::vector<std::string>& sentences);

// Where the case is, and the sentence that it breaks. Not yet printable.
std::string violation_text(const FiledCase& one, const Violation& violation);

}  // namespace tckit

#pragma once

#include "markup/document.h"

namespace tckit {

// Strips whichever of comment marks, Markdown and HTML the statement is wrapped in. They are told from
// how its own labels are dressed, for the prose of a statement may be about any of them.
void flatten_surface(Document& document);

// The same for a case file that is a statement's Examples section, told from how its heading is dressed.
void flatten_pasted_examples(Document& document);

}  // namespace tckit
